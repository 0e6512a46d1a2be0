"""A table's advert as TXT entries."""

from hypothesis import given
from hypothesis import strategies as st

from engine.net.address import Endpoint
from engine.net.discovery.advert import read_advert, write_advert
from engine.net.transport.handshake import TableInfo

PIN = "ab" * 32


def test_the_longest_title_fits_an_advert():
    entries = write_advert(TableInfo("id", "🃏" * 128, "skippy", "🃏" * 32, 1, 12, False), PIN, 0)
    assert all(len(f"{key}={value}".encode()) <= 255 for key, value in entries.items())
    sent = {key.encode(): value.encode() for key, value in entries.items()}
    assert read_advert(sent, ["10.0.0.7"], 4000).endpoint == Endpoint(("10.0.0.7",), 4000, PIN)


@given(st.dictionaries(st.sampled_from([b"id", b"pin", b"title"]), st.none() | st.binary()))
def test_nonsense_is_no_advert(entries):
    assert read_advert(entries, ["10.0.0.7"], 4000) is None
