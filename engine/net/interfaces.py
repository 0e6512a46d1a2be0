"""This machine's own addresses."""

from ipaddress import ip_address

import ifaddr

from engine.net.address import MOST_ADDRESSES

# These lead to containers and virtual machines, not to the other desktops.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman")


def own_addresses() -> tuple[str, ...]:
    """The IPv4 addresses that other desktops might reach, likeliest first."""
    ranked: dict[str, tuple[bool, bool]] = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ip_address(ip.ip).is_loopback:
                ranked[ip.ip] = adapter.name.startswith(VIRTUAL), ip_address(ip.ip).is_link_local
    real = [address for address in sorted(ranked, key=ranked.__getitem__) if not ranked[address][0]]
    return tuple(real or ranked or ["127.0.0.1"])[:MOST_ADDRESSES]
