"""A real window whose network fails, and one that is killed."""

import time

import pytest

from tests.support.desktop import Desktop
from tests.support.games import SCENARIOS
from tests.support.lan import eventually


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
