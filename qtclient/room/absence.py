"""The notice that the table is waiting for someone, where the host decides for how long."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from engine.table.messages import Roster, Sitter, WaitFor
from engine.table.table import GRACE
from qtclient.party import Party
from qtclient.scene import timing
from qtclient.widgets import button, column, label, row

_LONGEST_WAIT = 3600


class Absence(QFrame):
    """It shows whoever has the least time left."""

    def __init__(self, party: Party, table: QWidget) -> None:
        super().__init__(table)
        self.setProperty("kind", "notice")
        self._party = party
        self._table = table
        self._absent: Sitter | None = None
        self._deadline = QDeadlineTimer()
        self.text = label()
        self._buttons = (
            button(self.tr("Wait Longer"), lambda: self._wait(self._left() + GRACE)),
            button(self.tr("Let a Bot Play"), lambda: self._wait(0)),
        )
        self.setLayout(column(self.text, row(*self._buttons), margin=10))
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)
        self.hide()

    def show_roster(self, roster: Roster) -> None:
        stool = min(roster.waits, key=roster.waits.__getitem__, default=None)
        self._absent = None if stool is None else roster.sitter(stool)
        self.setVisible(self._absent is not None)
        if stool is None:
            self._ticking.stop()
            return
        for each in self._buttons:
            each.setVisible(self._party.host is not None)
        self._deadline = QDeadlineTimer(timing.ms(roster.waits[stool]))
        self._ticking.start()
        self._tick()

    def _left(self) -> int:
        return ceil(max(0, self._deadline.remainingTime()) / 1000)

    def _tick(self) -> None:
        if self._absent is not None:
            text = self.tr("Waiting for {0}. A bot stands in after %n s.", "", self._left())
            self.text.setText(text.format(self._absent.name))
            self.adjustSize()
            self.move((self._table.width() - self.width()) // 2, 20)
            self.raise_()

    def _wait(self, seconds: float) -> None:
        if self._absent is not None and self._party.host is not None:
            self._party.host.send(WaitFor(self._absent.stool, min(seconds, _LONGEST_WAIT)))
