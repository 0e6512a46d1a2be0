"""Weighs the plans for a turn: how much each is likely to gain on the other players."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import starmap
from typing import NamedTuple

from engine.cards.tuples import without
from engine.games.skippy.bots.layout import Layout, Play, gap
from engine.games.skippy.bots.outlook import Outlook
from engine.games.skippy.bots.plans import (
    MOST_LAYOUTS,
    Ending,
    Plan,
    Sequel,
    discards,
    last_builds,
    routes,
)
from engine.games.skippy.bots.traits import Traits, aspects, hand_kept, pile_order
from engine.games.skippy.cards import DRAW

STOCK_CARD = 100
"""The unit of the weights is a hundredth of a stock card."""

_FULLY_WEIGHED = 2
"""Only in so many layouts is every discard weighed. The others are judged by one."""


class Choice(NamedTuple):
    worth: float
    route: Plan
    ending: Ending

    @property
    def plan(self) -> Plan:
        return (*self.route, self.ending.play)


class Evaluator:
    """Its caches only save work, as each move of a turn weighs the rest of that turn again."""

    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        self._weights = {
            (row, place): weight for row in weights for place, weight in enumerate(weights[row])
        }
        self._aspect_worth = lru_cache(maxsize=1 << 13)(self._weigh)
        self._builds = lru_cache(maxsize=2 * MOST_LAYOUTS)(self._weigh_builds)
        self._discard = lru_cache(maxsize=4 * MOST_LAYOUTS)(self._weigh_discard)
        self._likeliest = lru_cache(maxsize=2 * MOST_LAYOUTS)(self._likeliest_discard)

    def choices(self, start: Layout, outlook: Outlook) -> list[Choice]:
        found = routes(start, outlook.goals)
        choices = [
            Choice(worth, route, ending)
            for layout, route in found.items()
            for worth, ending in self._builds(layout, outlook)
        ]
        stuck = [layout for layout in found if layout.hand and gap(layout.builds, *outlook.goals)]
        if len(stuck) > _FULLY_WEIGHED:
            stuck = nlargest(
                _FULLY_WEIGHED, stuck, key=lambda layout: self._quick_worth(layout, outlook)
            )
        for layout in stuck:
            for play in discards(layout):
                worth, ending = self._discard(layout, play, outlook)
                choices.append(Choice(worth, found[layout], ending))
        return choices

    def _quick_worth(self, layout: Layout, outlook: Outlook) -> float:
        return self._discard(layout, self._likeliest(layout), outlook)[0]

    def _likeliest_discard(self, layout: Layout) -> Play:
        """Going by the hand that it leaves and the pile that it makes, and nothing else."""
        worth, hand, piles = self._aspect_worth, layout.hand, layout.discards
        kept = {card: worth(hand_kept, without(hand, card), Sequel.WAIT) for card in hand}
        before = [worth(pile_order, pile) for pile in piles]

        def appeal(play: Play) -> float:
            _, card, index = play
            assert isinstance(index, int)
            return kept[card] + worth(pile_order, (*piles[index], card)) - before[index]

        return max(discards(layout), key=appeal)

    def _weigh_builds(self, layout: Layout, outlook: Outlook) -> list[tuple[float, Ending]]:
        endings = last_builds(layout, outlook)
        return [(self._worth(ending, outlook), ending) for ending in endings]

    def _weigh_discard(self, layout: Layout, play: Play, outlook: Outlook) -> tuple[float, Ending]:
        ending = Ending(play, layout.after(play), Sequel.WAIT)
        return self._worth(ending, outlook), ending

    def _worth(self, ending: Ending, outlook: Outlook) -> float:
        gain = ending.play.from_stock + ending.builds(DRAW) * outlook.fed
        worth = STOCK_CARD * gain + sum(starmap(self._aspect_worth, aspects(ending, outlook)))
        # Rounded, or the order of a sum could make a longer plan seem better than its equal.
        return round(worth, 6)

    def _weigh(self, traits: Callable[..., Traits], *facts: object) -> float:
        """A trait too rare to have come up in tuning counts for nothing."""
        weight = self._weights.get
        return sum(weight((row, place), 0) * amount for row, place, amount in traits(*facts))
