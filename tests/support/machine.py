"""A made-up machine's interfaces, as ifaddr, psutil and Linux's sysfs would describe them."""

from dataclasses import dataclass
from ipaddress import ip_interface
from types import SimpleNamespace

import psutil
from ifaddr import IP, Adapter


@dataclass
class Nic:
    addresses: str = ""
    up: bool = True
    mac: str | None = "3c:7c:3f:00:00:01"
    flags: str = ""
    sysfs: str = "device"
    """The entries of its folder, such as `bridge lower_eth0`."""
    default_route: bool = False


def fake_machine(monkeypatch, nics, linux_root=None):
    """The interfaces are numbered in order. Without `linux_root`, it is Windows or macOS."""
    adapters, stats, macs, routes = [], {}, {}, ""
    for index, (name, nic) in enumerate(nics.items(), 2):
        ips = [
            IP(str(each.ip) if each.version == 4 else (str(each.ip), 0, 0), prefix, name)
            for each in map(ip_interface, nic.addresses.split())
            for prefix in [each.network.prefixlen]
        ]
        adapters.append(Adapter(name if linux_root else f"{{GUID-{index}}}", name, ips, index))
        if ":" in name:  # an alias, which only ifaddr lists
            continue
        stats[name] = SimpleNamespace(isup=nic.up, flags=nic.flags)
        macs[name] = [SimpleNamespace(family=psutil.AF_LINK, address=nic.mac)] if nic.mac else []
        macs[name] += (SimpleNamespace(family=None, address=ip.ip) for ip in ips)
        routes += f"{name}\t00000000\t0100000A\n" * nic.default_route
        if linux_root:
            (folder := linux_root / "sys/class/net" / name).mkdir(parents=True)
            for entry in ("ifindex", "iflink", *nic.sysfs.split()):
                (folder / entry).write_text(f"{index}\n")
    if linux_root:
        (linux_root / "proc/net").mkdir(parents=True)
        (linux_root / "proc/net/route").write_text(routes)
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("psutil.net_if_stats", lambda: stats)
    monkeypatch.setattr("psutil.net_if_addrs", lambda: macs)
    monkeypatch.setattr("engine.net.interfaces._is_ready", lambda *_: True)
    monkeypatch.setattr("engine.net.interfaces._LINUX_ROOT", linux_root)
