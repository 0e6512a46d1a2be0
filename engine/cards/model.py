"""The types that games, table, protocol and scene share: spots, moves and events."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

MOST_SEATS = 12

Card: TypeAlias = int
"""A card's face. Each game says what its numbers mean."""

Cards: TypeAlias = tuple[Card, ...]
"""A pile, top card last."""

Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
"""A player in one game, counted clockwise from 0 with no gaps."""

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Key: TypeAlias = Annotated[str, Meta(max_length=40)]


class Spot(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """A place where one pile lies, such as seat 2's third discard pile."""

    zone: Key
    seat: Seat | None = None
    index: Count = 0


class Face(StrEnum):
    """How a card lies, which decides who sees it."""

    DOWN = "down"  # nobody, not even its owner
    HELD = "held"  # only the seat whose spot it is on
    UP = "up"  # everyone


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a player does. `card` picks one out of a hand."""

    verb: Key
    source: Spot | None = None
    target: Spot | None = None
    card: Card | None = None

    @property
    def is_legend(self) -> bool:
        """Whether this is a button on the felt, which bots leave to people."""
        return self.source is None and self.target is None


NEXT_ROUND = Move("next_round")
"""A game of several rounds offers this between them; the table's Start legend plays it."""


UNDO = Move("undo")
"""The table's own move, in any game: it takes back a move that showed its player nothing new."""

FINISH_EARLY = Move("finish_early")
"""The host's choice. It is in the log like a move, but no seat can make it."""


class Reason(Struct, frozen=True, omit_defaults=True):
    """Why something was refused, as a key and values that each client puts into words."""

    key: Key
    values: tuple[int | str, ...] = ()


class Moved(Struct, frozen=True, omit_defaults=True, tag="moved"):
    """Cards went from one pile onto another, or under it. An unseen card is None."""

    source: Spot
    target: Spot
    cards: tuple[Card | None, ...]
    face: Face
    under: bool = False


class Turned(Struct, frozen=True, tag="turned"):
    """A pile's top card was turned face up."""

    spot: Spot
    card: Card


class Shuffled(Struct, frozen=True, omit_defaults=True, tag="shuffled"):
    """A pile is now `count` face-down cards: new ones, or those from the bottom of `source`."""

    spot: Spot
    count: Count
    source: Spot | None = None


class Note(Struct, frozen=True, omit_defaults=True, tag="note"):
    """Something public that moved no card. A lasting note stays on record until the game ends."""

    key: Key
    seat: Seat | None = None
    values: tuple[int, ...] = ()
    lasting: bool = False


Event: TypeAlias = Moved | Turned | Shuffled | Note
