"""The listening socket. It limits the connections that are not yet admitted."""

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
    """Closes a surplus connection before TLS begins, which is what costs time and memory."""

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self._waiting: dict[tuple[str, int], socket.socket] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        peer, origin = super().accept()
        self._waiting = {at: other for at, other in self._waiting.items() if other.fileno() >= 0}
        from_same_address = sum(address == origin[0] for address, _ in self._waiting)
        if len(self._waiting) >= MOST_CALLERS or from_same_address >= MOST_FROM_ONE_ADDRESS:
            peer.close()
            raise ConnectionAbortedError  # asyncio then goes on to the next
        self._waiting[origin[:2]] = peer
        # Or a move could wait 40 ms for an ACK. asyncio sees to this only on sockets of its own.
        with suppress(OSError):
            peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return peer, origin

    def admit(self, origin: tuple[str, int]) -> None:
        """The connection from this address and port no longer counts against the limits."""
        self._waiting.pop(origin[:2], None)

    def close_waiting(self) -> None:
        """End the connections not yet admitted, so that a closing server need not wait for them."""
        for peer in self._waiting.values():
            # Not `close`: asyncio owns the socket, and closes it when it reads the end.
            with suppress(OSError):
                peer.shutdown(socket.SHUT_RDWR)
        self._waiting.clear()


def open_listener(port: int | None, *, default: int = DEFAULT_PORT) -> LimitedListener:
    """Listen on `port`. With None, on `default` if that is free, and otherwise on any."""
    both = socket.has_dualstack_ipv6()
    bind = partial(
        socket.create_server,
        family=socket.AF_INET6 if both else socket.AF_INET,
        dualstack_ipv6=both,
    )
    if port is None:
        with suppress(OSError):
            return LimitedListener(bind(("", default)))
    try:
        return LimitedListener(bind(("", port or 0)))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE  # for which Windows may have only a number
        cause = "Address already in use" if busy else str(error.strerror).partition(" (")[0]
        raise BadInput(f"cannot listen on port {port or 0}: {cause}") from error
