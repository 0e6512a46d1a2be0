from collections import Counter
from hashlib import sha256

import pytest

from engine.cards.shuffle import one_of, shuffled
from engine.games import GAMES


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(range(4), seed, "deal") for seed in range(24_000))
    assert len(orders) == 24
    assert all(880 < times < 1120 for times in orders.values())


def test_each_occasion_of_a_seed_has_its_own_order():
    assert shuffled(range(50), 1, "a") == shuffled(range(50), 1, "a") != shuffled(range(50), 1, "b")


def test_a_seed_gives_the_order_that_saved_games_were_dealt_with():
    assert shuffled(range(12), 0, "deal") == (4, 9, 3, 7, 11, 0, 5, 1, 2, 8, 6, 10)
    assert shuffled(range(12), 2**127 + 1, "afresh") == (5, 9, 2, 10, 0, 3, 7, 8, 11, 4, 1, 6)
    assert [one_of(12, seed, "dealer") for seed in range(6)] == [5, 5, 5, 2, 2, 0]


@pytest.mark.parametrize(
    ("name", "digest"), [("skippy", "ad4abe28f7d2d6a3"), ("skyjo", "e93d956e0902ba45")]
)
def test_a_seed_gives_the_released_deal(name, digest):
    game = GAMES[name]
    position, _ = game.start(4, game.house_rules.settle({}), 1)
    piles = [list(pile.cards) for pile in game.describe(position).piles]
    assert sha256(repr(piles).encode()).hexdigest()[:16] == digest
