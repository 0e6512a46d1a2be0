from itertools import product

import pytest

from engine.games import GAMES


def minutes(name, seats, **wishes):
    game = GAMES[name]
    return game.likely_minutes(game.house_rules.settle(wishes), seats)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_combination_has_a_length_even_at_a_table_that_cannot_start_yet(game):
    options = game.house_rules.options
    values = [{o.default, *o.choices, *o.numbers[:1], *o.numbers[-1:]} for o in options]
    for seats, *chosen in product(range(1, 13), *values):
        rules = {option.name: value for option, value in zip(options, chosen, strict=True)}
        assert game.likely_minutes(rules, seats) > 1


def test_fixed_rounds_override_the_target():
    single = minutes("skyjo", 4, target=None)
    assert minutes("skyjo", 4, target=1) == minutes("skyjo", 4, rounds=1, target=900) == single
    assert minutes("skyjo", 4, rounds=3) == pytest.approx(3 * single)
    assert 4 * single < minutes("skyjo", 4) < 6 * single


def test_a_short_reach_shortens_a_big_game():
    assert minutes("skippy", 12, stock=17, draw_reach=3) < minutes("skippy", 12, stock=17) / 2
