"""Chance that a seed reproduces on every Python version, which `random` does not promise."""

import struct
from collections.abc import Iterable
from hashlib import shake_256

from engine.cards.model import Card, Cards


def shuffled(cards: Iterable[Card], seed: int, occasion: str) -> Cards:
    """Each occasion of a seed gives an independent order."""
    pile = list(cards)
    for last, roll in enumerate(_rolls(len(pile), seed, occasion)):
        other = roll % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)


def one_of(count: int, seed: int, occasion: str) -> int:
    return _rolls(1, seed, occasion)[0] % count


def _rolls(count: int, seed: int, occasion: str) -> tuple[int, ...]:
    # 64 bits a roll make the bias of `%` far too small to measure.
    return struct.unpack(f">{count}Q", shake_256(f"{seed}/{occasion}".encode()).digest(8 * count))
