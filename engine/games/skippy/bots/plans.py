"""Every way to play a turn, up to its end or to the first card that cannot be foreseen."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from engine.cards.vocabulary import Card
from engine.games.skippy.bots.layout import HAND, STOCK, Build, Layout, Play, gap
from engine.games.skippy.cards import DRAW, REVERSE

MOST_LAYOUTS = 500
"""The budget of one search. The usual turn has fewer than twenty."""

ENDS_TURN = (REVERSE, DRAW)

Plan = tuple[Play, ...]


class Stage(StrEnum):
    """What follows a plan."""

    WAIT = "wait"  # the next player's turn
    STOCK = "stock"  # a new stock card
    REFILL = "refill"  # a new hand


class Ending(NamedTuple):
    """The last play of a plan, and where it leaves the cards."""

    play: Play
    layout: Layout
    stage: Stage

    def builds(self, card: Card) -> bool:
        return self.play.card == card and isinstance(self.play.onto, Build)


def routes(start: Layout, goal: Card) -> dict[Layout, Plan]:
    """The layouts from which to end the plan, each with the plays that lead there.

    If any of them lets the stock card be built, only those count.
    """
    found: dict[Layout, Plan] = {start: ()}
    queue = [(0, 0, 0, start)]
    while queue and len(found) < MOST_LAYOUTS:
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
    return {layout: plan for layout, plan in found.items() if not gap(layout.builds, goal)} or found


def endings(layout: Layout, goal: Card, may_draw: bool) -> Iterator[Ending]:
    if plays := layout.builds_of(STOCK, goal):
        stage = Stage.WAIT if goal in ENDS_TURN else Stage.STOCK
        yield from (Ending(play, layout.after(play), stage) for play in plays)
        return
    for play in layout.spare_builds() if layout.hand else ():
        if play.card in ENDS_TURN:
            if may_draw or play.card != DRAW:
                yield Ending(play, layout.after(play), Stage.WAIT)
        elif play.source == HAND and len(layout.hand) == 1:
            yield Ending(play, layout.after(play), Stage.REFILL)
    unlike = dict.fromkeys(layout.discards.index(pile) for pile in layout.discards)
    for card in dict.fromkeys(layout.hand):
        for index in unlike:
            play = Play(HAND, card, index)
            yield Ending(play, layout.after(play), Stage.WAIT)


@lru_cache(maxsize=2 * MOST_LAYOUTS)
def _onward(layout: Layout) -> list[tuple[Play, Layout]]:
    """Cached, as each move of a turn searches the rest of that turn again."""
    plays = (play for play in layout.spare_builds() if play.card not in ENDS_TURN)
    return [(play, layout.after(play)) for play in plays]
