"""An import or export under way. It works in slices, so that the window goes on answering."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from engine.errors import BadInput
from engine.net.hosting.record_files import Transfer
from engine.table.text import one_line
from qtclient.widgets.basic import button, row

_SLICE = 0.05  # seconds


@dataclass
class Outcome:
    copied: int = 0
    known: int = 0
    """Games that were there before."""
    faults: list[str] = field(default_factory=list)
    complete: bool = False
    error: BadInput | None = None


class TransferBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._under_way: tuple[Transfer, Callable[[Outcome], None]] | None = None
        self._outcome = Outcome()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._bar = QProgressBar()
        self._bar.setAccessibleName(self.tr("Progress"))
        self._bar.setTextVisible(False)
        self.setLayout(row(self._bar, button(self.tr("Stop"), self.stop)))
        self.hide()

    def start(self, transfer: Transfer, ended: Callable[[Outcome], None]) -> None:
        self.stop()
        self._under_way, self._outcome = (transfer, ended), Outcome()
        self._bar.setValue(0)
        self._timer.start()
        self.show()

    def stop(self) -> None:
        if self._under_way is not None:
            (transfer, ended), self._under_way = self._under_way, None
            transfer.close()
            self._timer.stop()
            self.hide()
            ended(self._outcome)

    def _work(self) -> None:
        deadline, outcome = monotonic() + _SLICE, self._outcome
        try:
            for progress, copied, fault in self._under_way[0] if self._under_way else ():
                outcome.copied += copied
                outcome.known += not (copied or fault)
                outcome.faults += [one_line(fault)] if fault else []
                if monotonic() > deadline:
                    self._bar.setValue(round(100 * progress))
                    return
            outcome.complete = True
        except BadInput as error:
            outcome.error = error
        self.stop()
