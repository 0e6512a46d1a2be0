"""This machine's network interfaces, ranked by how likely other desktops are to reach them."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from pathlib import Path
from socket import AF_INET6, SOCK_DGRAM, socket
from typing import NamedTuple, TypeAlias

LOOPBACK = "127.0.0.1"
MOST_ADDRESSES = 8
"""How many one advert or endpoint may hold."""

Address: TypeAlias = IPv4Interface | IPv6Interface

_MOST_GROUPS = 20  # Linux lets a socket join a multicast group on no more interfaces
_LINUX_ROOT = Path("/") if sys.platform == "linux" else None
# The MAC prefixes of Hyper-V, VirtualBox, VMware and Parallels, and of OpenVPN's TAP on Windows.
_HYPERVISOR_MACS = ("00:15:5d", "0a:00:27", "00:50:56:c0", "00:1c:42")
_TAP_MAC = "00:ff"


class Kind(IntEnum):
    LAN = 0
    TUNNEL = 1
    INTERNAL = 2
    """It leads only to this machine's containers or virtual machines."""


@dataclass(frozen=True)
class Interface:
    kind: Kind
    index: int
    addresses: tuple[Address, ...]
    """Likeliest first, and never empty."""

    @property
    def link_local(self) -> bool:
        """Whether it has only the addresses that it chose itself."""
        return self.addresses[0].is_link_local


class _Link(NamedTuple):
    """What psutil says of an interface."""

    up: bool
    flags: str
    mac: str


def interfaces() -> list[Interface]:
    """Those that are up and have an address, likeliest first. Loopback is not among them."""
    routes = _read(_LINUX_ROOT / "proc/net/route") if _LINUX_ROOT else ""
    usable = [
        Interface(each.kind, each.index, ready)
        for each in _classified(*_links_and_addresses(), _LINUX_ROOT, routes)
        if (ready := tuple(at for at in each.addresses if _is_ready(at, each.index)))
    ]
    return sorted(
        # Idle tunnels, of which macOS keeps several, have only a link-local address.
        (each for each in usable if each.kind is Kind.LAN or not each.link_local),
        key=lambda each: _rank(each.kind, each.addresses[0]),
    )


def outward_interfaces() -> list[Interface]:
    """Without the internal ones, unless there is no LAN: then one of those may really be it."""
    found = interfaces()
    on_lan = any(each.kind is Kind.LAN and not each.link_local for each in found)
    return [each for each in found if each.kind is not Kind.INTERNAL or not on_lan]


def own_addresses() -> tuple[str, ...]:
    """The addresses that other desktops might reach, likeliest first. A LAN's IPv4 one leads."""
    ranked = {
        str(address.ip): _rank(interface.kind, address)
        for interface in outward_interfaces()
        for address in _without_spares(interface.addresses)
    }
    return tuple(sorted(ranked, key=ranked.__getitem__) or [LOOPBACK])[:MOST_ADDRESSES]


def phone_addresses() -> tuple[str, ...]:
    """Those to offer a browser: IPv4 where there is any, and none that needs a scope."""
    own = own_addresses()
    unscoped = tuple(address for address in own if not ip_address(address).is_link_local)
    return tuple(address for address in own if ":" not in address) or unscoped or (LOOPBACK,)


def multicast_addresses(version: int) -> tuple[str, ...]:
    """One address of this IP version for each interface on which mDNS should run."""
    firsts = (
        next((str(each.ip) for each in interface.addresses if each.version == version), None)
        for interface in interfaces()
    )
    found = tuple(filter(None, firsts))[: _MOST_GROUPS - 1]
    return (*found, LOOPBACK) if version == 4 else found  # IPv6 has no multicast on loopback


@lru_cache(maxsize=1)
def _classified(
    named_links: tuple[tuple[str, _Link], ...], _addresses: str, root: Path | None, routes: str
) -> list[Interface]:
    """Slow among many containers, and polled, so it is redone only when an argument changes."""
    links, sysfs = dict(named_links), _Sysfs(root, routes) if root else None
    order: dict[Interface, tuple[int, int]] = {}
    for name, index, addresses in _configured():
        device = name.partition(":")[0] if sysfs else name  # eth0:1 is a second address of eth0
        link = links.get(device)
        if link is None or not link.up:
            continue
        if sysfs and sysfs.has(device, "brport"):  # its bridge has the traffic
            continue
        # A machine's own adapter is older than any container's, and seldom its network's router.
        later = sysfs.age(device) if sysfs else _is_among_first(addresses[0], count=1)
        order[Interface(_kind(device, link, addresses[0], sysfs), index, addresses)] = later, index
    return sorted(order, key=order.__getitem__)


def _kind(name: str, link: _Link, address: Address, sysfs: "_Sysfs | None") -> Kind:
    if "pointopoint" in link.flags or not link.mac or link.mac.startswith(_TAP_MAC):
        return Kind.TUNNEL
    if sysfs and sysfs.has(name, "ifindex"):
        return sysfs.kind(name)
    # Inside a virtual machine, an adapter with such a MAC is the LAN, and has a later address.
    internal = link.mac.startswith(_HYPERVISOR_MACS) and _is_among_first(address, count=2)
    return Kind.INTERNAL if internal else Kind.LAN


def _rank(kind: Kind, address: Address) -> tuple[int, ...]:
    return kind is Kind.INTERNAL, address.is_link_local, kind, address.version


def _is_among_first(address: Address, count: int) -> bool:
    """The machine that runs a network usually takes one of its first addresses."""
    return address.version == 4 and int(address.ip) - int(address.network[0]) <= count


def _without_spares(addresses: tuple[Address, ...]) -> list[Address]:
    """An interface may have a dozen IPv6 addresses, and one of them is enough."""
    ipv6 = [address for address in addresses if address.version == 6]
    return [address for address in addresses if address not in ipv6[1:]]


def _configured() -> Iterator[tuple[str, int, tuple[Address, ...]]]:
    """The name, index and addresses of each interface that has any."""
    import ifaddr  # slow to import, and not needed before the window shows

    for adapter in ifaddr.get_adapters():
        index = adapter.index or 0
        found = (
            ip_interface((ip.ip if isinstance(ip.ip, str) else ip.ip[0], ip.network_prefix))
            for ip in adapter.ips
        )
        usable = [each for each in found if not each.ip.is_loopback]
        # A private IPv6 address lasts, while public ones change from day to day.
        usable.sort(key=lambda each: (each.is_link_local, each.version, not each.is_private))
        if usable:
            yield adapter.ips[0].nice_name, index, tuple(usable)  # on Windows, psutil's name


def _is_ready(address: Address, index: int) -> bool:
    """A new IPv6 address cannot be used until the system has found it to be unique."""
    if address.version == 4:
        return True
    with suppress(OSError), socket(AF_INET6, SOCK_DGRAM) as probe:
        probe.bind((str(address.ip), 0, 0, index if address.is_link_local else 0))
        return True
    return False


def _links_and_addresses() -> tuple[tuple[tuple[str, _Link], ...], str]:
    """The addresses serve only to notice a change: psutil gives no interface's index."""
    # Slow to import, and not needed before the window shows.
    import psutil  # type: ignore[import-untyped]

    addresses = psutil.net_if_addrs()
    macs = {
        name: each.address.lower().replace("-", ":")
        for name in addresses
        for each in addresses[name]
        if each.family == psutil.AF_LINK
    }
    links = {name: _Link(up=True, flags="", mac=macs.get(name, "")) for name in addresses}
    with suppress(OSError, RuntimeError):  # a sandbox may forbid it, which must not stop hosting
        for name, stats in psutil.net_if_stats().items():
            up = stats.isup and "loopback" not in stats.flags
            links[name] = _Link(up, stats.flags, macs.get(name, ""))
    return tuple(links.items()), repr(addresses)


class _Sysfs:
    """What Linux says of the devices beneath an interface."""

    def __init__(self, root: Path, routes: str) -> None:
        self._net = root / "sys/class/net"
        names = [path.name for path in self._net.glob("*")]
        self._hardware = {name for name in names if self.has(name, "device")}
        cables = (name for name in names if self._number(name, "iflink") != self._index(name))
        self._first_cable = min(cables, key=self._index, default=None)
        self._default_routes = {
            line.split()[0] for line in routes.splitlines() if line.split()[1] == "00000000"
        }

    def has(self, name: str, entry: str) -> bool:
        return (self._net / name / entry).exists()

    def kind(self, name: str) -> Kind:
        beneath = set(self._beneath(name))
        if self.has(name, "tun_flags"):
            return Kind.TUNNEL
        if beneath & self._hardware or name in self._default_routes:
            return Kind.LAN
        if self._hardware:
            return Kind.INTERNAL
        # In a container, virtual cables stand in for hardware, and the oldest leads outside.
        inner_bridge = self.has(name, "bridge") and self._first_cable not in beneath
        return Kind.INTERNAL if inner_bridge else Kind.LAN

    def age(self, name: str) -> int:
        """Lower is older. An interface with a default route counts as the oldest."""
        return 0 if name in self._default_routes else min(map(self._index, self._beneath(name)))

    def _beneath(self, name: str) -> Iterable[str]:
        """The interface itself, and all that it is built on: a bridge's ports, a VLAN's parent."""
        yield name
        for lower in (self._net / name).glob("lower_*"):
            yield from self._beneath(lower.name.removeprefix("lower_"))

    def _index(self, name: str) -> int:
        return self._number(name, "ifindex")

    def _number(self, name: str, entry: str) -> int:
        return int(_read(self._net / name / entry) or 0)


def _read(path: Path) -> str:
    """An interface can go at any moment."""
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""
