"""Giving freed memory back to the system, which glibc does only when it is asked."""

from contextlib import suppress
from ctypes import CDLL
from functools import cache


def trim_heap() -> None:
    with suppress(AttributeError, OSError, TypeError):  # other C libraries have no such call
        _c_library().malloc_trim(0)


@cache  # each CDLL makes a class of its own, which only a full collection frees
def _c_library() -> CDLL:
    return CDLL(None)
