"""The first two messages on a connection. Their shape is the same in every protocol version."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from engine import __version__
from engine.cards.vocabulary import Count, Key
from engine.table.messages import Message, Name, Title

PROTOCOLS = range(1, 2)
DEFAULT_PORT = 27812
DEFAULT_WAIT = 10.0
"""How many seconds a guest looks for a table that was named."""

AppVersion = Annotated[str, Meta(max_length=40, pattern=r"^[\w.+-]*$")]


class Summary(Struct, frozen=True):
    """What anyone on the network may know of a table."""

    id: Key
    title: Title
    game: Key
    host: Name
    players: Count
    seats: Count
    started: bool


class Hello(Message, frozen=True):
    oldest: Count
    newest: Count
    app: AppVersion


class Welcome(Message, frozen=True):
    """`protocol` is the newest version that both sides speak. With none, the host hangs up."""

    protocol: Count | None
    oldest: Count
    newest: Count
    app: AppVersion
    table: Summary
    nonce: Key = ""
    """For the guest to sign."""


HELLO = Hello(PROTOCOLS[0], PROTOCOLS[-1], __version__)


def welcome(hello: Hello, table: Summary) -> Welcome:
    shared = [version for version in PROTOCOLS if hello.oldest <= version <= hello.newest]
    return Welcome(
        max(shared, default=None),
        PROTOCOLS[0],
        PROTOCOLS[-1],
        __version__,
        table,
        secrets.token_hex(16),
    )
