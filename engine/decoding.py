"""Reading what users save: files of limited size, text in any documented encoding, and JSON."""

import errno
import json
import math
import os
import re
from array import array
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from itertools import accumulate
from pathlib import Path

from engine.errors import BadInput

MOST_NESTING = 16

_NARROW = ["utf_8", "cp1252", "latin_1"]  # Windows-1252 leaves five bytes undefined
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_OPENING = 8

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_UP_OR_DOWN = bytes.maketrans(b"[{]}", array("b", (1, 1, -1, -1)).tobytes())
_ALL_ELSE = bytes(set(range(256)) - set(b'[{]}"'))


class TooLarge(BadInput):
    """A file or line is over its format's limit."""


def read_file(path: Path, limit: int) -> bytes:
    """Raises BadInput with the cause. The caller adds the file's name."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        # Windows says "Invalid argument" of a name that no file can have.
        code = errno.ENOENT if error.errno == errno.EINVAL else error.errno
        raise BadInput(os.strerror(code) if code else str(error)) from error
    check_size(data, limit)
    return data


def read_lines(stream: BufferedReader, limit: int) -> Iterator[bytes]:
    """Each JSON line as soon as it ends, in a form that `decode` can read without the others.

    Of a line over the limit, only enough is kept to show that it is.
    """
    # Where a line ends depends on the width of the characters, which JSON's first bytes show.
    encoding = json.detect_encoding(stream.peek(4)[:4])
    # Latin-1 passes single bytes through unchanged.
    source, target = ("latin_1", "latin_1") if "8" in encoding else (encoding, "utf_8")
    text = TextIOWrapper(stream, source, errors="replace")
    while line := text.readline(limit + 1):
        rest = line
        while len(rest) > limit and not rest.endswith("\n"):
            rest = text.readline(limit + 1)
        yield line.encode(target)
    text.detach()


def decode(data: bytes) -> str:
    """The text, without a BOM. Raises BadInput."""
    from charset_normalizer import from_bytes  # slow to import, and a usual launch needs none

    # All bytes must be valid in the encoding, but only the opening is scored. That is syntax in
    # our formats; scoring the rest would take correct UTF-8 with an unusual name for garbled text.
    best = from_bytes(
        data,
        steps=1,
        chunk_size=_OPENING,
        threshold=math.inf,
        # Only wide text has NULs. Nearly any other bytes would pass for Chinese in UTF-16.
        cp_isolation=_WIDE if b"\0" in data else _NARROW,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise BadInput("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(best)


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
        raise TooLarge(f"it may take at most {size}")


def check_json(data: bytes) -> None:
    """Raises BadInput for UTF-8 that no parser should be given."""
    if not data.strip():
        raise BadInput("it is empty")
    if nests_too_deeply(data):
        raise BadInput(f"brackets nest more than {MOST_NESTING} deep")


def nests_too_deeply(data: bytes) -> bool:
    """A parser would run out of stack on such JSON."""
    brackets_and_quotes = _ESCAPE.sub(b"", data).translate(_UP_OR_DOWN, _ALL_ELSE)
    steps = array("b", b"".join(brackets_and_quotes.split(b'"')[::2]))  # those outside strings
    return max(accumulate(steps), default=0) > MOST_NESTING
