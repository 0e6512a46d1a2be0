"""Where the `tableside` command enters. Qt is imported only for a window."""

import builtins
import gc
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from engine.errors import BadInput
from qtclient.system.helper_process import DECODE, PROBE, helper_command
from qtclient.system.probe import has_display, probe
from qtclient.system.resources import FOLDERS
from qtclient.system.streams import supply_streams


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(20_000)  # starting up makes many objects and next to no garbage
    from engine.cli import commands
    from qtclient.failure import report_failure

    supply_streams()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # worker processes enter here too
    words = sys.argv[1:] if arguments is None else arguments
    if len(words) == 2 and words[0] == PROBE:
        probe(words[1])
    if len(words) == 2 and words[0] == DECODE:
        from qtclient.audio.decoder import decode

        decode(words[1])
    return commands.run(
        words, _open_window, helper_command(PROBE), FOLDERS, partial(report_failure, words)
    )


def _open_window(flags: Namespace) -> int:
    if not has_display():
        raise BadInput("there is no display for a window; `tableside serve` hosts without one")
    with _collector_paused():
        load_pyside()
        from qtclient.app import run

    return run(flags)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Modules live as long as the program, so no collection need look at them, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def load_pyside() -> None:
    """Without its import hook, which reads and keeps the source of every later module.

    The hook serves only `from __feature__ import`, which Tableside does not use.
    """
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import
