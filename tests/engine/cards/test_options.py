import pytest

from engine.errors import BadInput
from engine.games import GAMES

SKIPPY, SKYJO = GAMES["skippy"].house_rules, GAMES["skyjo"].house_rules


def test_a_preset_gives_way_to_single_options():
    rules = SKYJO.settle({"target": 50, "Preset": "Boxed"})
    assert rules == {"target": 50, "doubling": True, "starter": "highest", "rounds": None}
    assert SKYJO.preset_of(rules) is None
    assert SKYJO.preset_of(SKYJO.settle({})) == "basic"


@pytest.mark.parametrize(
    "given", [{"target": 0}, {"target": True}, {"target": 1.5}, {"doubling": 1}, {"stock": 10}]
)
def test_a_wrong_option_is_named(given):
    with pytest.raises(BadInput, match=next(iter(given))):
        SKYJO.settle(given)


def test_a_tied_option_moves_out_of_the_way():
    boxed = SKIPPY.settle({"preset": "boxed"})
    assert (boxed["stock"], boxed["deck"], boxed["recycle"]) == (30, "classic", True)
    assert SKIPPY.changed(boxed, "deck", "skippy") == SKIPPY.settle({"stock": 30})


def test_the_length_never_changes_the_deck():
    assert SKIPPY.changed(SKIPPY.settle({}), "stock", 30)["deck"] == "skippy"
