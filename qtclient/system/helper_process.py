"""Starting Tableside again as a helper, for work that may crash or that needs heavy libraries."""

import os
import sys
from typing import NoReturn

PROBE = "--probe"
DECODE = "--decode"


def helper_command(flag: str) -> list[str]:
    """A frozen app is its own interpreter, and takes no options of Python's."""
    if getattr(sys, "frozen", False):
        return [sys.executable, flag]
    return [sys.executable, "-P", "-m", "qtclient", flag]  # -P: nothing from the current folder


def exit_at_once(status: int) -> NoReturn:
    """With no cleaning up. On Windows even `os._exit` unloads drivers, which can hang."""
    if sys.platform == "win32":
        import _winapi

        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), status)
    os._exit(status)
