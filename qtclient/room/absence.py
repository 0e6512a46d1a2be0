"""The notice that the table is waiting for someone, where the host decides for how long."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QWidget

from engine.table.absences import GRACE
from engine.table.messages import Pause, Roster, Sitter, WaitFor
from qtclient.party import Party
from qtclient.room.notices import Notice
from qtclient.scene import timing

_LONGEST_WAIT = 3600
_BEFORE_STRANDED = 1.5  # the guests of a table that has just opened again need a moment


class Absence(Notice):
    """It shows whoever has the least time left."""

    def __init__(self, party: Party, table: QWidget) -> None:
        super().__init__(table)
        self._party = party
        self._absent: Sitter | None = None
        self._deadline = QDeadlineTimer()
        self._choices = (
            self.add_button(self.tr("Wait Longer"), lambda: self._wait(self._left() + GRACE)),
            self.add_button(self.tr("Let a Bot Play"), lambda: self._wait(0)),
        )
        self._go_on = self.add_button(
            self.tr("Play On without Them"), lambda: party.ask_as_host(Pause(False))
        )
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)
        self._stranded = QTimer(self, interval=timing.ms(_BEFORE_STRANDED), singleShot=True)
        self._stranded.timeout.connect(self._tell_stranded)

    def show_roster(self, roster: Roster | None) -> None:
        """None while there is no connection to the table."""
        waits = roster.waits if roster else {}
        stool = min(waits, key=waits.__getitem__, default=None)
        self._absent = None if roster is None or stool is None else roster.sitter(stool)
        self._ticking.stop()
        if roster is not None and roster.stranded:
            self._stranded.start()
            return
        self._stranded.stop()
        if self._absent is None:
            self.withdraw()
        else:
            self._deadline = QDeadlineTimer(timing.ms(waits[self._absent.stool]))
            self._ticking.start()
            self._tick()

    def _left(self) -> int:
        return ceil(max(0, self._deadline.remainingTime()) / 1000)

    def _tick(self) -> None:
        if self._absent is not None:
            text = self.tr("Waiting for {0}. A bot stands in after %n s.", "", self._left())
            self.say("", text.format(self._absent.name), *self._for_the_host(*self._choices))

    def _tell_stranded(self) -> None:
        text = self.tr(
            "The game is paused until one of them is back. If they are all still there, "
            "check this computer’s own network."
        )
        self.say(self.tr("No guest is connected"), text, *self._for_the_host(self._go_on))

    def _for_the_host(self, *buttons: QWidget) -> tuple[QWidget, ...]:
        return () if self._party.host is None else buttons

    def _wait(self, seconds: float) -> None:
        if self._absent is not None and self._party.host is not None:
            self._party.host.send(WaitFor(self._absent.stool, min(seconds, _LONGEST_WAIT)))
