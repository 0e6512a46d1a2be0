"""A column as the bots think of it: its face-up cards, lowest first. Rows do not matter."""

from typing import TypeAlias

from engine.cards.model import Card
from engine.games.skyjo.cards import ROWS

Column: TypeAlias = tuple[Card, ...]

GONE: Column = (0,) * ROWS
"""A removed column is as good as any three equal cards."""


def with_card(column: Column, card: Card) -> Column:
    return tuple(sorted((*column, card)))


def face_down(column: Column) -> int:
    return ROWS - len(column)


def is_complete(column: Column) -> bool:
    return len(column) == ROWS and column[0] == column[-1]


def pair_in(column: Column) -> Card | None:
    """The card that would complete this column."""
    return column[1] if len(set(column)) == len(column) - 1 else None


def worth(column: Column, face_down_card: float) -> float:
    return 0 if is_complete(column) else sum(column) + face_down(column) * face_down_card
