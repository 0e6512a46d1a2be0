"""The host's actions that shape the evening: head starts, pairs, latecomers and ending a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from engine.presentation.game_ui import GameUi
from engine.presentation.host_choices import (
    HeadStarts,
    abandon_text,
    head_starts,
    pairs,
    seats_to_give,
)
from engine.table import messages as m
from qtclient.config.settings import Settings
from qtclient.play.finish_early import ask_to_finish_early, can_finish_early, offer_finish_early
from qtclient.play.head_start_dialog import HeadStartDialog
from qtclient.play.latecomer_bar import ask_to_give_seat
from qtclient.play.pairs_dialog import PairsDialog
from qtclient.session.session import TableSession
from qtclient.widgets.basic import label, make_action
from qtclient.widgets.dialog import Dialog


class HostActions(QObject):
    def __init__(self, session: TableSession, settings: Settings, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._uis = session.owner.connection.uis
        self._settings = settings
        self._page = page
        action: Callable[..., QAction] = partial(make_action, self)
        self.head_starts = action("head_starts", self.tr("Head Starts…"), self._give_head_starts)
        self.pairs = action("pairs", self.tr("Pairs…"), self._pair)
        give_seat = partial(ask_to_give_seat, page, session)
        self.give_seat = action("give_seat", self.tr("Give a Seat…"), give_seat)
        finish_early = partial(ask_to_finish_early, page, session)
        self.finish_early = action("finish_early", self.tr("Finish Early…"), finish_early)
        self.abandon = action("abandon", self.tr("Abandon Game…"), self._ask_to_abandon)

    def show(self, roster: m.Roster) -> None:
        hosting, ui = self._session.host is not None, self._uis[roster.game]
        self.head_starts.setEnabled(hosting and head_starts(roster, ui, roster.rules) is not None)
        self.pairs.setEnabled(hosting and bool(pairs(roster, ui)))
        self.give_seat.setEnabled(hosting and bool(seats_to_give(roster)))
        self.finish_early.setEnabled(can_finish_early(self._session))
        self.abandon.setEnabled(hosting and roster.playing)

    def _give_head_starts(self) -> None:
        if (roster := self._session.roster) is None:
            return
        games: dict[GameUi, HeadStarts] = {}
        for name, ui in self._uis.items():
            rules = roster.rules if name == roster.game else self._settings.rules(ui.game)
            if given := head_starts(roster, ui, rules):
                games[ui] = given
        if games:
            HeadStartDialog(self._page, self._session, games).open()

    def _pair(self) -> None:
        if (roster := self._session.roster) is not None:
            PairsDialog(self._page, self._session, self._uis[roster.game]).open()

    def _ask_to_abandon(self) -> None:
        dialog = Dialog(self._page, self.tr("Abandon this game?"), self.tr("Abandon Game"))
        dialog.body.addWidget(label(abandon_text(), wrap=True))
        dialog.setAccessibleDescription(abandon_text())
        offer_finish_early(dialog, self._page, self._session)
        dialog.accepted.connect(partial(self._session.ask_as_host, m.Abandon()))
        if dialog.no is not None:
            dialog.no.setDefault(True)
            dialog.no.setFocus()
        dialog.open()
