"""Bars for the host about where the game is kept: saving fails, or another version goes on."""

from PySide6.QtWidgets import QApplication, QWidget

from engine.table.text import one_line
from qtclient.play.banners import InfoBar
from qtclient.session.session import TableSession


class UnsavedBar(InfoBar):
    """Once for each spell. The host's panel says it for as long as it lasts."""

    def __init__(self, session: TableSession, table: QWidget) -> None:
        super().__init__(table)
        self._session = session
        self._told = False
        self._close = self.add_button(self.tr("OK"), self.withdraw)

    def show_status(self) -> None:
        unsaved = self._session.unsaved and self._session.host is not None
        if unsaved and not self._told:
            text = self.tr(
                "The host’s disk may be full. Play goes on, and every move is saved as soon as "
                "that works again."
            )
            self.say(self.tr("This game is not being saved"), text, self._close)
        elif self._told and not unsaved:
            self.withdraw()
        self._told = unsaved


class TieBar(InfoBar):
    def __init__(self, session: TableSession, table: QWidget) -> None:
        super().__init__(table)
        self._session = session
        self._choices = (
            self.add_button(self.tr("Play On Here"), self._stay),
            self.add_button(self.tr("Join Them"), self._join, "primary"),
        )
        session.tied.connect(self.show_status)

    def show_status(self) -> None:
        tie = self._session.tie
        if tie is None:
            self.withdraw()
            return
        text = self.tr(
            "{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. "
            "If you join them, your version stays in your lobby."
        )
        text = text.format(one_line(tie.host), tie.theirs, tie.ours)
        self.say(self.tr("This game goes on in two places"), text, *self._choices)
        QApplication.alert(self.window())

    def _stay(self) -> None:
        self._session.note_tie(None)

    def _join(self) -> None:
        self._session.owner.connection.yield_to_rival()
        self._session.note_tie(None)
