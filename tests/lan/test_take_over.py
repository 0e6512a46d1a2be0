"""Real guests whose host is killed, and never comes back or comes back too late."""

import time

import pytest

from engine.games import GAMES
from engine.net.hosting.saved_game import saved_games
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


def bot(lan, host, *flags):
    common = "--name", f"Bot {host}", "--pace", 0.1, "--games", 1, "--wait", 60, "--json"
    return lan.start(host, *TABLESIDE, "bot", "10.77.0.1", *common, *flags)


def long_game(lan, guests, *flags):
    lan.up(1 + guests)
    return lan.serve(1, "--game", "skyjo", "--set", "target=1000", "--start-at", guests, *flags)


def at_move(process, number):
    while (reached := until(process, "move")["number"]) < number:
        pass
    return reached


@FULL
def test_two_of_four_guests_carry_on_within_40_seconds(lan):
    serve = long_game(lan, 4)
    guests = [bot(lan, host, *["--take-over"] * (host == 2)) for host in range(2, 6)]
    at_move(serve, 10)
    for gone in (serve, *guests[2:]):
        gone.kill()
    since = time.monotonic()
    assert until(guests[0], "took_over")
    assert time.monotonic() - since < 40
    assert until(guests[1], "redealt")["number"] >= 9


def test_the_guests_of_a_stopped_serve_wait_for_it_and_for_its_new_code(lan):
    serve = long_game(lan, 2, "--code", "tulip")
    guests = [bot(lan, host, "--code", "tulip") for host in (2, 3)]
    at_move(serve, 5)
    serve.terminate()
    assert serve.wait() == 0

    resumed = lan.serve(1, "--resume", "--code", "daisy")

    assert all(until(guest, "back") for guest in guests)
    assert until(resumed, "move")["number"] > 5


@FULL
def test_a_stale_host_learns_from_restarted_guests_and_the_heirs_save_is_kept(lan):
    serve = long_game(lan, 3)
    heir, *others = (bot(lan, host, *["--take-over"] * (host == 2)) for host in (2, 3, 4))
    at_move(serve, 10)
    serve.kill()
    until(heir, "took_over")
    at_move(heir, 60)
    heir.terminate()
    heir.wait()
    for guest in others:
        until(guest, "redealt")
        until(guest, "away")
        guest.kill()
        guest.wait()

    resumed = lan.serve(1, "--resume")
    for host in (3, 4):
        bot(lan, host)

    number = until(resumed, "caught_up")["number"]
    assert number >= 60
    assert until(resumed, "move")["number"] == number + 1
    assert lan.run(2, *TABLESIDE, "serve", "--resume").returncode == 4
    [kept] = saved_games(lan.folder / "home2")
    assert (kept.header.aside, kept.progress.number) == ("earlier", number)


@FULL
def test_an_idle_table_outlives_its_crashed_host(lan):
    lan.up(3)
    serve = lan.serve(1, "--title", "Attic")
    heir, other = bot(lan, 2, "--take-over"), bot(lan, 3)
    until(heir, "seated")
    until(other, "seated")
    time.sleep(1)
    serve.kill()
    assert until(heir, "took_over")
    assert until(other, "back")
    assert [(table["title"], table["players"]) for table in lan.tables(1)] == [("Attic", 2)]
