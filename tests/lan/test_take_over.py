"""Real guests whose host is killed, and never comes back or comes back too late."""

import time

import pytest

from engine.games import GAMES
from engine.table.replay import Replay
from tests.support.lan import TABLESIDE, events, until

FULL = pytest.mark.full


def killed_mid_game(lan, game, heirs, pace=0.05):
    lan.up(4)
    rules = ["--set", "target=40"] if game == "skyjo" else ["--set", "stock=15"]
    flags = "--bots", 1, "--start-at", 3, "--pace", pace, "--title", "Attic", "--code", "tulip"
    serve = lan.serve(1, "--game", game, *rules, *flags)
    flags = "--code", "tulip", "--pace", pace, "--games", 1, "--wait", 60, "--json"
    guests = [
        lan.start(host, *TABLESIDE, "bot", "Attic", *flags, *["--take-over"] * (host in heirs))
        for host in (2, 3)
    ]
    while until(serve, "move")["number"] < 10:
        pass
    serve.kill()
    return guests


@pytest.mark.parametrize(
    ("game", "heirs"),
    [
        ("skippy", (2, 3)),
        pytest.param("skyjo", (2, 3), marks=FULL),
        pytest.param("skippy", (3,), marks=FULL),
        pytest.param("skyjo", (2,), marks=FULL),
    ],
)
def test_one_guest_takes_over_the_other_follows_and_both_keep_the_record(lan, game, heirs):
    guests = killed_mid_game(lan, game, heirs, pace=0.02)

    told = [guest.communicate(timeout=120)[0] for guest in guests]

    assert [guest.returncode for guest in guests] == [0, 0]
    assert sum(len(events(lines, "took_over")) for lines in told) == 1
    assert events(told[0], "finished") == events(told[1], "finished") != []
    [record] = lan.history(2)
    assert lan.history(3) == [record]
    moves = Replay(record, GAMES).moves
    for lines in told:
        assert [move["number"] for move in events(lines, "move")] == list(range(1, moves + 1))


@FULL
def test_a_host_that_resumes_too_late_is_told_who_has_the_game(lan):
    heir, _ = killed_mid_game(lan, "skyjo", (2,), pace=0.3)
    until(heir, "took_over")

    late = lan.run(1, *TABLESIDE, "serve", "--resume")

    assert late.returncode == 4
    assert "has taken this game over, at 10.77.0.2" in late.stderr
    assert [table["address"] for table in lan.tables(4)] == ["10.77.0.2"]


@FULL
def test_a_bot_that_reaches_nobody_else_waits_for_its_host(lan):
    alone, other = killed_mid_game(lan, "skippy", (2,))
    other.kill()
    until(alone, "away")
    time.sleep(25)

    resumed = lan.serve(1, "--resume", "--games", 1)

    assert until(resumed, "back")
    alone.terminate()
    assert events(alone.stdout.read(), "took_over") == []
