"""A table's door to the network: who is let in at its port, and its advert."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from engine.cards.model import Reason
from engine.net.discovery.mdns import advertise
from engine.net.errors import Malformed, TurnedAway
from engine.net.tasks import Tasks
from engine.net.transport import certificate, codec
from engine.net.transport.handshake import Code, Summary, welcome
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import Prove, fingerprint
from engine.net.transport.link import GuestEnd
from engine.net.transport.listener import Porch, open_porch
from engine.net.transport.table_code import Lock
from engine.table.messages import Farewell, Request

PATIENCE = 5.0
"""Seconds that a new connection has to say hello and sit down."""

# A port scan or a closed lid is no news, but websockets would print a traceback for it.
_QUIET = logging.getLogger(f"{__name__}.sockets")
_QUIET.addFilter(lambda record: "handler failed" in str(record.msg))


class Venue(Protocol):
    """What is behind the door: a host, or an heir who gathers guests."""

    certificate: str
    code: str | None
    closed: bool

    def summary(self) -> Summary: ...

    def claim(self) -> Claim: ...

    def has_seat_for(self, key: str) -> bool: ...

    def connect(self, *, key: str | None, address: str | None) -> GuestEnd: ...

    async def close(self) -> None: ...


@asynccontextmanager
async def listening(venue: Venue, port: int | None) -> AsyncIterator[tuple[int, str]]:
    """Take guests on this port, or by default on any. Gives the port and the certificate's pin."""
    context, porch = certificate.host_context(venue.certificate), open_porch(port)
    doorman = Doorman(venue, porch)
    async with serve(
        doorman.attend,
        sock=porch,
        ssl=context,
        origins=[None],  # keeps web pages out
        open_timeout=PATIENCE,
        max_size=codec.LARGEST_REQUEST,
        server_header=None,
        logger=_QUIET,
        **codec.SOCKET,
    ):
        yield porch.getsockname()[1], doorman.pin


@asynccontextmanager
async def advertised(
    venue: Venue, port: int | None, unlisted: Callable[[str], None]
) -> AsyncIterator[int]:
    """Listen and advertise. If the advert fails, `unlisted` is told why; the port stays open."""
    tasks = Tasks()
    async with listening(venue, port) as (bound, pin):
        tasks.start(advertise(venue.summary, bound, pin, unlisted))
        try:
            yield bound
        finally:
            await venue.close()  # first, so that its farewells still get out
            await tasks.stop()


class Doorman:
    def __init__(self, venue: Venue, porch: Porch) -> None:
        self.pin = certificate.pin_in(venue.certificate)
        self._venue = venue
        self._porch = porch
        clock = asyncio.get_running_loop().time
        self._lock = None if venue.code is None else Lock(venue.code, self.pin, clock)

    async def attend(self, peer: ServerConnection) -> None:
        origin = peer.remote_address
        if origin is None or self._venue.closed:
            return
        address = origin[0].removeprefix("::ffff:")
        with suppress(ConnectionClosed, TimeoutError):
            try:
                async with asyncio.timeout(PATIENCE):
                    hello = await codec.HELLOS.receive(peer)
                    answer = welcome(hello, self._venue.summary(), self._venue.claim())
                    await codec.send(peer, answer)
                    if answer.protocol is None:
                        return
                    key, first = await self._examine(peer, answer.nonce, address)
                self._porch.let_in(origin)
                link = self._venue.connect(key=key, address=address)
                link.send(first)
                await codec.carry(peer, link, codec.REQUESTS)
            except TurnedAway as refusal:
                await codec.send(peer, Farewell(refusal.reason))
            except Malformed as error:
                await codec.send(peer, Farewell(Reason("malformed", (error.in_brief(),))))

    async def _examine(
        self, peer: ServerConnection, nonce: str, address: str
    ) -> tuple[str | None, Request]:
        """Gives the key that the caller proved, and their first request."""
        said, key = await codec.OPENINGS.receive(peer), None
        if isinstance(said, Prove):
            key = fingerprint(said, self.pin, nonce)
            said = await codec.OPENINGS.receive(peer)
        seated = key is not None and self._venue.has_seat_for(key)
        if self._lock is not None and isinstance(said, Code):
            await self._lock.check(peer, said, nonce, None if seated else address)
            said = await codec.OPENINGS.receive(peer)
        elif self._lock is not None and not seated:
            raise TurnedAway("code_needed")
        if isinstance(said, Prove | Code):
            raise Malformed("a request was due")
        return key, said
