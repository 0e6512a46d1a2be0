"""Tables on machines with bridges, tunnels, dead links or only IPv6, and what the doctor says."""

import json
import sys

import pytest

from tests.support.lan import TABLESIDE, eventually

# A tunnel has a carrier only while a program holds it open.
HOLD_TUNNEL = """
import fcntl, os, signal, struct
TUNSETIFF, IFF_TUN = 0x400454CA, 1
fcntl.ioctl(os.open("/dev/net/tun", os.O_RDWR), TUNSETIFF, struct.pack("16sH", b"office", IFF_TUN))
print(flush=True)
signal.pause()
"""
DIAGNOSE = """
import asyncio, json
from engine.doctor.network import check_network
from engine.doctor.tables import check_multicast, check_tables
async def findings():
    return [check_network(), *await asyncio.gather(check_multicast(), check_tables())]
print(json.dumps([[f.fact.key, *f.fact.values] for f in asyncio.run(findings())]))
"""
OWN_ADDRESSES = "from engine.net.interfaces import own_addresses; print(*own_addresses())"


def ip(lan, host, *commands):
    (batch := lan.folder / "ip.batch").write_text("\n".join(commands) + "\n")
    done = lan.run(host, "ip", "-batch", batch)
    assert done.returncode == 0, done.stderr


def add_container_bridges(lan, host, count):
    """Each has a running container's link as its port."""
    for_each = (
        "link add net{0} type bridge",
        "link add port{0} master net{0} type veth peer name inside{0}",
        "link set inside{0} addrgenmode none",
        "addr add 172.20.{0}.1/24 dev net{0}",
        *(f"link set {name}{{0}} up" for name in ("net", "port", "inside")),
    )
    ip(lan, host, *(command.format(n) for n in range(count) for command in for_each))


def add_tunnel(lan, host, address):
    lan.start(host, sys.executable, "-c", HOLD_TUNNEL).stdout.readline()
    ip(lan, host, f"addr add {address} dev office", "link set office up")


def diagnosis(lan, host):
    return json.loads(lan.run(host, sys.executable, "-c", DIAGNOSE).stdout)


def own_addresses(lan, host):
    return lan.run(host, sys.executable, "-c", OWN_ADDRESSES).stdout.split()


def is_seated(lan, host, table):
    bot = lan.start(host, *TABLESIDE, "bot", table, "--json")
    return json.loads(bot.stdout.readline() or "{}").get("event") == "seated"


def test_a_lan_on_a_bridge_beside_a_vpn_and_dozens_of_container_bridges(lan):
    lan.up(2)
    add_tunnel(lan, 1, "10.8.0.2/24")
    for host in (1, 2):
        add_container_bridges(lan, host, 40)
    bridge = "link add br-lan type bridge", "link set eth0 master br-lan", "link set br-lan up"
    ip(lan, 1, "addr flush dev eth0", *bridge, "addr add 10.77.0.1/24 dev br-lan")
    lan.serve(1, "--title", "Attic")

    assert [table["address"] for table in lan.tables(2)] == ["10.77.0.1"]
    assert diagnosis(lan, 1) == [["vpn", "10.77.0.1, 10.8.0.2"], ["heard"], ["only_here", 1]]


@pytest.mark.full
def test_dozens_of_container_bridges_hide_no_table_at_any_start(lan):
    lan.up(2)
    for host in (1, 2):
        add_container_bridges(lan, host, 60)
    for _ in range(5):
        table = lan.serve(1, "--title", "Attic")
        assert [table["address"] for table in lan.tables(2)] == ["10.77.0.1"]
        assert diagnosis(lan, 2) == [["address", "10.77.0.2"], ["heard"], ["answering", 1, 1]]
        table.terminate()
        table.wait()


@pytest.mark.parametrize("prefix", ["fd77::", pytest.param("fe80::", marks=pytest.mark.full)])
def test_a_lan_with_only_ipv6(lan, prefix):
    lan.up(2)
    for host in (1, 2):
        ip(lan, host, "addr flush dev eth0", f"addr add {prefix}{host}/64 dev eth0 nodad")
    lan.serve(1, "--title", "Attic")

    network = ["no_router" if prefix == "fe80::" else "address", f"{prefix}2"]
    assert diagnosis(lan, 2) == [network, ["heard"], ["answering", 1, 1]]
    assert is_seated(lan, 2, "Attic")
    assert is_seated(lan, 2, f"{prefix}1")


@pytest.mark.full
def test_a_desktop_with_only_ipv6_and_one_with_both_find_each_other(lan):
    lan.up(2)
    ip(lan, 1, "addr add fd77::1/64 dev eth0 nodad")
    ip(lan, 2, "addr flush dev eth0", "addr add fd77::2/64 dev eth0")  # unusable for a second
    lan.serve(2, "--title", "Cellar")
    lan.serve(1, "--title", "Attic")
    for host in (1, 2):
        eventually(lambda host=host: [t["title"] for t in lan.tables(host)] == ["Attic", "Cellar"])


def test_the_address_of_an_unplugged_cable_is_left_out(lan):
    lan.up(1)
    wifi = "link add wlan0 type veth peer name air", "link set wlan0 up", "link set air up"
    ip(lan, 1, "link del eth0", "link add eth0 type veth peer name plug", "link set eth0 up", *wifi)
    ip(lan, 1, "addr add 10.66.0.1/24 dev eth0", "addr add 10.77.0.1/24 dev wlan0")

    assert [address for address in own_addresses(lan, 1) if "." in address] == ["10.77.0.1"]
    ip(lan, 1, "link set air down")
    eventually(lambda: own_addresses(lan, 1) == ["127.0.0.1"], seconds=5)


@pytest.mark.full
@pytest.mark.parametrize(
    "prefix", ["100.64.0.{}/10", "fd77::{}/64", "2a00:77::{}/64", "fe80::{}/64"]
)
def test_without_multicast_heirs_are_found_at_their_addresses(lan, prefix):
    lan.up(3)
    no_mdns = "chain in { type filter hook input priority 0; udp dport 5353 drop; }"
    for host in (1, 2, 3):
        nodad = " nodad" * (":" in prefix)
        ip(lan, host, "addr flush dev eth0", f"addr add {prefix.format(host)} dev eth0{nodad}")
        assert lan.run(host, "nft", f"table inet wall {{ {no_mdns}; }}").returncode == 0
    table = lan.serve(1, "--start-at", 2)
    address = prefix.format(1).partition("/")[0]
    bot = *TABLESIDE, "bot", address, "--take-over", "--json", "--pace", 0.2
    bots = [lan.start(host, *bot, "--name", f"Bot {host}") for host in (2, 3)]
    for process in bots:
        next(line for line in process.stdout if json.loads(line)["event"] == "move")

    table.kill()

    for process in bots:
        assert any(json.loads(line)["event"] == "redealt" for line in process.stdout)
