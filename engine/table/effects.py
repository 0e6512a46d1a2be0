"""What a table wants done in the world."""

from dataclasses import dataclass
from typing import NewType, TypeAlias

from engine.cards.model import Reason
from engine.table.messages import Notice
from engine.table.reports import Report
from engine.table.saved import Aside, Deal, Logged, Record

GuestId = NewType("GuestId", int)


@dataclass(frozen=True)
class Send:
    guest: GuestId
    notice: Notice


@dataclass(frozen=True)
class Disconnect:
    """Close this guest's link, after what has been sent on it."""

    guest: GuestId


@dataclass(frozen=True)
class StartBot:
    """Start a bot, already seated as this guest."""

    guest: GuestId
    level: str


@dataclass(frozen=True)
class SaveDeal:
    """Save this deal, or its changed players. Like `SaveMove`, it comes before what it covers."""

    deal: Deal
    log: tuple[Logged, ...] | None = None
    """With a log, it is another game than the one saved so far."""


@dataclass(frozen=True)
class SaveMove:
    number: int
    logged: Logged


@dataclass(frozen=True)
class AddToHistory:
    """Add this finished game to the history."""

    record: Record


@dataclass(frozen=True)
class DeleteSave:
    """The saved game is over."""


@dataclass(frozen=True)
class PutAside:
    """The saved game does not go on at this table now, but stays among the saved games."""

    why: Aside


@dataclass(frozen=True)
class TakeBack:
    """The game that was last put aside goes on here after all."""


Saving: TypeAlias = SaveDeal | SaveMove | AddToHistory | DeleteSave | PutAside | TakeBack
Effect: TypeAlias = Send | Disconnect | StartBot | Report | Saving


class Refusal(Exception):
    """Raised before anything has changed, and answered with its reason."""

    def __init__(self, key: str, *values: int | str) -> None:
        super().__init__(key, *values)
        self.reason = Reason(key, values)
