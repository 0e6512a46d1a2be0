"""The socket that guests connect to. It has room for only so many who are not yet admitted."""

import errno
import socket
from contextlib import suppress
from functools import partial
from typing import Any

from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT

MOST_CALLERS = 96
MOST_FROM_ONE_ADDRESS = 32


class LimitedListener(socket.socket):
    """It hangs up before TLS begins, which is what costs time and memory."""

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self._callers: dict[tuple[str, int], socket.socket] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        caller, origin = super().accept()
        self._callers = {at: other for at, other in self._callers.items() if other.fileno() >= 0}
        neighbours = sum(address == origin[0] for address, _ in self._callers)
        if len(self._callers) >= MOST_CALLERS or neighbours >= MOST_FROM_ONE_ADDRESS:
            caller.close()
            raise ConnectionAbortedError  # asyncio then goes on to the next
        self._callers[origin[:2]] = caller
        # Or a move could wait 40 ms for an ACK. asyncio sees to this only on sockets of its own.
        with suppress(OSError):
            caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return caller, origin

    def admit(self, origin: tuple[str, int]) -> None:
        self._callers.pop(origin[:2], None)


def open_listener(port: int | None) -> LimitedListener:
    """On this port, or by default on any."""
    both = socket.has_dualstack_ipv6()
    bind = partial(
        socket.create_server,
        family=socket.AF_INET6 if both else socket.AF_INET,
        dualstack_ipv6=both,
    )
    if port is None:
        with suppress(OSError):
            return LimitedListener(bind(("", DEFAULT_PORT)))
    try:
        return LimitedListener(bind(("", port or 0)))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE  # for which Windows may have only a number
        cause = "Address already in use" if busy else str(error.strerror).partition(" (")[0]
        raise BadInput(f"cannot listen on port {port or 0}: {cause}") from error
