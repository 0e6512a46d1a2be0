"""Skippy as the first release knows it. This describes a released program, so it never changes."""

from engine.cards.game import FirstRelease
from engine.cards.options import HouseRules, OnlyWith, Option

FIRST_RELEASE = FirstRelease(
    HouseRules(
        options=(
            Option("stock", 10, (10, 15, 20, 30)),
            Option("draw_reach", None, (None, 3)),
            Option("deck", "skippy", ("skippy", "classic")),
        ),
        only_with=(OnlyWith("stock", 30, "deck", "classic"),),
    )
)
