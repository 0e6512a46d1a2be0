"""Telling why a command failed, in a place where whoever started it will see it."""

import sys
from collections.abc import Sequence

from engine.cli import commands
from engine.cli.output import complain
from engine.store.error_log import log_error
from engine.store.paths import home
from qtclient.system import streams
from qtclient.system.probe import has_display


def report_failure(words: Sequence[str], cause: str) -> None:
    complain(cause)
    if has_display() and not _is_read(words):
        try:
            from qtclient.shell.start_failure import show_start_failure

            show_start_failure(cause, replay=commands.command_of(words) == "replay")
        except Exception as error:  # what stopped the window may stop this too
            log_error(error, home())
            _show_without_qt(cause)


def _is_read(words: Sequence[str]) -> bool:
    """Whether a person or a script reads standard error. A desktop sends it to a log."""
    if streams.has_no_error_stream():
        return False
    by_a_script = streams.errors_go_to_a_pipe() and not commands.is_from_a_launcher(words)
    return streams.errors_go_to_a_terminal() or by_a_script or not commands.opens_window(words)


def _show_without_qt(cause: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, cause, "Tableside", error_icon)
