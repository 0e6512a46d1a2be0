"""Reaching a table: race its addresses, check its pin, and exchange versions."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_websocket
from websockets.exceptions import ConnectionClosed, WebSocketException

from engine.cards.model import Reason
from engine.net.address import Endpoint
from engine.net.errors import Malformed, TurnedAway, Unreachable
from engine.net.tasks import Tasks
from engine.net.transport import codec, tls
from engine.net.transport.handshake import HELLO, Welcome
from engine.net.transport.identity import prove
from engine.net.transport.link import GuestEnd, linked
from engine.table.messages import Farewell, Leave, Notice

TIMEOUT = 5.0
_GOODBYE = 1.0

# When every address fails, the failure that came nearest to a table says the most.
_TELLING = ("wrong_pin", "not_a_table", "nobody_there", "no_answer", "no_route", "no_such_name")


@dataclass(frozen=True)
class Connection:
    """A connection that has been greeted, and the address at which that worked."""

    socket: ClientConnection
    welcome: Welcome
    address: str
    pin: str


@asynccontextmanager
async def open_link(
    answer: Connection, secret: bytes | None = None, code: str | None = None
) -> AsyncIterator[GuestEnd]:
    """A link over this connection, which says goodbye at the end. Raises NotJoined."""
    ours, theirs = linked()
    async with answer.socket:
        _check_versions(answer.welcome)
        await _introduce(answer, secret, code)
        tasks = Tasks()
        carrying = tasks.start(codec.pump(answer.socket, theirs, codec.NOTICES, _objection))
        try:
            yield ours
        finally:
            ours.send(Leave())
            ours.close()
            await asyncio.wait([carrying], timeout=_GOODBYE)
            await tasks.stop()


async def connect(endpoint: Endpoint, seconds: float = TIMEOUT) -> Connection:
    """The first of the door's addresses to answer. The caller closes its socket."""
    tries = [
        asyncio.create_task(_try(endpoint, address, seconds)) for address in endpoint.addresses
    ]
    failures: list[Unreachable] = []
    winner: Connection | None = None
    try:
        for attempt in asyncio.as_completed(tries):
            result = await attempt
            if isinstance(result, Connection):
                winner = result
                return winner
            failures.append(result)
        raise min(failures, key=lambda failure: _TELLING.index(failure.reason.key))
    finally:
        for task in tries:
            finished = not task.cancel() and not task.cancelled()
            if finished and isinstance(loser := task.result(), Connection) and loser is not winner:
                loser.socket.transport.abort()


async def _introduce(answer: Connection, secret: bytes | None, code: str | None) -> None:
    if code is not None and not answer.welcome.table.locked:
        raise TurnedAway("no_code")  # it may be an impostor, who cannot know it
    try:
        async with asyncio.timeout(TIMEOUT):
            if secret is not None:
                await codec.send(answer.socket, prove(secret, answer.pin, answer.welcome.nonce))
            if code is not None:
                from engine.net.transport.table_code import (
                    unlock,  # SPAKE2 is slow to import, and seldom needed
                )

                await unlock(answer.socket, code, answer.pin, answer.welcome.nonce)
    except (TimeoutError, ConnectionClosed, Malformed) as error:
        raise Unreachable("lost") from error


async def _try(endpoint: Endpoint, address: str, seconds: float) -> Connection | Unreachable:
    try:
        async with asyncio.timeout(seconds):
            return await _greet(endpoint, address)
    except Unreachable as failure:
        return failure
    except (OSError, UnicodeError, EOFError, WebSocketException, Malformed) as error:
        return Unreachable(_cause(error), str(Endpoint((address,), endpoint.port)))


async def _greet(endpoint: Endpoint, address: str) -> Connection:
    # Given a host and port, websockets follows no redirect to another machine.
    peer = await open_websocket(
        "wss://tableside/",
        host=address,
        port=endpoint.port,
        ssl=tls.guest_context(),
        proxy=None,
        open_timeout=None,
        max_size=codec.LARGEST_NOTICE,
        user_agent_header=None,
        **codec.SOCKET,
    )
    try:
        certificate = peer.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        pin = tls.pin_of(certificate)
        if endpoint.pin not in (None, pin):
            raise Unreachable("wrong_pin", str(Endpoint((address,), endpoint.port)))
        await codec.send(peer, HELLO)
        return Connection(peer, await codec.WELCOMES.receive(peer), address, pin)
    except BaseException:
        peer.transport.abort()
        raise


def _objection(error: Malformed) -> Notice:
    return Farewell(Reason("nonsense", (error.in_brief(),)))


def _cause(error: Exception) -> str:
    match error:
        case TimeoutError():
            return "no_answer"
        case ConnectionRefusedError():
            return "nobody_there"
        case socket.gaierror() | UnicodeError():
            return "no_such_name"
        case OSError(errno=errno.ENETUNREACH | errno.EHOSTUNREACH | errno.EADDRNOTAVAIL):
            return "no_route"
        case _:
            return "not_a_table"


def _check_versions(host: Welcome) -> None:
    if host.protocol is None:
        key = "update_yours" if host.newest > HELLO.newest else "update_theirs"
        raise TurnedAway(key, host.app, host.newest, HELLO.app, HELLO.newest)
