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
    _logged = Signal(object)

    def __init__(self, home: Path, window: QWidget) -> None:
        super().__init__(window)
        self._home = home
        self._window = window
        self._shown = False
        self._logged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        """Errors in slots, and those of the network thread's tasks."""
        usual = sys.excepthook

        def hook(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
            usual(kind, error, at)
            self.note(error)

        sys.excepthook = hook
        catch_background_errors(self.note)

    def note(self, error: BaseException) -> None:
        """Log the error and show the dialog. Any thread may call this."""
        self._logged.emit(log_error(error, self._home))

    def _show(self, log: Path) -> None:
        if not self._shown:  # the same error may come with every frame
            self._shown = True
            title = self.tr("Something went wrong")
            dialog = Dialog(self._window, title, self.tr("Close"), cancel=False)
            text = self.tr("Tableside ran into an error of its own. The details are in {0}.")
            dialog.body.addWidget(label(text.format(log), wrap=True))
            dialog.open()
