"""Bytes as editors and pipes deliver them."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.decoding import check_json, decode, read_file, read_lines
from engine.errors import BadInput

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = bytes(range(0x20, 0x100)).decode("cp1252", "ignore")
FIELDS = "version", "about", "game", "position", "options", "moves", "expect", "title", "deal"
JSON_OPENINGS = [
    f'{{{space}"{field}"{colon}"'
    for field in FIELDS
    for space in ("", " ", "\n", "\n ", "\n  ", "\r\n  ", "\n\t", "\r\n\t", "\n    ", "\r\n    ")
    for colon in (":", ": ")
]
OPENINGS = [*JSON_OPENINGS, "[General]\nname=", "[General]\r\nname=", "[rules]\nskyjo="]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_each_documented_encoding_is_read_however_a_file_opens(encoding):
    for text in (f'{opening}Zoë “–2 €”"}}{end}' for opening in OPENINGS for end in ("", "\n")):
        assert decode(text.encode(encoding)) == text


@given(
    st.sampled_from(OPENINGS),
    st.text().filter(lambda name: "\0" not in name),
    st.sampled_from(UNICODE[:3]),
)
def test_no_name_is_odd_enough_to_garble_unicode(opening, name, encoding):
    text = f'{opening}Ada {name}"}}'
    assert decode(text.encode(encoding)) == text


@given(st.sampled_from(OPENINGS), st.text(WESTERN))
def test_any_western_text_is_read_from_windows_1252(opening, name):
    text = f'{opening}Zoë {name}"}}'
    assert decode(text.encode("cp1252")) == text


def test_a_byte_that_windows_1252_lacks_costs_no_other_character():
    assert decode(b'{"about": "Zo\xeb \x81"}') == '{"about": "Zoë \x81"}'


def test_text_that_is_cut_off_inside_a_character_is_refused():
    with pytest.raises(BadInput, match="not text in UTF-8, UTF-16 or Windows-1252"):
        decode('{"about": 1}'.encode("utf-16")[:-1])


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_line_is_given_before_the_next_is_written(encoding):
    # In UTF-16, one byte of 上 is a line feed.
    abouts = ["plain", "Zoë –2", "plain" if encoding == "cp1252" else "上"]
    reading, writing = os.pipe()
    with (
        os.fdopen(reading, "rb") as stream,
        os.fdopen(writing, "w", -1, encoding, newline="") as pipe,
    ):
        lines = read_lines(stream, 100)
        for about in abouts:
            print(f'{{"about": "{about}"}}', end="\r\n", file=pipe, flush=True)
            assert json.loads(decode(next(lines))) == {"about": about}


def test_a_line_over_the_limit_is_cut_and_the_next_is_whole(tmp_path):
    (path := tmp_path / "lines").write_bytes(b"x" * 35 + b"\n{}\n")
    with path.open("rb") as stream:
        assert list(read_lines(stream, 10)) == [b"x" * 11, b"{}\n"]


def test_a_file_is_read_up_to_its_limit(tmp_path):
    (path := tmp_path / "file").write_bytes(bytes(2048))
    assert read_file(path, 2048) == bytes(2048)
    with pytest.raises(BadInput, match="at most 1 kB"):
        read_file(path, 1024)
    with pytest.raises(BadInput, match="No such file"):
        read_file(tmp_path / "missing", 1024)


@pytest.mark.parametrize(("data", "cause"), [(b" \n", "empty"), (b"[" * 17, "more than 16 deep")])
def test_json_that_no_parser_should_get(data, cause):
    with pytest.raises(BadInput, match=cause):
        check_json(data)
