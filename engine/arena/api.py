"""What a user's own bot is given. docs/bots.md promises these names: add, but never change.

They are copies of the engine's own types, so that the engine stays free to change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol


class Spot(NamedTuple):
    """Where a pile lies. Seats and piles count from 0, and a shared pile has no seat."""

    zone: str
    seat: int | None = None
    number: int = 0


@dataclass(frozen=True)
class Move:
    verb: str
    source: Spot | None
    target: Spot | None
    card: int | None
    """Named only where it is picked out of a hand."""
    text: str
    """As scenario files write it."""


@dataclass(frozen=True)
class View:
    """The table as one seat sees it."""

    game: str
    rules: Mapping[str, int | str | bool | None]
    seat: int
    seats: int
    clockwise: bool
    facts: Mapping[str, tuple[int, ...]]
    piles: Mapping[Spot, tuple[int | None, ...]]
    """Top card last, with None for each card that this seat cannot see."""

    def pile(self, zone: str, seat: int | None = None, number: int = 0) -> tuple[int | None, ...]:
        return self.piles[Spot(zone, seat, number)]

    def top(self, zone: str, seat: int | None = None, number: int = 0) -> int | None:
        """None if the pile is empty or its top card is face down."""
        pile = self.pile(zone, seat, number)
        return pile[-1] if pile else None


class Bot(Protocol):
    """Made afresh for each game, with no arguments."""

    def choose(self, view: View, moves: Sequence[Move], chance: Random) -> Move:
        """One of `moves`. A bot that takes all its luck from `chance` repeats with the seed."""
