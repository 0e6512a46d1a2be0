"""What it takes to play a game again from its deal up to its latest move."""

from typing import Any

from msgspec import Struct

from engine.cards.options import Rules
from engine.cards.vocabulary import Move, Seat
from engine.table.messages import Sitter


class Deal(Struct, frozen=True):
    game: str
    rules: Rules
    players: tuple[Sitter, ...]
    seed: str
    """In digits, since JSON's readers need not manage 128 bits."""
    position: Any = None
    """A scenario's, in the game's notation."""


class Logged(Struct, frozen=True, array_like=True):
    seat: Seat | None
    move: Move
