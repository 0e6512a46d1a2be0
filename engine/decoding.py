"""Text files, in whichever encoding an editor saved them."""

import json
import re
from array import array
from itertools import accumulate

from engine.errors import BadInput


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            return data.decode("cp1252", "replace")  # what Windows calls ANSI
        raise BadInput(f"not readable as {encoding.upper()} text: {error.reason}") from error


MOST_NESTING = 16

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_UP_OR_DOWN = bytes.maketrans(b"[{]}", array("b", (1, 1, -1, -1)).tobytes())
_ALL_ELSE = bytes(set(range(256)) - set(b'[{]}"'))


def nests_too_deeply(json: bytes) -> bool:
    brackets_and_quotes = _ESCAPE.sub(b"", json).translate(_UP_OR_DOWN, _ALL_ELSE)
    steps = array("b", b"".join(brackets_and_quotes.split(b'"')[::2]))  # those outside strings
    return max(accumulate(steps), default=0) > MOST_NESTING
