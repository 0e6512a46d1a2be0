"""A table's door to the network: the port that guests connect to, and its advert."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from engine.cards.errors import BadInput
from engine.cards.vocabulary import Reason
from engine.net import tls, wire
from engine.net.discovery import advertise
from engine.net.errors import Malformed
from engine.net.greeting import DEFAULT_PORT, welcome
from engine.net.host import Host
from engine.net.proof import Prove, fingerprint
from engine.net.tasks import Tasks
from engine.table.messages import Farewell

PATIENCE = 5.0
"""Seconds that a new connection has to say hello and sit down."""

# A port scan or a closed lid is no news, but websockets would print a traceback for it.
_QUIET = logging.getLogger(f"{__name__}.sockets")
_QUIET.addFilter(lambda record: "handler failed" in str(record.msg))


@asynccontextmanager
async def listening(host: Host, port: int | None) -> AsyncIterator[tuple[int, str]]:
    """Take guests on this port, or by default on any. Gives the port and the certificate's pin."""
    context, pin = tls.host_context(host.certificate)
    door = _bind(port)
    async with serve(
        partial(_attend, host, pin),
        sock=door,
        ssl=context,
        origins=[None],  # keeps web pages out
        open_timeout=PATIENCE,
        max_size=wire.LARGEST_REQUEST,
        server_header=None,
        logger=_QUIET,
        **wire.SOCKET,
    ):
        yield door.getsockname()[1], pin


@asynccontextmanager
async def open_to_network(
    host: Host, port: int | None, unlisted: Callable[[str], None]
) -> AsyncIterator[int]:
    """Listen and advertise. If the advert fails, `unlisted` is told why; the port stays open."""
    tasks = Tasks()
    async with listening(host, port) as (bound, pin):
        tasks.start(advertise(host.summary, bound, pin, unlisted))
        try:
            yield bound
        finally:
            await host.close()  # first, so that its farewells still get out
            await tasks.stop()


def _bind(port: int | None) -> socket.socket:
    both = socket.has_dualstack_ipv6()
    bind = partial(
        socket.create_server,
        family=socket.AF_INET6 if both else socket.AF_INET,
        dualstack_ipv6=both,
    )
    if port is None:
        with suppress(OSError):
            return bind(("", DEFAULT_PORT))
    try:
        return bind(("", port or 0))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise BadInput(f"cannot listen on port {port or 0}: {cause}") from error


async def _attend(host: Host, pin: str, peer: ServerConnection) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        try:
            async with asyncio.timeout(PATIENCE):
                answer = welcome(await wire.HELLOS.receive(peer), host.summary())
                await wire.send(peer, answer)
                if answer.protocol is None:
                    return
                first, key = await wire.OPENINGS.receive(peer), None
                if isinstance(first, Prove):
                    key = fingerprint(first, pin, answer.nonce)
                    first = await wire.REQUESTS.receive(peer)
            link = host.connect(key=key)
            link.send(first)
            await wire.carry(peer, link, wire.REQUESTS)
        except Malformed as error:
            await wire.send(peer, Farewell(Reason("malformed", (ascii(str(error))[1:-1][:200],))))
