"""A table's port: who is let in, and what they must prove first."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.errors import Malformed, TurnedAway
from engine.net.transport import certificate, codec
from engine.net.transport.handshake import Code, TableInfo, welcome
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import Prove, fingerprint
from engine.net.transport.keepalive import HostSocket
from engine.net.transport.link import GuestEnd
from engine.net.transport.listener import LimitedListener, open_listener
from engine.net.transport.table_code import CodeVerifier
from engine.table.messages import Farewell, Request

TIMEOUT = 5.0
"""Seconds that a new connection has to say hello and sit down."""

# A port scan or a closed lid is no news, but websockets would print a traceback for it.
_QUIET = logging.getLogger(f"{__name__}.sockets")
_QUIET.addFilter(lambda record: "handler failed" in str(record.msg))


class TableService(Protocol):
    """What a port leads to: a host, or an heir who gathers guests."""

    certificate: str
    code: str | None
    former_code: str | None
    closed: bool

    def summary(self) -> TableInfo: ...

    def claim(self) -> Claim: ...

    def has_seat_for(self, key: str) -> bool: ...

    def connect(self, *, key: str | None, address: str | None) -> GuestEnd: ...

    async def close(self) -> None: ...


@asynccontextmanager
async def listening(service: TableService, port: int | None) -> AsyncIterator[tuple[int, str]]:
    """Take guests on this port, or by default on any. Gives the port and the certificate's pin."""
    try:
        context = certificate.host_context(service.certificate)
    except OSError as error:
        raise BadInput(f"cannot write a temporary file: {error.strerror or error}") from error
    listener = open_listener(port)
    handler = ConnectionHandler(service, listener)
    async with serve(
        handler.attend,
        sock=listener,
        ssl=context,
        origins=[None],  # keeps web pages out
        open_timeout=TIMEOUT,
        max_size=codec.LARGEST_REQUEST,
        server_header=None,
        logger=_QUIET,
        create_connection=HostSocket,
        **codec.SOCKET,
    ):
        yield listener.getsockname()[1], handler.pin


class ConnectionHandler:
    def __init__(self, service: TableService, listener: LimitedListener) -> None:
        self.pin = certificate.pin_in(service.certificate)
        self._service = service
        self._listener = listener
        clock = asyncio.get_running_loop().time
        code, former = service.code, service.former_code
        self._verifier = None if code is None else CodeVerifier(code, self.pin, clock, former)

    async def attend(self, peer: ServerConnection) -> None:
        origin = peer.remote_address
        if origin is None or self._service.closed:
            return
        address = origin[0].removeprefix("::ffff:")
        with suppress(ConnectionClosed, TimeoutError):
            try:
                async with asyncio.timeout(TIMEOUT):
                    hello = await codec.HELLOS.receive(peer)
                    answer = welcome(hello, self._service.summary(), self._service.claim())
                    await codec.send(peer, answer)
                    if answer.protocol is None:
                        return
                    key, first = await self._examine(peer, answer.nonce, address)
                self._listener.admit(origin)
                link = self._service.connect(key=key, address=address)
                link.send(first)
                await codec.pump(peer, link, codec.REQUESTS)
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
        seated = key is not None and self._service.has_seat_for(key)
        if self._verifier is not None and isinstance(said, Code):
            await self._verifier.check(peer, said, nonce, address, key if seated else None)
            said = await codec.OPENINGS.receive(peer)
        elif self._verifier is not None and not seated:
            raise TurnedAway("code_needed")
        if isinstance(said, Prove | Code):
            raise Malformed("a request was due")
        return key, said
