"""The hard Skippy bot: it plans its whole turn, and weighs where each plan would leave it."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import starmap
from random import Random

from engine.cards.picture import Picture
from engine.cards.vocabulary import Move
from engine.games.skippy.bots.layout import STOCK, Layout, layout_of
from engine.games.skippy.bots.outlook import Outlook, outlook_of
from engine.games.skippy.bots.plans import MOST_LAYOUTS, Ending, Plan, endings, routes
from engine.games.skippy.bots.traits import Traits, aspects
from engine.games.skippy.bots.weights import CROWD, DUEL
from engine.games.skippy.cards import DRAW

STOCK_CARD = 100
"""The unit of the weights is a hundredth of a stock card."""


class Judge:
    """Says how much a plan is likely to gain on the other players, now and in the turns to come."""

    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        self._weights = {
            (row, place): weight for row in weights for place, weight in enumerate(weights[row])
        }
        self._aspect_worth = lru_cache(maxsize=1 << 15)(self._weigh)
        self.best_ending = lru_cache(maxsize=2 * MOST_LAYOUTS)(self._best_ending)

    def worth(self, ending: Ending, outlook: Outlook) -> float:
        gain = (ending.play.source == STOCK) + ending.builds(DRAW) * outlook.fed
        return STOCK_CARD * gain + sum(starmap(self._aspect_worth, aspects(ending, outlook)))

    def _best_ending(self, layout: Layout, outlook: Outlook) -> tuple[float, Ending] | None:
        choices = endings(layout, outlook.goal, outlook.may_draw)
        judged = ((self.worth(ending, outlook), ending) for ending in choices)
        return max(judged, key=lambda choice: choice[0], default=None)

    def _weigh(self, traits: Callable[..., Traits], *facts: object) -> float:
        """A trait too rare to have come up in tuning counts for nothing."""
        weight = self._weights.get
        return sum(weight((row, place), 0) * amount for row, place, amount in traits(*facts))


_DUEL, _CROWD = Judge(DUEL), Judge(CROWD)


def hard(picture: Picture, legal: Sequence[Move], _chance: Random) -> Move:
    plan = best_plan(picture)
    return plan[0].move(picture) if plan else legal[0]


def best_plan(picture: Picture) -> Plan:
    """Empty only where a scenario begins a turn with no hand, and so with no way to end it."""
    judge = _DUEL if picture.status.seats == 2 else _CROWD
    outlook = outlook_of(picture)
    plans = [
        (best[0], (*route, best[1].play))
        for layout, route in routes(layout_of(picture), outlook.goal).items()
        if (best := judge.best_ending(layout, outlook))
    ]
    if outlook.stock == 1 and (wins := [plan for _, plan in plans if plan[-1].source == STOCK]):
        return min(wins, key=len)
    # Rounded, or the order of a sum could make a longer plan seem better than its equal.
    return max(plans, key=lambda plan: (round(plan[0], 6), -len(plan[1])), default=(0, ()))[1]
