"""What guests ask of a table, and what it tells them. docs/protocol.md describes each."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.cards.options import Rules
from engine.cards.sight import View
from engine.cards.vocabulary import MOST_SEATS, Count, Event, Key, Move, Reason, Seat
from engine.table.names import LONGEST_NAME, LONGEST_TITLE

Stool: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
"""One of the table's twelve places, counted clockwise from 0."""

Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
Title: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TITLE)]


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Message(Struct, frozen=True, tag=_snake_case):
    pass


class Sit(Message, frozen=True):
    name: str
    bot: bool = False


class Ready(Message, frozen=True):
    """Whether this player's HUD is open."""

    ready: bool


class Start(Message, frozen=True):
    pass


class CancelStart(Message, frozen=True):
    pass


class Play(Message, frozen=True):
    """`number` counts this seat's moves from 1, so that a move sent twice acts once."""

    number: Count
    move: Move


class Configure(Message, frozen=True):
    game: Key
    rules: Rules


class AddBot(Message, frozen=True):
    level: Key
    stool: Stool | None = None


class RemoveBot(Message, frozen=True):
    stool: Stool


class Abandon(Message, frozen=True):
    pass


HostRequest: TypeAlias = Configure | AddBot | RemoveBot | Abandon
Request: TypeAlias = Sit | Ready | Start | CancelStart | Play | HostRequest


class Sitter(Struct, frozen=True):
    stool: Stool
    name: Name
    bot: bool = False
    ready: bool = False
    stand_in: bool = False
    """A bot that plays on for a guest who left."""


class Seated(Message, frozen=True):
    stool: Stool


class Roster(Message, frozen=True):
    """The table itself, sent whole whenever any of it changes."""

    title: Title
    game: Key
    rules: Rules
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=MOST_SEATS)]
    host: Stool | None
    playing: bool
    countdown: Annotated[float, Meta(ge=0, le=60)] | None

    def sitter(self, stool: Stool) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.stool == stool), None)


class Begin(Message, frozen=True):
    """A game begins for this guest. `players` is in the order of the seats."""

    game: Key
    rules: Rules
    players: Annotated[tuple[Sitter, ...], Meta(max_length=MOST_SEATS)]
    seat: Seat
    shuffled: bool


class Update(Message, frozen=True):
    """Move `number`, or the deal as 0: what happened, the result, and what this seat may do."""

    number: int
    mover: Seat | None
    events: tuple[Event, ...]
    view: View
    legal: tuple[Move, ...]
    played: Count


class Abandoned(Message, frozen=True):
    pass


class Refused(Message, frozen=True):
    reason: Reason


class Farewell(Message, frozen=True):
    """The last message on a connection."""

    reason: Reason


Notice: TypeAlias = Seated | Roster | Begin | Update | Abandoned | Refused | Farewell
