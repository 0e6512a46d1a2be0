"""The one window. It shows the lobby, a table or a replay.

Only what the lobby needs is imported at the top, so that it is on the screen at once.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.presentation.game_ui import GameUis
from engine.presentation.reasons import sentence
from engine.presentation.screen import News
from qtclient.audio.sounds import Sounds
from qtclient.config.settings import Settings
from qtclient.lobby.lobby import Lobby
from qtclient.shell.appearance import APPEARANCE, apply_appearance
from qtclient.shell.menus import Pages, WindowCommands, fill_menus
from qtclient.widgets.basic import action_button, frame, label, row, set_kind

if TYPE_CHECKING:
    from engine.table.replay import Replay
    from qtclient.play.page import TablePage
    from qtclient.play.under_way import UnderWay
    from qtclient.player.menu import PlayerMenu
    from qtclient.replay.page import ReplayPage
    from qtclient.session.session import LocalPlayer, TableSession
    from qtclient.shell.navigation import Navigator

_FIRST_SIZE = QSize(1366, 860)


class MainWindow(QMainWindow):
    def __init__(self, uis: GameUis, settings: Settings) -> None:
        apply_appearance(settings)
        super().__init__()
        self.uis = uis
        self.games = {name: ui.game for name, ui in uis.items()}
        self.settings = settings
        self.sounds = Sounds(settings, self)
        self.table_page: TablePage | None = None
        self.replay_page: ReplayPage | None = None
        self._navigator: Navigator | None = None
        self._untold: list[Reason] = []
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self._brief = label(kind="muted")
        self._brief.setContentsMargins(0, 4, 12, 4)
        self._corner = frame(row(self._brief, spacing=0))
        self._invite: QWidget | None = None
        self._filled_screen = False  # for a big screen, and so to be undone after it
        self.lobby = self._new_lobby()
        settings.changed.connect(self._preference_changed, Qt.ConnectionType.QueuedConnection)
        settings.troubled.connect(self.complain)
        self._take_place()
        self._show_page(self.lobby)
        if settings.damage is not None:
            self.complain(settings.damage)

    @property
    def navigator(self) -> "Navigator":
        from qtclient.shell.navigation import Navigator

        if self._navigator is None:
            self._navigator = Navigator(self.uis, self.settings, self.lobby, self)
            self._navigator.arrived.connect(self.show_table)
            self._navigator.leaving.connect(self.show_lobby)
            self._navigator.troubled.connect(self.complain)
        return self._navigator

    @property
    def session(self) -> "TableSession | None":
        return self._navigator.session if self._navigator else None

    def shut_down(self) -> None:
        """Stop the network thread, before the app ends."""
        if self._navigator is not None:
            self._navigator.network.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._filled_screen:
            self.settings.keep("window", self.saveGeometry())
        if self._navigator is not None and not self._navigator.end_all(self.close):
            event.ignore()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def complain(self, reason: Reason) -> None:
        if self.table_page is not None:
            self.table_page.event_log.tell([News(sentence(reason), banner=True)])
        elif self.replay_page is not None:
            self.replay_page.scene.say(sentence(reason), refusal=True)
        else:
            self.lobby.say(sentence(reason), trouble=True)
            if self.session is not None or reason is self.settings.damage:
                self._untold.append(reason)

    # Pages

    def show_lobby(self) -> None:
        self._offer_invitation(None)
        if self._filled_screen and self.isFullScreen():
            self.toggle_full_screen()
        self._filled_screen = False
        if self.replay_page is not None:
            self._pages.removeWidget(self.replay_page)
            self.replay_page.deleteLater()
        if self.table_page is not None:
            self.table_page.close_down()
            self._pages.removeWidget(self.table_page)
        self.table_page = self.replay_page = None
        self._untold = [reason for reason in self._untold if reason is self.settings.damage]
        self._show_page(self.lobby)

    def show_table(self, session: "TableSession") -> "TablePage":
        from qtclient.play.page import TablePage

        self.table_page = TablePage(session, self.uis, self.settings, self.sounds, self._pages)
        self.table_page.retitled.connect(self._retitle)
        self.table_page.table_actions.player_menu.connect(self.open_player_menu)
        self._show_page(self.table_page)
        self._offer_invitation(self.table_page.table_actions.invite)
        if session.big_screen and not self.isFullScreen():
            self._filled_screen = True
            self.toggle_full_screen()
        self.table_page.open_up()
        for reason in self._untold:  # after a first deal, which clears the log
            QTimer.singleShot(500, self.table_page, partial(self.complain, reason))
        self._untold.clear()
        QTimer.singleShot(0, self.sounds, self.sounds.prepare)
        return self.table_page

    def watch(self, replay: "Replay") -> None:
        if self.navigator.end_all(partial(self.watch, replay)):
            self._show_replay(replay).controller.from_the_deal()

    def watch_file(self, path: Path) -> None:
        from engine.table.replay import load_replay

        try:
            self.watch(load_replay(path, self.games))
        except BadInput as error:
            self.complain(Reason("unreadable_record", (str(error),)))

    # Dialogs

    def open_player_menu(self, local: "LocalPlayer | None" = None) -> "PlayerMenu":
        from qtclient.player.instructions import Instructions
        from qtclient.player.menu import PlayerMenu

        session = self.session if self.table_page else None
        instructions = Instructions(
            self.uis, self.table_page.controller.viewer.ui if self.table_page else self.lobby.ui
        )
        local = local or (session.shown if session else None)
        menu = PlayerMenu(self, session, local, instructions, self.settings, self.sounds)
        menu.open()
        return menu

    def show_instructions(self) -> None:
        menu = self.open_player_menu()
        menu.tabs.setCurrentWidget(menu.instructions)

    def show_history(self) -> None:
        from qtclient.history.dialog import HistoryDialog

        history = HistoryDialog(self, self.settings.folder, self.uis)
        history.chosen.connect(self.watch)
        history.open()

    def show_doctor(self) -> None:
        from qtclient.doctor.dialog import DoctorDialog

        DoctorDialog(self, self.navigator.network, self.settings.folder).open()

    def _offer_invitation(self, invite: QAction | None) -> None:
        """Its button is in the menu bar's corner, where no dock or tab can hide it."""
        if self._invite is not None:
            self._invite.hide()
            self._invite.deleteLater()
        self._invite = None if invite is None else action_button(invite, self._corner)
        if self._invite is not None and (layout := self._corner.layout()):
            set_kind(self._invite, "corner")
            layout.addWidget(self._invite)

    def _take_place(self) -> None:
        """Qt itself brings back a window that was saved on a screen that is gone."""
        if not self.restoreGeometry(self.settings.blob("window")):
            screen = self.screen().availableSize()
            self.resize(_FIRST_SIZE.expandedTo(screen * 0.8).boundedTo(screen))
            if self.height() == screen.height():  # the title bar needs room too
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _new_lobby(self) -> Lobby:
        lobby = Lobby(self.uis, self.settings)
        lobby.host.connect(lambda setup, public: self.navigator.host(setup, public=public))
        lobby.join.connect(lambda endpoint: self.navigator.join(endpoint))
        lobby.big_screen.connect(
            lambda setup: self.navigator.host(setup, public=True, big_screen=True)
        )
        lobby.tables.watched.connect(lambda endpoint: self.navigator.join(endpoint, watch=True))
        lobby.learn.connect(lambda ui: self.navigator.learn(ui))
        lobby.tables.refresh.connect(lambda: self.navigator.look_for_tables())
        lobby.tables.doctor.connect(self.show_doctor)
        lobby.history.connect(self.show_history)
        return lobby

    def _show_replay(self, replay: "Replay") -> "ReplayPage":
        from qtclient.replay.page import ReplayPage

        self.replay_page = replay_page = ReplayPage(replay, self.uis, self.settings, self.sounds)
        replay_page.panel.closed.connect(self.navigator.ask_to_leave)
        self._show_page(replay_page)
        self._retitle(replay_page.title, replay_page.brief)
        replay_page.controls.play_button.setFocus()
        return replay_page

    def _show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._retitle("", "")
        commands = WindowCommands(
            leave=lambda: self.navigator.ask_to_leave(),
            quit=self.close,
            toggle_full_screen=self.toggle_full_screen,
            show_history=self.show_history,
            show_player_menu=self.open_player_menu,
            show_instructions=self.show_instructions,
            show_doctor=self.show_doctor,
        )
        pages = Pages(self.lobby, self.table_page, self.replay_page)
        fill_menus(self.menuBar(), commands, pages, self.uis, self.settings)

    def _preference_changed(self, preference: object) -> None:
        """Nothing but the session holds a game, so every page can simply be made anew."""
        if preference not in APPEARANCE:
            return
        session, old = self.session if self.table_page else None, self.lobby
        watched = self.replay_page.controller if self.replay_page else None
        under_way = self._under_way()
        self.show_lobby()
        apply_appearance(self.settings)
        self.lobby = self._new_lobby()
        self.lobby.name.setText(old.name.text())
        self._show_page(self.lobby)
        self._pages.removeWidget(old)
        old.deleteLater()
        if self._navigator is not None:
            self._navigator.replace_lobby(self.lobby)
        if session is not None and under_way is not None:
            under_way.restore(self.show_table(session))
        elif watched is not None:
            controller = self._show_replay(watched.replay).controller
            controller.seat = watched.seat
            controller.jump_to(watched.step)
            if watched.playing:
                controller.play_or_pause()

    def _under_way(self) -> "UnderWay | None":
        if self.table_page is None:
            return None
        from qtclient.play.under_way import UnderWay

        return UnderWay.of(self.table_page)

    def _retitle(self, title: str, brief: str) -> None:
        # Qt takes [*] in a title for a placeholder, unless it is doubled.
        at_table = self.tr("{0} – Tableside").format(title.replace("[*]", "[*][*]"))
        self.setWindowTitle(at_table if title else self.tr("Tableside"))
        brief = self._brief.fontMetrics().elidedText(
            brief, Qt.TextElideMode.ElideRight, self.width() // 2
        )
        self._brief.setText(brief)
        if self._corner.sizeHint() != self._corner.size():
            self._corner.adjustSize()
            self.menuBar().setCornerWidget(self._corner)  # or it keeps its old width
            self._corner.show()
