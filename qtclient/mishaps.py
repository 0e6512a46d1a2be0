"""An error that nobody expected: it is written to a log, and the player is told where."""

import logging
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from engine import __version__
from qtclient.dialog import Dialog
from qtclient.widgets import label

_LARGEST_LOG = 1_000_000


class Mishaps(QObject):
    _happened = Signal()

    def __init__(self, home: Path, window: QWidget) -> None:
        super().__init__(window)
        self._log = home / "errors.log"
        self._window = window
        self._told = False
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        """Errors in slots, and those of the network thread's tasks."""
        usual = sys.excepthook

        def hook(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
            usual(kind, error, at)
            self.note(error)

        def logged(record: logging.LogRecord) -> bool:
            if record.exc_info and record.exc_info[1]:
                self.note(record.exc_info[1])
            return True

        sys.excepthook = hook
        for name in ("engine.net.tasks", "asyncio"):
            logging.getLogger(name).addFilter(logged)

    def note(self, error: BaseException) -> None:
        """From any thread. Only its kind and place are kept: its message might hold a card."""
        place = "".join(traceback.format_tb(error.__traceback__))
        when = datetime.now().isoformat(" ", "seconds")
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8") as log:
                if log.tell() < _LARGEST_LOG:
                    log.write(f"{when} {__version__} {type(error).__name__}\n{place}")
        self._happened.emit()

    def _tell(self) -> None:
        if not self._told:  # the same error may come with every frame
            self._told = True
            title = self.tr("Something went wrong")
            dialog = Dialog(self._window, title, self.tr("Close"), cancel=False)
            text = self.tr("Tableside ran into an error of its own. The details are in {0}.")
            dialog.body.addWidget(label(text.format(self._log), wrap=True))
            dialog.open()
