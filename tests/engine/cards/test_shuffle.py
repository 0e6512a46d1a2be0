from collections import Counter

from engine.cards.shuffle import shuffled


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(range(4), seed, "deal") for seed in range(24_000))
    assert len(orders) == 24
    assert all(880 < times < 1120 for times in orders.values())


def test_each_occasion_of_a_seed_has_its_own_order():
    assert shuffled(range(50), 1, "a") == shuffled(range(50), 1, "a") != shuffled(range(50), 1, "b")
