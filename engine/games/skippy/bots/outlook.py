"""What stays the same while a player plans: their stock, the other players, the house rules.

Partners count as one player, with two stock cards to aim for and the sum of their stocks to go.
"""

from typing import NamedTuple

from engine.cards.known_state import KnownState
from engine.cards.model import Cards, Seat
from engine.games.skippy.bots.common import goals_of, is_dragging_on, next_player, side
from engine.games.skippy.bots.layout import PARTNERS_STOCK, STOCK, discards_of
from engine.games.skippy.bots.supply import Supply, supply
from engine.games.skippy.cards import HANDS, STOCKS
from engine.games.skippy.position import own_side

_MOST_CLEARED = 50
_LAG = 0.7
"""With each card more in their stock, a rival is only this much of a danger."""


class Rival(NamedTuple):
    goals: Cards
    stock: int
    hand: int
    supply: Supply
    """The cards that they can build from discard piles alone."""
    danger: float
    """Their share of all rivals' chances."""


class Outlook(NamedTuple):
    goals: Cards
    sources: tuple[int, ...]
    """The stock that each goal lies on."""
    sizes: tuple[int, ...]
    """How many cards each of those stocks has."""
    shortest: int
    """The shortest stock of any rival."""
    ahead: Rival | None
    """Who plays next, if anyone does."""
    behind: Rival | None
    """Who plays next after an R."""
    fed: float
    """The cards that a D gives to the average rival."""
    may_draw: bool

    @property
    def stock(self) -> int:
        return sum(self.sizes)


def outlook_of(known: KnownState) -> Outlook:
    own = own_side(known)
    others = [seat for seat in range(known.status.seats) if seat not in own]
    stocks = {seat: sum(known.count(STOCKS[s]) for s in side(known, seat)) for seat in others}
    shortest = min(stocks.values())
    dangers = {seat: _LAG ** (stock - shortest) for seat, stock in stocks.items()}

    def rival(seat: Seat | None) -> Rival | None:
        if seat is None or seat in own:
            return None
        return Rival(
            goals=goals_of(known, seat),
            stock=stocks[seat],
            hand=known.count(HANDS[seat]),
            supply=supply((), discards_of(known, seat)),
            danger=len(own) * dangers[seat] / sum(dangers.values()),
        )

    sizes = {
        source: size
        for source, seat in zip((STOCK, PARTNERS_STOCK), own, strict=False)
        if (size := known.count(STOCKS[seat]))
    }
    reach = known.rules.get("draw_reach")
    assert not isinstance(reach, str)
    return Outlook(
        goals=goals_of(known, known.seat),
        sources=tuple(sizes),
        sizes=tuple(sizes.values()),
        shortest=shortest,
        ahead=rival(next_player(known)),
        behind=rival(next_player(known, after_reverse=True)),
        fed=len(own) * len(others[:reach]) / len(others),
        may_draw=not is_dragging_on(known, _MOST_CLEARED),
    )
