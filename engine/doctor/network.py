"""Whether this machine has an address, and whether its game port is free."""

import errno
import socket
import sys
from functools import partial
from ipaddress import ip_address

import ifaddr

from engine.doctor.finding import Check, Finding, Verdict, said
from engine.net.address import Endpoint
from engine.net.errors import Unreachable
from engine.net.interfaces import VIRTUAL, own_addresses
from engine.net.transport.client import connect

_TUNNELS = ("tun", "tap", "utun", "wg", "ppp", "tailscale", "nordlynx", "proton")
_TIMEOUT = 2.0


def check_network() -> Finding:
    finding = partial(Finding, Check.NETWORK)
    adapter_of = {
        ip.ip: adapter.nice_name.lower() for adapter in ifaddr.get_adapters() for ip in adapter.ips
    }
    adapters = {
        address: adapter_of.get(address, "")
        for address in own_addresses()
        if not ip_address(address).is_loopback
    }
    addresses = [address for address, name in adapters.items() if not name.startswith(VIRTUAL)]
    listed = ", ".join(addresses)
    if not addresses:
        return finding(Verdict.PROBLEM, said("no_network"), (said("connect"),))
    if all(ip_address(address).is_link_local for address in addresses):
        return finding(Verdict.NOTE, said("no_router", listed), (said("reconnect"),))
    if any(name.startswith(_TUNNELS) or "vpn" in name for name in adapters.values()):
        return finding(Verdict.NOTE, said("vpn", listed), (said("leave_vpn"),))
    if len(addresses) > 1:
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
        answer = await connect(Endpoint(("127.0.0.1",), port), _TIMEOUT)
    except Unreachable:
        return finding(Verdict.PROBLEM, said("port_taken", port), advice)
    await answer.socket.close()
    return finding(Verdict.OK, said("port_hosting", port, answer.welcome.table.title))


def _try_to_bind(port: int) -> None:
    """As a table binds, but without listening, at which a firewall would ask for permission."""
    both = socket.has_dualstack_ipv6()
    with socket.socket(socket.AF_INET6 if both else socket.AF_INET) as endpoint:
        if both:
            endpoint.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        if sys.platform != "win32":  # where this would let it share a port that is in use
            endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        endpoint.bind(("", port))
