"""What a table wants done in the world."""

from dataclasses import dataclass
from typing import NewType, TypeAlias

from engine.table.messages import Notice

GuestId = NewType("GuestId", int)


@dataclass(frozen=True)
class Send:
    guest: GuestId
    notice: Notice


@dataclass(frozen=True)
class Dismiss:
    """Close this guest's link, after what has been sent on it."""

    guest: GuestId


@dataclass(frozen=True)
class Summon:
    """Start a bot, already seated as this guest."""

    guest: GuestId
    level: str


@dataclass(frozen=True)
class Report:
    """Public news, for whoever runs the table."""

    event: str
    details: dict[str, object]


Effect: TypeAlias = Send | Dismiss | Summon | Report
