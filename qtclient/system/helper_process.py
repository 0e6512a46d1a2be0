"""Starting Tableside again as a helper, for work that may crash or that needs heavy libraries."""

import sys

PROBE = "--probe"
DECODE = "--decode"


def helper_command(flag: str) -> list[str]:
    """A frozen app is its own interpreter, and takes no options of Python's."""
    if getattr(sys, "frozen", False):
        return [sys.executable, flag]
    return [sys.executable, "-P", "-m", "qtclient", flag]  # -P: nothing from the current folder
