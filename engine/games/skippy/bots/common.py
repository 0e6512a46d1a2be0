"""What the bots of every level have in common."""

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move
from engine.games.skippy.cards import CLEARED, FULL_PILE


def card_of(known: KnownState, move: Move) -> Card:
    assert move.source is not None
    card = known.top(move.source) if move.card is None else move.card
    assert card is not None
    return card


def is_dragging_on(known: KnownState, most_cleared: int) -> bool:
    """Whether more than `most_cleared` build piles have been cleared, and still nobody has won.

    A bot then stops choosing to build Ds. At a big table they feed the stocks faster than anyone
    can empty them, and the game might never end.
    """
    return known.count(CLEARED) > most_cleared * FULL_PILE
