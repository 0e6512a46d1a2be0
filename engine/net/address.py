"""Where a table is: addresses as people type them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Annotated

from msgspec import Meta

from engine.net.interfaces import MOST_ADDRESSES, interfaces

DEFAULT_PORT = 27812
PHONE_PORT = 27813
"""Where the page for phones is served, if the host asks for it."""
DEFAULT_WAIT = 10.0
"""How many seconds a guest looks for a table that was named."""

_SHARED_SPACE = ip_network("100.64.0.0/10")  # RFC 6598; overlay networks use it
_NAME_AND_PORT = re.compile(r"(?:\[([^]]+)\]|([A-Za-z0-9][A-Za-z0-9.-]{0,252}))(?::([0-9]{1,5}))?")


@dataclass(frozen=True)
class Endpoint:
    """Any of `addresses` may lead to the table. With no pin, the first certificate is trusted."""

    addresses: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_ADDRESSES)]
    port: Annotated[int, Meta(gt=0, lt=2**16)]
    pin: str | None = None

    def __str__(self) -> str:
        address = f"[{self.addresses[0]}]" if ":" in self.addresses[0] else self.addresses[0]
        return address if self.port == DEFAULT_PORT else f"{address}:{self.port}"


def read_endpoint(text: str) -> Endpoint | None:
    """From `address[:port]`, where the address is a number or a machine's name."""
    text = text.strip()
    if is_numeric(text):
        return Endpoint((text,), DEFAULT_PORT)
    match = _NAME_AND_PORT.fullmatch(text)
    if match is None or (match[1] and not is_numeric(match[1])):
        return None
    port = int(match[3] or DEFAULT_PORT)
    return Endpoint((match[1] or match[2],), port) if 0 < port < 2**16 else None


def is_numeric(address: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(address))
    return False


def is_nearby(address: str) -> bool:
    """Whether it is of a private network or of one that this machine is on, not of the internet."""
    if not is_numeric(address):
        return False
    ip = ip_address(address)
    if ip.is_private or ip in _SHARED_SPACE:
        return True
    # Most IPv6 LANs have public addresses.
    return any(ip in own.network for interface in interfaces() for own in interface.addresses)
