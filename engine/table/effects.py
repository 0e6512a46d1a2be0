"""What a table wants done in the world."""

from dataclasses import dataclass
from typing import NewType, TypeAlias

from engine.cards.model import Reason
from engine.table.messages import Notice
from engine.table.saved import Deal, Logged, Record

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
class Report:
    """Public news, for whoever runs the table."""

    event: str
    details: dict[str, object]


@dataclass(frozen=True)
class SaveDeal:
    """Save this deal, or its changed players. Like `SaveMove`, it comes before what it covers."""

    deal: Deal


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


Effect: TypeAlias = (
    Send | Disconnect | StartBot | Report | SaveDeal | SaveMove | AddToHistory | DeleteSave
)


class Refusal(Exception):
    """Raised before anything has changed, and answered with its reason."""

    def __init__(self, key: str, *values: int | str) -> None:
        super().__init__(key, *values)
        self.reason = Reason(key, values)
