"""The log of errors that nobody expected."""

import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine import __version__

_LARGEST_LOG = 1_000_000


def log_error(error: BaseException, home: Path) -> Path:
    """Only its kind and place are kept: its message might hold a card or a key."""
    path, when = home / "errors.log", datetime.now().isoformat(" ", "seconds")
    place = "".join(traceback.format_tb(error.__traceback__))
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            if log.tell() < _LARGEST_LOG:
                log.write(f"{when} {__version__} {type(error).__name__}\n{place}")
    return path


def catch_background_errors(note: Callable[[BaseException], object]) -> None:
    """Those of asyncio's tasks and callbacks, which would otherwise be printed in full."""

    def unless_caught(record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[1]:
            note(record.exc_info[1])
            return False
        return True

    for name in ("engine.net.tasks", "engine.net.transport.server.sockets", "asyncio"):
        logging.getLogger(name).addFilter(unless_caught)
