"""Addresses as people type them, and which are nearby."""

import pytest

from engine.net.address import Endpoint, is_nearby, read_endpoint
from tests.support.machine import Nic, fake_machine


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


@pytest.mark.parametrize(
    ("nearby", "addresses"),
    [
        (True, "10.0.0.7 169.254.1.1 100.64.0.1 100.127.255.254 fd00::7 fe80::7"),
        (True, "130.0.0.9 2a00:77::9"),  # public, but on this machine's own network
        (False, "100.63.255.255 100.128.0.1 130.0.1.9 2a00:78::9 attic.local"),
    ],
)
def test_which_addresses_are_nearby(monkeypatch, nearby, addresses):
    fake_machine(monkeypatch, {"eth0": Nic("130.0.0.7/24 2a00:77::7/64")})
    assert [each for each in addresses.split() if is_nearby(each) != nearby] == []
