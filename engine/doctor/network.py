"""Whether this machine has an address, and whether its ports are free."""

import asyncio
import errno
import socket
import sys
from contextlib import closing, suppress
from functools import partial

from engine.doctor.finding import Check, Finding, Verdict, said
from engine.net.address import Endpoint
from engine.net.errors import Unreachable
from engine.net.interfaces import LOOPBACK, Interface, Kind, interfaces
from engine.net.transport.client import connect

_TIMEOUT = 2.0


def networks() -> list[Interface]:
    """The interfaces to tell a player of. One without a router counts only if all are so."""
    outward = [each for each in interfaces() if each.kind is not Kind.INTERNAL]
    return [each for each in outward if not each.link_local] or outward


def check_network() -> Finding:
    finding, found = partial(Finding, Check.NETWORK), networks()
    listed = ", ".join(str(interface.addresses[0].ip) for interface in found)
    if not found:
        return finding(Verdict.PROBLEM, said("no_network"), (said("connect"),))
    if found[0].link_local:
        return finding(Verdict.NOTE, said("no_router", listed), (said("reconnect"),))
    if any(interface.kind is Kind.TUNNEL for interface in found):
        return finding(Verdict.NOTE, said("vpn", listed), (said("leave_vpn"),))
    if len(found) > 1:
        return finding(Verdict.OK, said("addresses", listed), (said("pick_address"),))
    return finding(Verdict.OK, said("address", listed))


async def check_port(port: int) -> Finding:
    finding, advice = partial(Finding, Check.PORT), (said("other_port"),)
    try:
        _try_to_bind(port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return finding(Verdict.PROBLEM, said("port_refused", port, error.strerror), advice)
    else:
        return finding(Verdict.OK, said("port_free", port))
    try:
        connection = await connect(Endpoint((LOOPBACK,), port), _TIMEOUT)
    except Unreachable:
        return finding(Verdict.PROBLEM, said("port_taken", port), advice)
    await connection.socket.close()
    return finding(Verdict.OK, said("port_hosting", port, connection.welcome.table.title))


async def check_phone_port(port: int) -> Finding:
    """Trouble here is only a note: the page then takes another port, and its QR code names it."""
    finding, advice = partial(Finding, Check.PHONES), (said("other_phone_port"),)
    try:
        _try_to_bind(port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return finding(Verdict.NOTE, said("port_refused", port, error.strerror), advice)
    else:
        return finding(Verdict.OK, said("port_free", port))
    if await _serves_phone_page(port):
        return finding(Verdict.OK, said("port_serving_phones", port))
    return finding(Verdict.NOTE, said("port_taken", port), advice)


async def _serves_phone_page(port: int) -> bool:
    with suppress(OSError, EOFError, asyncio.LimitOverrunError):
        async with asyncio.timeout(_TIMEOUT):
            reader, writer = await asyncio.open_connection(LOOPBACK, port)
            with closing(writer):
                writer.write(f"GET / HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n\r\n".encode())
                head = await reader.readuntil(b"\r\n\r\n")
        return b"server: tableside" in head.lower().splitlines()
    return False


def _try_to_bind(port: int) -> None:
    """As a table binds, but without listening, at which a firewall would ask for permission."""
    both = socket.has_dualstack_ipv6()
    with socket.socket(socket.AF_INET6 if both else socket.AF_INET) as trial:
        if both:
            trial.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        if sys.platform != "win32":  # where this would let it share a port that is in use
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind(("", port))
