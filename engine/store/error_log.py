"""The log of errors that nobody expected."""

import logging
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import Lock

from engine import __version__

LARGEST_LOG = 1_000_000

_writing = Lock()


class _WithoutMessage(logging.Formatter):
    """Only an error's type and traceback: its message might hold a card or a key."""

    def format(self, record: logging.LogRecord) -> str:
        assert record.exc_info
        _, error, frames = record.exc_info
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        lines = f"{when} {__version__} {type(error).__name__}\n", *traceback.format_tb(frames)
        return "".join(lines).rstrip("\n")


class _QuietHandler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """On a full disk, the default would print the error in hand with its message."""


def log_error(error: BaseException, home: Path) -> Path:
    """Append to the log, from any thread, and give its path. One older log is kept."""
    path = home / "errors.log"
    record = logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
    # Opened for each error, since several processes may share a home and rotate the file.
    with _writing, suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        handler = _QuietHandler(path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8")
        with closing(handler):
            handler.setFormatter(_WithoutMessage())
            handler.handle(record)
    return path


def catch_background_errors(report: Callable[[BaseException], object]) -> None:
    """Pass on the errors of asyncio's tasks and callbacks, in place of printing them in full."""

    def divert(record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[1]:
            report(record.exc_info[1])
            return False
        return True

    for name in ("engine.net.tasks", "engine.net.transport.server.sockets", "asyncio"):
        logging.getLogger(name).addFilter(divert)
