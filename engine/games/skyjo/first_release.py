"""Skyjo as the first release knows it. This describes a released program, so it never changes."""

from engine.cards.game import FirstRelease
from engine.cards.options import HouseRules, Option

FIRST_RELEASE = FirstRelease(
    HouseRules(
        options=(
            Option("target", 100, (100, None), range(1, 1_000_001)),
            Option("doubling", False, (False, True)),
            Option("starter", "random", ("random", "highest")),
        )
    ),
    facts=("round", "turns", "count", "totals", "scores", "closer", "last_closer", "taken"),
)
