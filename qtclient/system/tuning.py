"""Giving freed memory back to the system, which glibc does only when it is asked."""

from contextlib import suppress
from ctypes import CDLL


def trim_heap() -> None:
    with suppress(AttributeError, OSError, TypeError):  # other C libraries have no such call
        CDLL(None).malloc_trim(0)
