"""A finished game as the history lists it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct


class Entry(NamedTuple):
    id: str
    ended: int
    title: str
    game: str


class Result(Struct, frozen=True, array_like=True, gc=False):
    """A Struct, since statistics read tens of thousands at once."""

    name: str
    bot: bool
    won: bool
    score: int


class Played(NamedTuple):
    entry: Entry
    results: Sequence[Result]
    rules: str = ""
    scoreboard: str = ""
    """JSON, like `rules`: how a match stood before this game. Empty outside a match."""
