"""Reaching a table: race its addresses, check its pin, and exchange versions."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from typing import TypeAlias

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as websockets_connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from engine.cards.model import Reason
from engine.net.address import Endpoint, is_numeric
from engine.net.errors import Malformed, TurnedAway, Unreachable
from engine.net.interfaces import outward_interfaces
from engine.net.tasks import Tasks
from engine.net.transport import codec, tls
from engine.net.transport.handshake import HELLO, Welcome
from engine.net.transport.identity import prove
from engine.net.transport.keepalive import GuestSocket
from engine.net.transport.link import GuestEnd, linked
from engine.table.messages import Farewell, Leave, Notice

TIMEOUT = 5.0
_GOODBYE = 1.0
_IPV4_HEAD_START = 0.25  # so that a table is known by the address that people can type

# When every address fails, the failure that came nearest to a table says the most.
_FAILURES = ("wrong_pin", "not_a_table", "nobody_there", "no_answer", "no_route", "no_such_name")


@dataclass(frozen=True)
class Connection:
    """A connection that has been greeted, and the address at which that worked."""

    socket: ClientConnection
    welcome: Welcome
    address: str
    pin: str


_Result: TypeAlias = Connection | Unreachable


class _WithoutRedirects(websockets_connect):
    """No table redirects, so a redirect fails like any other wrong connection."""

    def process_redirect(self, exc: Exception) -> Exception | str:
        return exc


open_websocket = _WithoutRedirects


@asynccontextmanager
async def open_link(
    connection: Connection, secret: bytes | None = None, code: str | None = None
) -> AsyncIterator[GuestEnd]:
    """A link over this connection, which says goodbye at the end. Raises NotJoined."""
    ours, theirs = linked()
    async with connection.socket:
        _check_versions(connection.welcome)
        await _introduce(connection, secret, code)
        tasks = Tasks()
        pumping = tasks.start(codec.pump(connection.socket, theirs, codec.NOTICES, _farewell_for))
        try:
            yield ours
        finally:
            ours.send(Leave())
            ours.close()
            await asyncio.wait([pumping], timeout=_GOODBYE)
            await tasks.stop()


async def connect(endpoint: Endpoint, seconds: float = TIMEOUT) -> Connection:
    """To the first of the addresses that answers. Raises Unreachable. The caller closes it."""
    result = await _race(endpoint.addresses, partial(_try_address, endpoint, seconds))
    if isinstance(result, Unreachable):
        raise result
    return result


async def _race(addresses: Sequence[str], attempt: Callable[[str], Awaitable[_Result]]) -> _Result:
    """The first connection to be made, or else the most informative failure."""
    has_ipv4 = any(":" not in address for address in addresses)

    async def start(address: str) -> _Result:
        if has_ipv4 and ":" in address:
            await asyncio.sleep(_IPV4_HEAD_START)
        return await attempt(address)

    tries = [asyncio.create_task(start(address)) for address in addresses]
    failures: list[Unreachable] = []
    winner: Connection | None = None
    try:
        for next_done in asyncio.as_completed(tries):
            result = await next_done
            if isinstance(result, Connection):
                winner = result
                return winner
            failures.append(result)
        return min(failures, key=lambda failure: _FAILURES.index(failure.reason.key))
    finally:
        for task in tries:
            finished = not task.cancel() and not task.cancelled()
            if finished and isinstance(loser := task.result(), Connection) and loser is not winner:
                loser.socket.transport.abort()


async def _introduce(connection: Connection, secret: bytes | None, code: str | None) -> None:
    if code is not None and not connection.welcome.table.locked:
        raise TurnedAway("no_code")  # it may be an impostor, who cannot know it
    try:
        async with asyncio.timeout(TIMEOUT):
            if secret is not None:
                await codec.send(
                    connection.socket, prove(secret, connection.pin, connection.welcome.nonce)
                )
            if code is not None:
                # SPAKE2 is slow to import, and seldom needed.
                from engine.net.transport.table_code import unlock

                await unlock(connection.socket, code, connection.pin, connection.welcome.nonce)
    except (TimeoutError, ConnectionClosed, Malformed) as error:
        raise Unreachable("lost") from error


async def _try_address(endpoint: Endpoint, seconds: float, address: str) -> _Result:
    """Each host is tried apart, since asyncio would merge their errors into one with no cause."""
    shown = str(Endpoint((address,), endpoint.port))
    deadline = asyncio.get_running_loop().time() + seconds

    async def try_host(host: str) -> _Result:
        try:
            async with asyncio.timeout_at(deadline):
                return await _greet(endpoint, address, host)
        except Unreachable as failure:
            return failure
        except (OSError, ValueError, EOFError, WebSocketException, Malformed) as error:
            return Unreachable(_cause(error), shown)

    try:
        async with asyncio.timeout_at(deadline):
            hosts = await _hosts_for(address)
    except (OSError, ValueError) as error:
        return Unreachable(
            "no_answer" if isinstance(error, TimeoutError) else "no_such_name", shown
        )
    return await _race(hosts, try_host)


async def _hosts_for(address: str) -> list[str]:
    """What a socket can connect to: a name's addresses, or a link-local one on each LAN."""
    if not is_numeric(address):
        found = await asyncio.get_running_loop().getaddrinfo(address, None, type=socket.SOCK_STREAM)
        return list(dict.fromkeys(_with_scope(*target) for *_, target in found))
    if ":" in address and "%" not in address and ip_address(address).is_link_local:
        return [f"{address}%{interface.index}" for interface in outward_interfaces()] or [address]
    return [address]


def _with_scope(host: object, _port: object, _flow: int = 0, scope: int = 0) -> str:
    return f"{host}%{scope}" if scope else str(host)


async def _greet(endpoint: Endpoint, address: str, host: str) -> Connection:
    peer = await open_websocket(
        "wss://tableside/",
        host=host,
        port=endpoint.port,
        ssl=tls.guest_context(),
        proxy=None,
        open_timeout=None,
        max_size=codec.LARGEST_NOTICE,
        user_agent_header=None,
        create_connection=GuestSocket,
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


def _farewell_for(error: Malformed) -> Notice:
    return Farewell(Reason("nonsense", (error.in_brief(),)))


def _cause(error: Exception) -> str:
    match error:
        case TimeoutError():
            return "no_answer"
        case ConnectionRefusedError():
            return "nobody_there"
        case ssl.SSLError() | ConnectionError():
            return "not_a_table"
        case OSError():  # the network or host is down, or a route or firewall forbids it
            return "no_route"
        case _:
            return "not_a_table"


def _check_versions(host: Welcome) -> None:
    if host.protocol is None:
        key = "update_yours" if host.newest > HELLO.newest else "update_theirs"
        raise TurnedAway(key, host.app, host.newest, HELLO.app, HELLO.newest)
