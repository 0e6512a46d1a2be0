"""Every way to play a turn, up to its end or to the first card that cannot be foreseen."""

from enum import StrEnum
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from engine.cards.model import Card, Cards
from engine.games.skippy.bots.layout import HAND, OWN_PILES, Build, Layout, Play, gap
from engine.games.skippy.bots.outlook import Outlook
from engine.games.skippy.cards import DRAW, NAMES, REVERSE

MOST_LAYOUTS = 120
"""How many layouts are weighed for one move. The usual turn has fewer than twenty."""
_MOST_FORKS = 80
"""How many layouts the search expands."""

ENDS_TURN = (REVERSE, DRAW)
_GOES_ON = frozenset(NAMES).difference(ENDS_TURN)

Plan = tuple[Play, ...]


class Sequel(StrEnum):
    """What follows a plan."""

    WAIT = "wait"  # the next player's turn
    STOCK = "stock"  # a new stock card
    REFILL = "refill"  # a new hand


class Ending(NamedTuple):
    """The last play of a plan, and where it leaves the cards."""

    play: Play
    layout: Layout
    sequel: Sequel

    def builds(self, card: Card) -> bool:
        return self.play.card == card and isinstance(self.play.onto, Build)


def routes(start: Layout, goals: Cards) -> dict[Layout, Plan]:
    """The layouts from which to end the plan, each with the plays that lead there.

    If any of them lets a stock card be built, only those count.
    """
    found: dict[Layout, Plan] = {start: ()}
    going_on = [goal for goal in goals if goal not in ENDS_TURN]
    queue = [(0, 0, 0, start)]
    for _ in range(_MOST_FORKS):
        if not queue:
            break
        layout = heappop(queue)[-1]
        # Other plays can wait for the next stock card, unless this one ends the turn.
        if not gap(layout.builds, *going_on):
            continue
        for play, after in _onward(layout):
            if after not in found:
                found[after] = plan = (*found[layout], play)
                # Straight runs to the stock come first, so that the budget cuts off only detours.
                left = gap(after.builds, *goals)
                heappush(queue, (len(plan) + left, left, len(found), after))
    arrived = [layout for layout in found if not gap(layout.builds, *goals)]
    return {layout: found[layout] for layout in islice(arrived or found, MOST_LAYOUTS)}


def last_builds(layout: Layout, outlook: Outlook) -> list[Ending]:
    """The builds that end a plan: a stock card, or else an R, a D or the hand's last card."""
    if endings := [
        Ending(play, layout.after(play), Sequel.WAIT if goal in ENDS_TURN else Sequel.STOCK)
        for source, goal in zip(outlook.sources, outlook.goals, strict=True)
        for play in layout.builds_of(source, goal)
    ]:
        return endings
    if not layout.hand:
        return []
    plays = layout.spare_builds(ENDS_TURN if outlook.may_draw else (REVERSE,))
    endings = [Ending(play, layout.after(play), Sequel.WAIT) for play in plays]
    if len(layout.hand) == 1 and layout.hand[0] not in ENDS_TURN:
        plays = layout.builds_of(HAND, layout.hand[0])
        endings += (Ending(play, layout.after(play), Sequel.REFILL) for play in plays)
    return endings


def discards(layout: Layout) -> list[Play]:
    unlike = dict.fromkeys(layout.discards.index(pile) for pile in layout.discards[:OWN_PILES])
    return [Play(HAND, card, index) for card in dict.fromkeys(layout.hand) for index in unlike]


@lru_cache(maxsize=2 * _MOST_FORKS)
def _onward(layout: Layout) -> list[tuple[Play, Layout]]:
    """Cached, as each move of a turn searches the rest of that turn again."""
    return [(play, layout.after(play)) for play in layout.spare_builds(_GOES_ON)]
