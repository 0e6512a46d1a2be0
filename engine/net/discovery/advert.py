"""A table's advert as TXT entries. It is only a hint: a guest confirms it with the table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.net.address import Endpoint
from engine.net.interfaces import MOST_ADDRESSES
from engine.net.transport.handshake import PROTOCOLS, TableInfo

_LONGEST_VALUE = 240  # an entry holds 255 bytes, with its key


@dataclass(frozen=True)
class Advert:
    table: str
    """The table's id."""
    endpoint: Endpoint


def write_advert(table: TableInfo, pin: str, revision: int) -> dict[str, str]:
    """`rev` rises with each change, or a browser would miss a value that returns."""
    entries = {
        "id": table.id,
        "pin": pin,
        "v": PROTOCOLS[-1],
        "rev": revision,
        "title": table.title,
        "game": table.game,
        "host": table.host,
        "players": table.players,
        "seats": table.seats,
        "started": int(table.started),
    }
    return {
        key: str(value).encode()[:_LONGEST_VALUE].decode(errors="ignore")
        for key, value in entries.items()
    }


def read_advert(
    entries: Mapping[bytes, bytes | None], addresses: Sequence[str], port: int | None
) -> Advert | None:
    """Never raises, whatever the network sent."""
    table, pin = entries.get(b"id") or b"", entries.get(b"pin") or b""
    if not (re.fullmatch(rb"[\w-]{1,40}", table) and re.fullmatch(rb"[0-9a-f]{64}", pin)):
        return None
    if not addresses or not port:
        return None
    return Advert(table.decode(), Endpoint(tuple(addresses[:MOST_ADDRESSES]), port, pin.decode()))
