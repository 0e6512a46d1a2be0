"""Bars above the table: waiting for a player, and a lost host."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QWidget

from engine.cards.model import Reason
from engine.presentation.reasons import sentence
from engine.table.disconnects import GRACE
from engine.table.messages import Pause, Roster, Sitter, WaitFor
from engine.table.text import one_line
from qtclient.art.theme import scaled
from qtclient.scene import timing
from qtclient.session.session import TableSession
from qtclient.widgets.basic import announce, button, column, label, row

_BUTTONS_BELOW_FROM = 150  # per cent of text size


class InfoBar(QFrame):
    """A few words, and buttons for what can be done about them."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setProperty("kind", "notice")
        self.heading = label(kind="heading", wrap=True)
        self.text = label(wrap=True)
        self._buttons = row()
        words = column(self.heading, self.text, spacing=0)
        bar = row(words, self._buttons, spacing=12)
        bar.setStretch(0, 1)
        bar.setContentsMargins(14, 6, 8, 6)
        if scaled(100) >= _BUTTONS_BELOW_FROM:
            bar.setDirection(QBoxLayout.Direction.TopToBottom)
        self.setLayout(bar)
        self.hide()

    def add_button(self, text: str, clicked: Callable[[], object], kind: str = "") -> QWidget:
        self._buttons.addWidget(added := button(text, clicked, kind))
        return added

    def say(self, heading: str, text: str, *offered: QWidget) -> None:
        if heading and (self.isHidden() or heading != self.heading.text()):
            announce(self, f"{heading}. {text}")
        self.heading.setText(heading)
        self.heading.setVisible(bool(heading))
        self.text.setText(text)
        for index in range(self._buttons.count()):
            if (item := self._buttons.itemAt(index)) and (each := item.widget()):
                each.setVisible(each in offered)
        self.show()

    def withdraw(self) -> None:
        self.hide()


_LONGEST_WAIT = 3600
_BEFORE_STRANDED = 1.5  # the guests of a table that has just opened again need a moment


class WaitingBar(InfoBar):
    """It shows whoever has the least time left."""

    def __init__(self, session: TableSession, table: QWidget) -> None:
        super().__init__(table)
        self._session = session
        self._absent: Sitter | None = None
        self._deadline = QDeadlineTimer()
        self._choices = (
            self.add_button(self.tr("Wait Longer"), lambda: self._wait(self._left() + GRACE)),
            self.add_button(self.tr("Let a Bot Play"), lambda: self._wait(0)),
        )
        self._go_on = self.add_button(
            self.tr("Play On without Them"), lambda: session.ask_as_host(Pause(False))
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
        return () if self._session.host is None else buttons

    def _wait(self, seconds: float) -> None:
        if self._absent is not None and self._session.host is not None:
            self._session.host.send(WaitFor(self._absent.stool, min(seconds, _LONGEST_WAIT)))


_READING_TIME = 12.0


class HostLostBar(InfoBar):
    def __init__(self, session: TableSession, table: QWidget) -> None:
        super().__init__(table)
        self._session = session
        carry_on = session.owner.connection.carry_on
        self.accept = self.add_button(
            self.tr("Carry On Here"), partial(carry_on, alone=False), "primary"
        )
        self.confirm = self.add_button(self.tr("Carry On Alone"), partial(carry_on, alone=True))
        self.insist = self.add_button(self.tr("Carry On Anyway"), partial(carry_on, alone=True))
        self._close = self.add_button(self.tr("OK"), self.withdraw)
        self._read = QTimer(self, interval=timing.ms(_READING_TIME), singleShot=True)
        self._read.timeout.connect(self.withdraw)

    def show_status(self) -> None:
        self._read.stop()
        news, gone = self._session.owner.guest.recovery, self.tr("The host is gone")
        match news:
            case None:
                self.withdraw()
            case Reason("host_gone"):
                text = self.tr(
                    "Wait for them, or host the game on this computer. The others then follow by "
                    "themselves and keep their hands. All other hidden cards are dealt afresh."
                )
                if self._session.roster is not None and not self._session.roster.playing:
                    text = self.tr("Host the table on this computer, and the others follow.")
                self.say(gone, text, self.accept)
                QApplication.alert(self.window())
            case Reason("gathering", (here, needed)):
                text = self.tr("Desktops here so far: {0}. It takes {1} to go on.")
                self.say(self.tr("Gathering the others…"), text.format(here, needed))
            case Reason("alone"):
                text = self.tr(
                    "It may be your own Wi-Fi that is down, while the game goes on without you. "
                    "If you carry on alone, bots play for everyone else until they join you."
                )
                self.say(self.tr("Nobody else can be reached"), text, self.confirm)
            case Reason("minority", (here, desktops)):
                text = self.tr(
                    "Only {0} of {1} desktops are here. The others may be playing on without you. "
                    "If you carry on, bots play for them until they join you."
                )
                heading = self.tr("Too few can be reached")
                self.say(heading, text.format(here, desktops), self.insist)
            case Reason("following", (name,)):
                text = self.tr("{0} is carrying the game on. You follow by yourself.")
                self.say(gone, text.format(one_line(str(name))))
            case Reason("behind"):
                text = self.tr("The others saw more of the game, so one of them must carry it on.")
                self.say(gone, text)
            case _:
                self.say(gone, sentence(news), self.accept)

    def tell_of_redeal(self) -> str:
        """Once for each take-over. Gives a line for the log."""
        begin = self._session.owner.guest.begin
        if begin is None or begin.redeal is None or begin.redeal == self._session.redeal:
            return ""
        self._session.redeal = begin.redeal
        if heir := self._session.owner.guest.heir:
            heading = self.tr("{0} hosts the game now").format(heir.name)
        else:
            heading = self.tr("The game goes on from move {0}").format(begin.redeal.number)
        text = self.tr(
            "Face-up cards, scores and the hands that were brought along are as they were. "
            "All other hidden cards were dealt afresh."
        )
        self.say(heading, text, self._close)
        self._read.start()
        return f"{heading}. {text}"
