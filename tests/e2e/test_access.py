"""The real app by keyboard alone, through AT-SPI, in the system's language, and at other scales."""

import json
import re
import subprocess

import pytest

from tests.support.desktop import Desktop, play_to_the_end
from tests.support.games import SAMPLES, SCENARIOS
from tests.support.lan import ROOT, eventually

BUS = "/usr/share/defaults/at-spi2/accessibility.conf"


class ScreenReader:
    def __init__(self, lan, host):
        bus = lan.start(
            host,
            "dbus-daemon",
            "--config-file",
            BUS,
            "--nofork",
            "--print-address",
            stderr=subprocess.DEVNULL,
        )
        self.env = {
            "AT_SPI_BUS_ADDRESS": bus.stdout.readline().strip(),
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        lan.start(
            host, "/usr/libexec/at-spi2-registryd", env=self.env, stderr=subprocess.DEVNULL
        ).stdout.readline()
        script = ROOT / "tests" / "support" / "screen_reader.py"
        self._reader = lan.start(
            host, "/usr/bin/python3", script, env=self.env, stdin=subprocess.PIPE
        )
        assert self._reader.stdout.readline() == "listening\n"

    def read(self):
        self._reader.stdin.write("\n")
        self._reader.stdin.flush()
        return json.loads(self._reader.stdout.readline())


def test_a_screen_reader_gets_every_card_and_no_hidden_one(lan):
    lan.up(1)
    reader = ScreenReader(lan, 1)
    scenario = SCENARIOS / "skyjo-first-turn.json"
    ada = Desktop(
        lan, 1, "host", "--scenario", scenario, "--name", "Ada", env=reader.env, managed=True
    )
    names = eventually(
        lambda: "Draw pile: face down, 3 cards" in (n := reader.read()["names"]) and n
    )

    grid = {name for name in names if ", column " in name}
    assert len(grid) == 24
    assert {name for name in grid if not name.endswith(": face down")} == {
        f"{player}, {cell}"
        for player in ("Ada", "Pip")
        for cell in ("column 1, row 1: 5", "column 3, row 1: 8")
    }
    assert {"Discard pile: 6", "Count", "Ada, in turn, shows 13, total 0, ready"} <= set(names)

    ada.xdotool("key", "t", "Return")
    eventually(lambda: "Hand: 3, chosen" in reader.read()["names"])
    ada.xdotool("key", "o")
    eventually(
        lambda: reader.read()["focused"][-1:] == ["Ada, column 1, row 1: 5, possible target"]
    )
    ada.xdotool("key", "Return")
    eventually(lambda: any(said.startswith("Pip ") for said in reader.read()["said"]))
    eventually(lambda: reader.read()["said"][-1] == "Your turn: Draw a card, or take the discard.")
    assert "Ada replaced 5 with 3" in reader.read()["said"]


def test_a_screen_reader_gets_skippys_piles_and_ones_own_hand_only(lan):
    lan.up(1)
    reader = ScreenReader(lan, 1)
    Desktop(
        lan, 1, "host", "--scenario", SAMPLES / "scenario-1.json", "--name", "Ada", env=reader.env
    )
    names = eventually(lambda: "Hand: Wild" in (n := reader.read()["names"]) and n)
    assert (
        sum(bool(re.match(r"Build pile|.*’s (stock|discard pile)", name)) for name in names) == 14
    )
    assert {"Pip’s stock: 5, 2 cards", "Build pile 1: 2, 2 cards, needs 3", "Hand: 9"} <= set(names)


def move_by_keys(desktop):
    table = desktop.table()
    for keys in table["keys"]:
        desktop.reach(*keys)
    if table["keys"]:
        eventually(lambda: desktop.table()["played"] > table["played"], 10)


@pytest.mark.parametrize("game", ["skippy", pytest.param("skyjo", marks=pytest.mark.full)])
def test_from_the_lobby_to_the_end_of_a_game_by_keyboard_alone(lan, game):
    lan.up(2)
    rules = "--set", "target=null" if game == "skyjo" else "stock=5"
    lan.serve(2, "--game", game, "--title", "Attic", "--bots", 1, "--pace", 0, *rules)
    ada = Desktop(lan, 1, managed=True)
    eventually(lambda: "Attic" in ada.look()["buttons"])
    for _ in range(12):
        if ada.look()["focus"].startswith("Attic"):
            break
        ada.xdotool("key", "Tab")
    ada.xdotool("key", "Return")
    eventually(lambda: ada.table()["due"])
    ada.xdotool("key", "F2")

    while not ada.table()["standings"]:
        move_by_keys(ada)
    assert ada.table()["winners"]


def test_f4_ends_a_round(lan):
    lan.up(1)
    scenario = SCENARIOS / "skyjo-end-round-once.json"
    ada = Desktop(lan, 1, "host", "--scenario", scenario, managed=True)
    eventually(lambda: ada.table()["lit"])
    while "end_round" not in ada.table()["due"]:
        move_by_keys(ada)
    ada.xdotool("key", "F4")
    eventually(lambda: ada.table()["phase"] in ("saved", "over"))


@pytest.mark.parametrize(
    ("scale", "screen"), [(1.5, "2049x1092"), pytest.param(2, "3840x2160", marks=pytest.mark.full)]
)
def test_at_other_scales_clicks_land_and_cards_are_sharp(lan, scale, screen):
    lan.up(1)
    env = {"QT_SCALE_FACTOR": str(scale)}
    ada = Desktop(
        lan,
        1,
        "host",
        "--scenario",
        SAMPLES / "scenario-1.json",
        "--name",
        "Ada",
        screen=screen,
        env=env,
    )
    eventually(lambda: ada.table()["lit"])
    assert ada.table()["blur"] <= 1.6
    play_to_the_end(ada)
    assert ada.table()["winners"] == ["Ada"]


def test_the_systems_language_is_the_default_and_guests_may_differ(lan):
    lan.up(2)
    ada = Desktop(lan, 1, "host", "--title", "Küche", env={"LANGUAGE": "de_AT"})
    chen = Desktop(lan, 2, "join", "Küche", env={"LANGUAGE": "zh_CN"})
    chen.press_legend("next_round")
    headings = eventually(
        lambda: (
            (ada.table()["lit"] or chen.table()["lit"])
            and (ada.table()["heading"], chen.table()["heading"])
        )
    )
    assert headings in (("Du bist dran", "你的手牌"), ("Deine Hand", "轮到你了"))
