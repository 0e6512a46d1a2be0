"""A limit on how deeply JSON may nest, checked before a parser can run out of stack."""

import re
from array import array
from itertools import accumulate

MOST_NESTING = 16

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UP_OR_DOWN = bytes.maketrans(b"[{]}", array("b", (1, 1, -1, -1)).tobytes())
_ALL_ELSE = bytes(set(range(256)) - set(b"[{]}"))


def nests_too_deeply(json: bytes) -> bool:
    steps = array("b", _STRING.sub(b"", json).translate(_UP_OR_DOWN, _ALL_ELSE))
    return max(accumulate(steps), default=0) > MOST_NESTING
