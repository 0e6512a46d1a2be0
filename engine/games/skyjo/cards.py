"""Skyjo's cards, the spots where they lie, and its moves."""

from engine.cards.model import MOST_SEATS, Cards, Move, Spot

COLUMNS, ROWS = 4, 3
OPENING_CARDS = 2

VALUES = range(-2, 13)
DECK: Cards = (-2,) * 5 + (0,) * 15 + (-1, *range(1, 13)) * 10
_SEATS_A_DECK = 8

DRAW_PILE = Spot("draw")
DISCARD_PILE = Spot("discard")
HELD = tuple(Spot("held", seat) for seat in range(MOST_SEATS))
GRIDS = tuple(
    tuple(Spot("grid", seat, cell) for cell in range(COLUMNS * ROWS)) for seat in range(MOST_SEATS)
)
COLUMN_CELLS = tuple(range(column * ROWS, (column + 1) * ROWS) for column in range(COLUMNS))
"""A grid's cells are numbered down each column in turn."""

DRAW = Move("draw", DRAW_PILE)
TAKE = Move("take", DISCARD_PILE)
END_ROUND = Move("end_round")


def cards_for(seats: int) -> Cards:
    return DECK if seats <= _SEATS_A_DECK else DECK * 2


def turn_up(cell: Spot) -> Move:
    """One of the opening cards."""
    return Move("turn_up", target=cell)


def take_to(cell: Spot) -> Move:
    """`TAKE` and `place` as one move, so that a player can change their mind until the end."""
    return Move("take", DISCARD_PILE, cell)


def place(cell: Spot) -> Move:
    return Move("place", Spot("held", cell.seat), cell)


def flip(cell: Spot) -> Move:
    """Discard the drawn card, and turn this one up."""
    return Move("flip", Spot("held", cell.seat), cell)
