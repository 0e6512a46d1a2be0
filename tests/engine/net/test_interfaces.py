"""The choice of addresses, on machines that no network namespace can imitate."""

import pytest

from engine.net.interfaces import MOST_ADDRESSES, multicast_addresses, own_addresses
from tests.support.machine import Nic, fake_machine

VPN = Nic("10.8.0.2/24", mac=None, flags="up,pointopoint", sysfs="", default_route=True)
CONTAINERS = {f"net{n}": Nic(f"172.20.{n}.1/24", sysfs="bridge") for n in range(40)}

LINUX = {
    "a bridge over hardware is the LAN": (
        {"wg0": VPN, **CONTAINERS}
        | {"enp1s0": Nic("fe80::1/64", sysfs="device brport")}
        | {"br-lan": Nic("192.168.1.1/24", sysfs="bridge lower_enp1s0")},
        "192.168.1.1 10.8.0.2",
    ),
    "a bridge over a VLAN over hardware too": (
        {"eno1": Nic(), "eno1.7": Nic(sysfs="lower_eno1 brport"), **CONTAINERS}
        | {"virbr7": Nic("10.0.7.2/24", sysfs="bridge lower_eno1.7")},
        "10.0.7.2",
    ),
    "a switch that hides its ports is known by its route": (
        {"eno1": Nic(), **CONTAINERS, "ovs": Nic("10.0.0.7/24", sysfs="", default_route=True)},
        "10.0.0.7",
    ),
    "without a LAN, an internal network may be it": (
        {"eno1": Nic(), "wg0": VPN, "ovs": Nic("10.0.0.7/24", sysfs="")},
        "10.8.0.2 10.0.0.7",
    ),
    "the default route wins, and a router's address beats a self-chosen one": (
        {"eth0": Nic("169.254.1.1/16"), "eth1": Nic("10.1.0.7/24")}
        | {
            "wlan0": Nic("10.0.0.7/24", default_route=True),
            "vboxnet0": Nic("10.9.0.1/24", sysfs=""),
        },
        "10.0.0.7 10.1.0.7 169.254.1.1",
    ),
    "an overlay's tap comes after the LAN": (
        {"zt0": Nic("100.64.0.7/10", sysfs="tun_flags"), "eth0": Nic("10.0.0.7/24")},
        "10.0.0.7 100.64.0.7",
    ),
    "an alias is up with its device": (
        {"eth0": Nic("10.0.0.7/24"), "eth0:1": Nic("10.1.0.7/24")},
        "10.0.0.7 10.1.0.7",
    ),
    "one IPv6 address of many, after IPv4": (
        {"eth0": Nic("fe80::7/64 2a00::7/64 2a00::8/64 fd00::7/64 10.0.0.7/24")},
        "10.0.0.7 fd00::7",
    ),
    "nothing is up": ({"eth0": Nic("10.0.0.7/24", up=False)}, "127.0.0.1"),
}

OTHERS = {
    "Windows with WSL, VirtualBox, a hotspot, VPNs and no cable": (
        {
            "vEthernet (WSL)": Nic("172.29.0.1/20", mac="00-15-5D-01-02-03"),
            "Ethernet 2": Nic("192.168.56.1/24", mac="0A-00-27-00-00-05"),
            "Ethernet": Nic("192.168.0.9/24", up=False),
            "OpenVPN": Nic("10.8.0.6/24", mac="00-FF-11-22-33-44"),
            "Tailscale": Nic("100.64.0.7/32", mac=None),
            "Local Area Connection* 2": Nic("192.168.137.1/24"),
            "Wi-Fi": Nic("192.168.1.23/24"),
        },
        "192.168.1.23 192.168.137.1 10.8.0.6 100.64.0.7",
    ),
    "Windows inside Hyper-V": (
        {"Ethernet": Nic("192.168.1.23/24", mac="00-15-5D-01-02-03"), "VPN": VPN},
        "192.168.1.23 10.8.0.2",
    ),
    "macOS with its idle tunnels": (
        {
            "lo0": Nic("127.0.0.1/8 fe80::1/64", mac=None, flags="up,loopback"),
            "utun0": Nic("fe80::2/64", mac=None, flags="up,pointopoint"),
            "vnic0": Nic("10.211.55.2/24", mac="00:1c:42:00:00:08"),
            "en0": Nic("fe80::7/64 192.168.1.23/24"),
        },
        "192.168.1.23 fe80::7",
    ),
}


@pytest.mark.parametrize(("nics", "wanted"), LINUX.values(), ids=LINUX)
def test_own_addresses_on_linux(monkeypatch, tmp_path, nics, wanted):
    fake_machine(monkeypatch, nics, tmp_path)
    assert own_addresses() == tuple(wanted.split())


@pytest.mark.parametrize(("nics", "wanted"), OTHERS.values(), ids=OTHERS)
def test_own_addresses_elsewhere(monkeypatch, nics, wanted):
    fake_machine(monkeypatch, nics)
    assert own_addresses() == tuple(wanted.split())


def test_an_advert_has_room_for_the_own_addresses(monkeypatch):
    fake_machine(monkeypatch, {f"en{n}": Nic(f"10.{n}.0.7/24") for n in range(12)})
    assert len(own_addresses()) == MOST_ADDRESSES


def test_the_lan_is_among_the_twenty_interfaces_that_a_socket_can_join(monkeypatch, tmp_path):
    fake_machine(monkeypatch, {**CONTAINERS, "eth0": Nic("10.0.0.7/24 fd00::7/64")}, tmp_path)
    joined = multicast_addresses(4)
    assert (len(joined), joined[0], joined[-1]) == (20, "10.0.0.7", "127.0.0.1")
    assert multicast_addresses(6) == ("fd00::7",)


def test_where_the_state_may_not_be_read_every_interface_counts_as_up(monkeypatch):
    def forbidden():
        raise PermissionError

    fake_machine(monkeypatch, {"en0": Nic("10.0.0.7/24")})
    monkeypatch.setattr("psutil.net_if_stats", forbidden)
    assert own_addresses() == ("10.0.0.7",)


def test_a_changed_address_is_noticed(monkeypatch):
    for address in ("10.0.0.7", "10.0.0.8"):
        fake_machine(monkeypatch, {"en0": Nic(f"{address}/24")})
        assert own_addresses() == (address,)
