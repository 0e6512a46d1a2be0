"""Who plays together, in a game for pairs."""

from engine.cards.model import MOST_SEATS, Seat

PAIRED_SEATS = range(4, MOST_SEATS + 1, 2)


def opposite(seat: Seat, seats: int) -> Seat:
    return (seat + seats // 2) % seats


def side_of(seat: Seat, seats: int, in_pairs: bool) -> tuple[Seat, ...]:
    """This seat, and then its partner if it has one."""
    return (seat, opposite(seat, seats)) if in_pairs else (seat,)
