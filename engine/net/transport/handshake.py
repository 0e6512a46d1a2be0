"""The first messages on a connection. Hello and Welcome keep their shape in every version."""

import secrets
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from engine import __version__
from engine.cards.model import MOST_SEATS, Count, Key, Reason
from engine.net.transport.host_claim import Claim
from engine.table.messages import Figure, Roster, Title
from engine.table.text import Name

PROTOCOLS = range(1, 2)

AppVersion = Annotated[str, Meta(max_length=40, pattern=r"^[\w.+-]*$")]


class Likeness(Struct, frozen=True):
    """How someone at a table looks, without their name."""

    figure: Figure
    bot: bool = False


class TableInfo(Struct, frozen=True):
    """What anyone on the network may know of a table."""

    id: Key
    title: Title
    game: Key
    host: Name
    players: Count
    seats: Count
    started: bool
    locked: bool = False
    """Whether a newcomer needs its code."""
    figures: Annotated[tuple[Likeness, ...], Meta(max_length=MOST_SEATS)] = ()
    kept: Annotated[tuple[Key, ...], Meta(max_length=MOST_SEATS)] = ()
    """A `seat_mark` for each seat that waits for its player."""


class Hello(Struct, frozen=True, tag="hello"):
    oldest: Count
    newest: Count
    app: AppVersion


class Welcome(Struct, frozen=True, tag="welcome"):
    """`protocol` is the newest version that both sides speak. With none, the host hangs up."""

    protocol: Count | None
    oldest: Count
    newest: Count
    app: AppVersion
    table: TableInfo
    nonce: Key = ""
    """A random text for the guest to sign."""
    claim: Claim = Claim()


class Code(Struct, frozen=True, tag="code"):
    """One step of showing that both sides know the table's code. See `table_code`."""

    data: Annotated[bytes, Meta(max_length=64)]


HELLO = Hello(PROTOCOLS[0], PROTOCOLS[-1], __version__)

CODE_CHANGED = Reason("wrong_code", (1,))
"""To a player with a seat: the next try is checked against the table's other code."""


def table_info(roster: Roster, host: str, seats: int) -> TableInfo:
    players, locked = len(roster.sitters), roster.code is not None
    figures = tuple(Likeness(sitter.figure, sitter.bot) for sitter in roster.sitters)
    absent = (s.key for s in roster.sitters if s.key and (s.away or s.stand_in))
    kept = tuple(sorted(seat_mark(roster.id, key) for key in absent))
    table = roster.id, roster.title, roster.game, host
    return TableInfo(*table, players, seats, roster.playing, locked, figures, kept)


def seat_mark(table: str, key: str) -> str:
    """It proves nothing, and differs from table to table, so a stranger cannot follow it."""
    return sha256(f"tableside kept {table} {key}".encode()).hexdigest()[:12]


def welcome(hello: Hello, table: TableInfo, claim: Claim) -> Welcome:
    shared = [version for version in PROTOCOLS if hello.oldest <= version <= hello.newest]
    return Welcome(
        max(shared, default=None),
        PROTOCOLS[0],
        PROTOCOLS[-1],
        __version__,
        table,
        secrets.token_hex(16),
        claim,
    )
