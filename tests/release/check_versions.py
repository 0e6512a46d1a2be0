"""Two versions of one game, one of them hosted by the earlier release."""

import pytest

from engine.net.hosting.saved_game import saved_games
from tests.release.check_release import start_game


@pytest.mark.parametrize(("host", "guests"), [("new", "old"), ("old", "new")])
def test_a_host_that_was_cut_off_gives_way_and_only_the_release_loses_its_save(
    lan, host, guests, monkeypatch
):
    monkeypatch.setattr("tests.release.check_release.PACE", 0.5)
    serve, (heir, _) = start_game(lan, "skyjo", host, (guests, guests), heir="Bruno")
    serve.until("move")
    lan.control("cut", 1)
    heir.until("took_over")
    lan.control("mend", 1)

    assert serve.until("moved")["host"] == "Bruno"
    assert serve.process.wait() == 4
    kept = [save.header.aside for save in saved_games(lan.folder / "home1")]
    assert kept == (["earlier"] if host == "new" else [])


def test_guests_of_the_release_wait_for_a_stopped_serve_and_keep_their_seats_under_a_new_code(lan):
    serve, bots = start_game(lan, "skyjo", "new", ("old", "old"))
    serve.until("move")
    serve.process.terminate()
    serve.process.wait()

    lan.serve(1, "--resume", "--code", "daisy")

    assert [bot.until("back")["name"] for bot in bots] == ["Bruno", "Chen"]
    assert all(bot.until("finished") for bot in bots)
