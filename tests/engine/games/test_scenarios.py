"""Every file in tests/scenarios gives the result that it expects."""

import json

import pytest

from engine.cards.scenario import load_scenario, play_scenario
from engine.games import GAMES
from tests.support.games import SAMPLES, SCENARIOS

FILES = [*sorted(SCENARIOS.glob("*.json")), SAMPLES / "scenario-1.json"]


def comparable(field, value):
    return sorted(value.split()) if field == "hand" else value


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_scenario(path):
    expected = json.loads(path.read_text())["expect"]

    result = play_scenario(load_scenario(path, GAMES, 0))

    assert (result["refused"] or {}).get("move") == expected.pop("refused")
    for seat, player in enumerate(expected.pop("players", [])):
        for field, value in player.items():
            found = result["position"]["players"][seat][field]
            assert comparable(field, found) == comparable(field, value)
    assert {field: result["position"][field] for field in expected} == expected
