"""An error that nobody expected: it is written to a log, and the player is told where."""

import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.store.error_log import catch_background_errors, log_error
from qtclient.widgets.basic import label
from qtclient.widgets.dialog import Dialog


class ErrorReporter(QObject):
    _happened = Signal(object)

    def __init__(self, home: Path, window: QWidget) -> None:
        super().__init__(window)
        self._home = home
        self._window = window
        self._told = False
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        """Errors in slots, and those of the network thread's tasks."""
        usual = sys.excepthook

        def hook(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
            usual(kind, error, at)
            self.note(error)

        sys.excepthook = hook
        catch_background_errors(self.note)

    def note(self, error: BaseException) -> None:
        """From any thread."""
        self._happened.emit(log_error(error, self._home))

    def _tell(self, log: Path) -> None:
        if not self._told:  # the same error may come with every frame
            self._told = True
            title = self.tr("Something went wrong")
            dialog = Dialog(self._window, title, self.tr("Close"), cancel=False)
            text = self.tr("Tableside ran into an error of its own. The details are in {0}.")
            dialog.body.addWidget(label(text.format(log), wrap=True))
            dialog.open()
