"""Changing the tuples that positions are made of."""

from typing import TypeVar

from engine.cards.model import Card, Cards

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(cards: Cards, card: Card) -> Cards:
    """Of equal cards the last one goes, as it does from a KnownState."""
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]
