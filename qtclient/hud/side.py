"""The side panel: the table's settings, the log of moves, and the scores."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUis
from engine.presentation.words import Sheet
from engine.table.messages import Sitter
from qtclient.config.settings import Settings
from qtclient.hud.chat import ChatPanel
from qtclient.hud.dock import Dock
from qtclient.hud.host_panel import HostPanel
from qtclient.hud.log_view import LogView
from qtclient.hud.scores import ScoreSheet
from qtclient.session.session import TableSession
from qtclient.widgets.basic import column, frame


class SidePanel(Dock):
    def __init__(
        self, session: TableSession, uis: GameUis, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__("side", translate("SidePanel", "Side Panel"), parent)
        self.host_panel = HostPanel(session, uis, settings)
        self.ui = next(iter(uis.values()))
        self.moves = LogView(self.tr("Moves"), lambda: self.ui)
        self.chat = ChatPanel(session, settings)
        self.scores = ScoreSheet()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.host_panel, self.tr("Table"))
        self.tabs.addTab(self.moves, self.tr("Moves"))
        self.tabs.addTab(self.scores, self.tr("Scores"))
        self.tabs.addTab(self.chat, self.tr("Chat"))
        self.tabs.currentChanged.connect(lambda: self.mark_chat(unread=False))
        self.show_sheet(None, ())
        body = column(self.tabs)
        body.setContentsMargins(14, 0, 12, 12)
        self.setWidget(frame(body))

    def open_chat(self) -> None:
        self.show()
        self.activateWindow()
        self.tabs.setCurrentWidget(self.chat)
        self.chat.entry.setFocus()

    def mark_chat(self, *, unread: bool) -> None:
        looking = self.tabs.currentWidget() is self.chat
        if looking or unread:
            self.tabs.setTabText(
                self.tabs.indexOf(self.chat), self.tr("Chat") + ("" if looking else " •")
            )

    def suggest(self, tab: QWidget) -> None:
        """Brings it to the front, unless the player is chatting or working in another."""
        current = self.tabs.currentWidget()
        if current is not self.chat and not (current is self.moves and self.moves.hasFocus()):
            self.tabs.setCurrentWidget(tab)

    def show_sheet(self, sheet: Sheet | None, players: Sequence[Sitter]) -> None:
        """A new round brings the sheet to the front."""
        before = self.scores.sheet
        if sheet is None:
            self.scores.sheet = None
            if self.tabs.currentWidget() is self.scores:  # or Qt would bring up the chat
                self.tabs.setCurrentWidget(self.moves)
        self.tabs.setTabVisible(self.tabs.indexOf(self.scores), sheet is not None)
        if sheet is not None:
            if before is not None and len(sheet.rounds) > len(before.rounds):
                self.suggest(self.scores)
            self.scores.show_sheet(sheet, players)
