"""The standard streams of a program that may have been started with no terminal."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path


def supply_streams() -> None:
    """A Windows program without a terminal has None in their place."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def has_no_error_stream() -> bool:
    return sys.__stderr__ is None


def errors_go_to_a_terminal() -> bool:
    return not has_no_error_stream() and sys.stderr.isatty()


def errors_go_to_a_pipe() -> bool:
    with suppress(OSError, ValueError):
        return stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    return False
