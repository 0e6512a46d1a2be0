"""Every way to play a turn, up to its end or to the first card that cannot be foreseen."""

from enum import StrEnum
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from engine.cards.model import Card
from engine.games.skippy.bots.layout import HAND, STOCK, Build, Layout, Play, gap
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


def routes(start: Layout, goal: Card) -> dict[Layout, Plan]:
    """The layouts from which to end the plan, each with the plays that lead there.

    If any of them lets the stock card be built, only those count.
    """
    found: dict[Layout, Plan] = {start: ()}
    queue = [(0, 0, 0, start)]
    for _ in range(_MOST_FORKS):
        if not queue:
            break
        layout = heappop(queue)[-1]
        # Other plays can wait for the next stock card, unless this one ends the turn.
        if goal not in ENDS_TURN and not gap(layout.builds, goal):
            continue
        for play, after in _onward(layout):
            if after not in found:
                found[after] = plan = (*found[layout], play)
                # Straight runs to the stock come first, so that the budget cuts off only detours.
                left = gap(after.builds, goal)
                heappush(queue, (len(plan) + left, left, len(found), after))
    arrived = [layout for layout in found if not gap(layout.builds, goal)]
    return {layout: found[layout] for layout in islice(arrived or found, MOST_LAYOUTS)}


def last_builds(layout: Layout, goal: Card, may_draw: bool) -> list[Ending]:
    """The builds that end a plan: the stock card, or else an R, a D or the hand's last card."""
    if plays := layout.builds_of(STOCK, goal):
        sequel = Sequel.WAIT if goal in ENDS_TURN else Sequel.STOCK
        return [Ending(play, layout.after(play), sequel) for play in plays]
    if not layout.hand:
        return []
    plays = layout.spare_builds(ENDS_TURN if may_draw else (REVERSE,))
    endings = [Ending(play, layout.after(play), Sequel.WAIT) for play in plays]
    if len(layout.hand) == 1 and layout.hand[0] not in ENDS_TURN:
        plays = layout.builds_of(HAND, layout.hand[0])
        endings += (Ending(play, layout.after(play), Sequel.REFILL) for play in plays)
    return endings


def discards(layout: Layout) -> list[Play]:
    unlike = dict.fromkeys(layout.discards.index(pile) for pile in layout.discards)
    return [Play(HAND, card, index) for card in dict.fromkeys(layout.hand) for index in unlike]


@lru_cache(maxsize=2 * _MOST_FORKS)
def _onward(layout: Layout) -> list[tuple[Play, Layout]]:
    """Cached, as each move of a turn searches the rest of that turn again."""
    return [(play, layout.after(play)) for play in layout.spare_builds(_GOES_ON)]
