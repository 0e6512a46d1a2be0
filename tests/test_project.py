"""Promises that the source as a whole keeps."""

import re

from engine.cards.scenario import play_scenario, read_scenario
from engine.games import GAMES
from tests.support.lan import ROOT

SOURCE = [path for folder in ("engine", "qtclient") for path in (ROOT / folder).rglob("*.py")]


def test_no_code_outside_the_games_folders_names_a_game():
    names = re.compile("|".join(GAMES), re.IGNORECASE)
    outside = (path for path in SOURCE if "games" not in path.relative_to(ROOT).parts)
    assert [path for path in outside if names.search(path.read_text())] == []


def test_the_scenarios_in_the_manual_play_without_a_refusal():
    blocks = re.findall(r"```json\n(.*?)```", (ROOT / "docs" / "files.md").read_text(), re.DOTALL)
    assert [play_scenario(read_scenario(block, GAMES, 0))["refused"] for block in blocks] == [
        None
    ] * 2
