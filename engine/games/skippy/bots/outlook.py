"""What stays the same while a player plans: their stock, the other players, the house rules."""

from typing import NamedTuple

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Seat
from engine.games.skippy.bots.common import is_dragging_on
from engine.games.skippy.bots.layout import discards_of
from engine.games.skippy.bots.supply import Supply, supply
from engine.games.skippy.cards import HANDS, STOCKS
from engine.games.skippy.position import seat_after

_MOST_CLEARED = 50
_LAG = 0.7
"""With each card more in their stock, a rival is only this much of a danger."""


class Rival(NamedTuple):
    goal: Card
    stock: int
    hand: int
    supply: Supply
    """The cards that they can build from their discard piles alone."""
    danger: float
    """Their share of all rivals' chances."""


class Outlook(NamedTuple):
    goal: Card
    stock: int
    shortest: int
    """The shortest stock of any rival."""
    ahead: Rival
    """Who plays next."""
    behind: Rival
    """Who plays next after an R."""
    fed: float
    """The share of the rivals that a D reaches."""
    may_draw: bool


def outlook_of(known: KnownState) -> Outlook:
    seat, seats, clockwise = known.seat, known.status.seats, known.status.clockwise
    others = [seat_after(seat, seats, clockwise, steps) for steps in range(1, seats)]
    shortest = min(known.count(STOCKS[other]) for other in others)
    dangers = {other: _LAG ** (known.count(STOCKS[other]) - shortest) for other in others}

    def rival(other: Seat) -> Rival:
        return Rival(
            goal=_goal(known, other),
            stock=known.count(STOCKS[other]),
            hand=known.count(HANDS[other]),
            supply=supply((), discards_of(known, other)),
            danger=dangers[other] / sum(dangers.values()),
        )

    ahead = rival(others[0])
    reach = known.rules.get("draw_reach")
    assert not isinstance(reach, str)
    return Outlook(
        goal=_goal(known, seat),
        stock=known.count(STOCKS[seat]),
        shortest=shortest,
        ahead=ahead,
        behind=ahead if seats == 2 else rival(others[-1]),
        fed=len(others[:reach]) / len(others),
        may_draw=not is_dragging_on(known, _MOST_CLEARED),
    )


def _goal(known: KnownState, seat: Seat) -> Card:
    return known.visible(STOCKS[seat])[-1]
