"""A real window whose network fails, and one that is killed."""

import time

import pytest

from tests.support.desktop import Desktop
from tests.support.games import SCENARIOS
from tests.support.lan import TABLESIDE, eventually


@pytest.mark.parametrize("seconds", [0, pytest.param(20, marks=pytest.mark.full)])
def test_a_guest_holding_a_drawn_card_returns_to_it_after_a_cut_and_a_restart(lan, seconds):
    lan.up(2)
    lan.serve(1, "--scenario", SCENARIOS / "skyjo-first-turn.json", "--title", "Attic")
    ada = Desktop(lan, 2)
    ada.press("Attic")
    eventually(ada.move)
    eventually(lambda: ada.table()["hand"] == [3])

    lan.control("cut", 2)
    time.sleep(seconds)
    eventually(lambda: ada.table()["notice"] == "Reconnecting…")
    lan.control("mend", 2)
    eventually(lambda: (table := ada.table())["hand"] == [3] and not table["notice"])

    ada.app.kill()
    ada.app.wait()
    again = Desktop(lan, 2)
    eventually(lambda: again.table()["hand"] == [3])
    assert again.move()


@pytest.mark.full
@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_guest_carries_on_and_the_host_returns_to_its_seat_and_gets_the_game_back(lan, game):
    lan.up(3)
    flags = "--game", game, "--title", "Attic", "--name", "Ada", "--code", "tulip", "--start-at", 3
    ada = Desktop(lan, 1, "host", *flags, managed=True)
    bruno = Desktop(lan, 2, "join", "Attic", "--name", "Bruno", "--code", "tulip", managed=True)
    lan.start(3, *TABLESIDE, "bot", "Attic", "--code", "tulip", "--wait", 60)
    eventually(lambda: (ada.move() | bruno.move()) and bruno.table()["played"], 90)

    lan.control("cut", 1)
    ada.await_words("No guest is connected")
    bruno.await_words("The host is gone")
    hand = bruno.table()["hand"]
    bruno.press("Carry On Here")
    bruno.await_words("Bruno hosts the game now")
    assert bruno.table()["hand"] == hand

    lan.control("mend", 1)
    ada.press("Take Your Seat")
    ada.await_words("Bruno hosts the game now")
    bruno.xdotool("key", "ctrl+w")
    bruno.press("Hand Over")
    ada.await_words("Ada hosts the game now")
    assert eventually(ada.move, 60)
