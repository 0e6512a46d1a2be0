"""The parts of the network layer that need no socket."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ifaddr import IP, Adapter

from engine.net import interfaces
from engine.net.address import Endpoint, read_endpoint
from engine.net.discovery.advert import read_advert, write_advert
from engine.net.errors import Malformed
from engine.net.interfaces import own_addresses
from engine.net.transport import codec
from engine.net.transport.handshake import TableInfo
from engine.net.transport.link import LONGEST_BACKLOG, linked
from engine.table.messages import Abandoned
from engine.table.rate_limit import TokenBucket

PIN = "ab" * 32


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 10.0.0.7 ", "10.0.0.7", 27812),
        ("10.0.0.7:4000", "10.0.0.7", 4000),
        ("attic.local", "attic.local", 27812),
        ("fd00::7", "fd00::7", 27812),
        ("[fd00::7]:4000", "fd00::7", 4000),
    ],
)
def test_an_address_as_typed(typed, host, port):
    assert (
        read_endpoint(typed)
        == Endpoint((host,), port)
        == read_endpoint(str(Endpoint((host,), port)))
    )


@pytest.mark.parametrize("typed", ["", "a b", "10.0.0.7:0", "10.0.0.7:70000", "[x]:1", "a/b"])
def test_not_an_address(typed):
    assert read_endpoint(typed) is None


def test_only_addresses_that_other_desktops_might_reach_are_advertised(monkeypatch):
    have = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "wlan0": "10.0.0.7"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in have.items()]
    monkeypatch.setattr(interfaces.ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == ("10.0.0.7", "169.254.1.1")


def test_the_longest_title_fits_an_advert():
    entries = write_advert(TableInfo("id", "🃏" * 128, "skippy", "🃏" * 32, 1, 12, False), PIN, 0)
    assert all(len(f"{key}={value}".encode()) <= 255 for key, value in entries.items())
    sent = {key.encode(): value.encode() for key, value in entries.items()}
    assert read_advert(sent, ["10.0.0.7"], 4000).endpoint == Endpoint(("10.0.0.7",), 4000, PIN)


@given(st.dictionaries(st.sampled_from([b"id", b"pin", b"title"]), st.none() | st.binary()))
def test_nonsense_is_no_advert(entries):
    assert read_advert(entries, ["10.0.0.7"], 4000) is None


@given(st.binary() | st.text(alphabet='[]{}":,\\type').map(str.encode))
def test_nonsense_is_malformed(frame):
    with pytest.raises(Malformed):
        codec.NOTICES.read(frame)


def test_brackets_inside_a_name_are_not_nesting():
    assert codec.REQUESTS.read(b'{"type": "sit", "name": "\\"%s"}' % (b"[" * 30)).name[-1] == "["


def test_an_allowance_refills_with_time():
    now = 0
    bucket = TokenBucket(3, 2, lambda: now)
    assert [bucket.spend() for _ in range(4)] == [True, True, True, False]
    now = 1
    assert [bucket.spend() for _ in range(3)] == [True, True, False]


async def test_a_reader_that_falls_behind_is_cut_off():
    guest, host = linked()
    for _ in range(LONGEST_BACKLOG + 50):
        host.send(Abandoned())
    assert len([notice async for notice in guest]) == LONGEST_BACKLOG
    assert [request async for request in host] == []
