"""What it takes to play a game again from its deal up to its latest move."""

from typing import Any

from msgspec import Struct

from engine.cards.options import Rules
from engine.cards.sight import View
from engine.cards.vocabulary import Count, Event, Move, Seat
from engine.table.messages import MoveNumber, Redeal, Sitter


class Seen(Struct, frozen=True, array_like=True):
    """An update as a guest remembers it. Only a snapshot keeps its piles."""

    number: MoveNumber
    mover: Seat | None
    events: tuple[Event, ...]
    view: View


class Inheritance(Struct, frozen=True):
    """What a game was taken over from."""

    redeal: Redeal
    view: View
    """All that was face up, and the hands that were brought."""
    before: tuple[Seen, ...]
    """The public part of the game so far."""


class Deal(Struct, frozen=True):
    game: str
    rules: Rules
    players: tuple[Sitter, ...]
    seed: str
    """In digits, since JSON's readers need not manage 128 bits."""
    position: Any = None
    """A scenario's, in the game's notation."""
    serial: Count = 0
    inherited: Inheritance | None = None


class Logged(Struct, frozen=True, array_like=True):
    seat: Seat | None
    move: Move
