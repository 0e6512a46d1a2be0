"""A limit on how deeply JSON may nest, checked before a parser can run out of stack."""

import re

MOST_NESTING = 16

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")


def nests_too_deeply(json: bytes) -> bool:
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub(b"", json)):
        depth += 1 if bracket in b"[{" else -1
        if depth > MOST_NESTING:
            return True
    return False
