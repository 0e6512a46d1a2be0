"""Arranging the players on the stools so that partners sit opposite."""

from collections.abc import Sequence
from typing import TypeVar

from engine.cards.model import MOST_SEATS
from engine.cards.partners import opposite

T = TypeVar("T")


def paired(clockwise: Sequence[T], player: T, partner: T) -> list[T]:
    """The partner changes places with whoever sat opposite the player."""
    order = list(clockwise)
    wanted, present = opposite(order.index(player), len(order)), order.index(partner)
    order[wanted], order[present] = order[present], order[wanted]
    return order


def evenly_spaced(players: int, first: int = 0) -> list[int]:
    """Stools on which each of an even number of players faces another."""
    return [(first + place * MOST_SEATS // players) % MOST_SEATS for place in range(players)]
