"""What the bots of every level have in common."""

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Move, Seat
from engine.cards.partners import side_of
from engine.games.skippy.cards import CLEARED, FULL_PILE, STOCKS
from engine.games.skippy.position import in_pairs, seat_after


def card_of(known: KnownState, move: Move) -> Card:
    assert move.source is not None
    card = known.top(move.source) if move.card is None else move.card
    assert card is not None
    return card


def side(known: KnownState, seat: Seat) -> tuple[Seat, ...]:
    return side_of(seat, known.status.seats, in_pairs(known.rules))


def goals_of(known: KnownState, seat: Seat) -> Cards:
    """The stock cards that this seat may build: its own and its partner's, while they last."""
    tops = (known.top(STOCKS[owner]) for owner in side(known, seat))
    return tuple(card for card in tops if card is not None)


def still_to_play(known: KnownState) -> tuple[Seat, ...]:
    """After Finish Early, the seats that get a turn after this one."""
    status = known.status
    return tuple(seat % status.seats for seat in status.facts.get("last_turns", ()))


def next_player(known: KnownState, *, after_reverse: bool = False) -> Seat | None:
    """Always an opponent, as partners sit opposite. None in the game's very last turn."""
    status = known.status
    if status.finishing:
        return next(iter(still_to_play(known)), None)
    return seat_after(known.seat, status.seats, status.clockwise != after_reverse)


def is_dragging_on(known: KnownState, most_cleared: int) -> bool:
    """Whether more than `most_cleared` build piles have been cleared, and no end is in sight.

    A bot then stops choosing to build Ds. At a big table they feed the stocks faster than anyone
    can empty them, and the game might never end. Recycling resets the count, but it goes only with
    the deck that has no D.
    """
    return not known.status.finishing and known.count(CLEARED) > most_cleared * FULL_PILE
