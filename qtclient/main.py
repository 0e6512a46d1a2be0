"""Where the `tableside` command enters. Qt is imported only for a window."""

import multiprocessing
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from engine.cards.errors import BadInput
from engine.cli import commands


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # in a frozen app, worker processes enter here too
    return commands.run(arguments, _open_window)


def _open_window(flags: Namespace) -> int:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise BadInput("there is no display for a window; `tableside serve` hosts without one")
    from qtclient.app import run

    return run(flags)
