"""What it takes to play a game again from its deal up to its latest move."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.cards.model import MOST_SEATS, Count, Event, Key, Move, Seat
from engine.cards.options import Rules
from engine.cards.visibility import View
from engine.table.messages import Branches, HeadStarts, MoveNumber, Redeal, Sitter, Title
from engine.table.scoreboard import Scoreboard

RECORD_VERSION = 2
"""A record that the first release can replay is still written as version 1."""

Date: TypeAlias = Annotated[int, Meta(ge=0, le=2**33)]
"""In seconds since 1970."""
Score: TypeAlias = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
Aside: TypeAlias = Literal["earlier", "deserted"]
"""Why a game was put aside: another version went on, or all its guests stayed away."""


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
    game: Key
    rules: Rules
    players: Annotated[tuple[Sitter, ...], Meta(max_length=MOST_SEATS)]
    seed: str
    """The seed is in digits, since JSON's readers need not manage 128 bits."""
    position: Any = None
    """A scenario's, in the game's notation."""
    serial: Count = 0
    inherited: Inheritance | None = None
    branches: Branches = ()
    deserted: bool = False
    """It was once put aside, so a later game at its table does not mean that it ended."""
    head_starts: HeadStarts = ()
    scoreboard: Scoreboard = Scoreboard()
    """As it stood before this game, until its `counted` is this game's serial."""


class Logged(Struct, frozen=True, array_like=True):
    seat: Seat | None
    move: Move
    timed_out: bool = False


class Record(Struct, frozen=True):
    """A finished game. docs/files.md describes it."""

    version: int
    title: Title
    ended: Date
    winners: tuple[Seat, ...]
    scores: tuple[Score, ...]
    deal: Deal
    log: tuple[Logged, ...]
