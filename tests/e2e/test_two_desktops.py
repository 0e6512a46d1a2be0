"""Two app processes on separate hosts, played through real mouse clicks."""

import pytest

from tests.support.desktop import Desktop, play_to_the_end
from tests.support.lan import eventually


def meet(lan, game, *flags):
    lan.up(2)
    ada = Desktop(lan, 1, "host", "--game", game, "--title", "Kitchen", "--name", "Ada", *flags)
    lan.settle(2, name="Bruno")
    bruno = Desktop(lan, 2)
    bruno.press("Kitchen")
    eventually(lambda: ada.table()["sitters"] == bruno.table()["sitters"] == ["Ada", "Bruno"])
    bruno.press_legend("next_round")
    return ada, bruno


def test_skippy_is_played_to_the_end_and_both_agree_on_the_winner(lan):
    ada, bruno = meet(lan, "skippy", "--set", "stock=5")
    assert "Tableside" in bruno.look()["title"]

    play_to_the_end(ada, bruno)

    assert ada.table()["winners"] == bruno.table()["winners"]
    assert ada.table()["standings"] == bruno.table()["standings"]
    assert ada.table()["standings"][0] == [1, *ada.table()["winners"], "0 left"]
    ada.press_legend("next_round")
    eventually(lambda: not bruno.table()["winners"] and not ada.table()["winners"])
    eventually(lambda: ada.move() or bruno.move())


@pytest.mark.timeout(420)
@pytest.mark.parametrize("target", [25, pytest.param(100, marks=pytest.mark.full)])
def test_skyjo_is_played_to_its_target(lan, target):
    ada, bruno = meet(lan, "skyjo", "--set", f"target={target}")

    play_to_the_end(ada, bruno)

    assert ada.table()["sheet"] == bruno.table()["sheet"]
    totals = dict(
        zip(("Ada", "Bruno"), map(sum, zip(*ada.table()["sheet"], strict=True)), strict=True)
    )
    assert max(totals.values()) >= target
    lowest = [name for name, total in totals.items() if total == min(totals.values())]
    assert ada.table()["winners"] == bruno.table()["winners"] == lowest
