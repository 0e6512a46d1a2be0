"""Scenario files, as people really save them and as they get them wrong."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards.scenario import MOST_BYTES, load_scenario, play_scenario, read_scenario
from engine.errors import BadInput
from engine.games import GAMES
from tests.support.games import SAMPLES, SCENARIOS

CLEAN = (SAMPLES / "scenario-1.json").read_text().replace("bridges", "überbrückt")


def result(tmp_path, data):
    (path := tmp_path / "mine.json").write_bytes(data)
    return play_scenario(load_scenario(path, GAMES, 0))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.lower().encode(),
        CLEAN.replace("hand:W build1", " HAND:w   Build1 ").replace("skippy", "Skippy").encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "UTF-16 with no BOM", "ANSI", "lower case", "loose"],
)
def test_it_reads_like_a_clean_file(tmp_path, saved):
    assert result(tmp_path, saved) == result(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (CLEAN[:-20], "not valid JSON at line 14"),
        ("[]", "Expected `object`, got `array`"),
        ("[" * 60_000, "brackets nest more than 16 deep"),
        (CLEAN + " " * MOST_BYTES, "at most 256 kB"),
        (CLEAN.replace('"version": 1', '"version": 2'), "this is format 2"),
        (CLEAN.replace('"version": 1', '"version": "2"'), "this is format 2"),
        (CLEAN.replace('"version": 1', '"version": 1.5'), "got `float` - at `version`"),
        (CLEAN.replace('"turn": 1', '"turn": 1.5'), "got `float` - at `turn`"),
        (CLEAN.replace('"turn": 1', '"turn": true'), "got `bool` - at `turn`"),
        (CLEAN.replace('"stock": 10', '"stock": 10.5'), "stock cannot be 10.5"),
        (CLEAN.replace("skippy", "poker"), "there is no game 'poker'"),
        (CLEAN.replace('"draw"', '"drow"'), "unknown field `drow`"),
        (CLEAN.replace('"turn": 1', '"turn": 0'), "there is no seat 0"),
        (CLEAN.replace('"turn": 1', '"turn": 1, "turn": 2'), "'turn' is given twice"),
        (CLEAN.replace("W 9", "W 13"), "player 1's hand: '13' is not a card"),
        (CLEAN.replace('"1 2"', '"2 1"'), "the top card is last"),
        (CLEAN.replace('"stock": 10', '"stock": 31'), "stock cannot be 31; use 5 to 30"),
    ],
    ids=lambda value: value[:24],
)
def test_the_file_and_the_cause_are_named(tmp_path, text, cause):
    with pytest.raises(BadInput) as error:
        result(tmp_path, text.encode())
    assert "mine.json" in str(error.value)
    assert cause in str(error.value)


def test_play_stops_before_a_refused_move(tmp_path):
    answer = result(tmp_path, CLEAN.replace("stock build1", "stock biuld1").encode())
    assert answer["refused"] == {"move": 2, "reason": "'stock biuld1' is not a move in skippy"}
    assert answer["position"]["builds"][0] == "1 2 W"


_WORDS = st.sampled_from(["", "1", "?1 ?1 ?1", "W", "over", "draw", "take", "stock build1"])
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 13) | st.floats() | st.text() | _WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
)


@given(st.sampled_from(sorted(SCENARIOS.glob("*.json"))), st.data())
def test_any_changed_field_is_played_or_named(path, data):
    file = json.loads(path.read_text())
    holder = data.draw(st.sampled_from([file, file["position"], file["position"]["players"][0]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(_JSON)
    try:
        outcome = play_scenario(read_scenario(json.dumps(file), GAMES, 0), "medium")["position"]
    except BadInput as error:
        outcome = str(error)
    assert outcome


NUMBERS = {
    "version": 1,
    "game": "skyjo",
    "options": {"target": 50, "doubling": True},
    "position": {
        "turn": 2,
        "closer": 1,
        "draw": "3",
        "discard": "5",
        "held": {"card": -2, "from": "draw"},
        "players": [{"grid": ["1 2 3", "", "", ""], "total": 49}] * 2,
    },
    "moves": ["place 1 1", "end round"],
}


@pytest.mark.parametrize("spell", [float, str, "{}.0".format], ids=["1.0", "'1'", "'1.0'"])
@pytest.mark.parametrize("clean", [json.dumps(NUMBERS), CLEAN], ids=["skyjo", "skippy"])
def test_a_whole_number_may_be_spelt_as_a_decimal_or_as_text(clean, spell):
    spelt = json.dumps(json.loads(clean, parse_int=spell))
    assert repr(read_scenario(spelt, GAMES, 0)) == repr(read_scenario(clean, GAMES, 0))
