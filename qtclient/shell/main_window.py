"""The one window. It shows the lobby, the room of a table, or a replay.

Only what the lobby needs is imported at the top, so that it is on the screen at once.
"""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from engine.cards.model import Reason
from engine.errors import BadInput
from qtclient.audio.sounds import Sounds
from qtclient.config.settings import Settings
from qtclient.lobby.lobby import Lobby
from qtclient.look import Look
from qtclient.shell.appearance import OUTFIT, put_on
from qtclient.shell.menus import fill_menus
from qtclient.widgets.basic import label
from qtclient.words import sentence

if TYPE_CHECKING:
    from engine.table.replay import Replay
    from qtclient.play.page import Room
    from qtclient.player.menu import PlayerMenu
    from qtclient.replay.page import Theatre
    from qtclient.session.session import Chair, Party
    from qtclient.shell.navigation import Outings

_FIRST_SIZE = QSize(1366, 860)


class Window(QMainWindow):
    def __init__(self, looks: Mapping[str, Look], settings: Settings) -> None:
        put_on(settings)
        super().__init__()
        self.looks = looks
        self.games = {name: look.game for name, look in looks.items()}
        self.settings = settings
        self.sounds = Sounds(settings, self)
        self.room: Room | None = None
        self.theatre: Theatre | None = None
        self._outings: Outings | None = None
        self._untold: list[Reason] = []
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self._brief = label(kind="muted")
        self._brief.setContentsMargins(0, 4, 12, 4)
        self.lobby = self._new_lobby()
        settings.changed.connect(self._preference_changed, Qt.ConnectionType.QueuedConnection)
        settings.troubled.connect(self.complain)
        self._take_place()
        self._show_page(self.lobby)
        if settings.damage is not None:
            self.complain(settings.damage)

    @property
    def outings(self) -> "Outings":
        from qtclient.shell.navigation import Outings

        self._outings = self._outings or Outings(self)
        return self._outings

    @property
    def party(self) -> "Party | None":
        return self._outings.party if self._outings else None

    def wind_up(self) -> None:
        """Before the app ends."""
        if self._outings is not None:
            self._outings.network.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.keep("window", self.saveGeometry())
        if self._outings is not None and not self._outings.end_all(self.close):
            event.ignore()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def complain(self, reason: Reason) -> None:
        if self.room is not None:
            self.room.narrator.proclaim(sentence(reason))
        elif self.theatre is not None:
            self.theatre.scene.say(sentence(reason), refusal=True)
        else:
            self.lobby.say(sentence(reason), trouble=True)
            if self.party is not None or reason is self.settings.damage:
                self._untold.append(reason)

    # Pages

    def show_lobby(self) -> None:
        if self.theatre is not None:
            self._pages.removeWidget(self.theatre)
            self.theatre.deleteLater()
        if self.room is not None:
            self.room.close_down()
            self._pages.removeWidget(self.room)
        self.room = self.theatre = None
        self._untold = [reason for reason in self._untold if reason is self.settings.damage]
        self._show_page(self.lobby)

    def show_room(self, party: "Party") -> None:
        from qtclient.play.page import Room

        self.room = Room(party, self.looks, self.settings, self.sounds, self._pages)
        self.room.retitled.connect(self._retitle)
        self.room.commands.player_menu.connect(self.open_player_menu)
        self._show_page(self.room)
        self.room.open_up()
        for reason in self._untold:  # after a first deal, which clears the log
            QTimer.singleShot(500, self.room, partial(self.complain, reason))
        self._untold.clear()
        QTimer.singleShot(0, self.sounds, self.sounds.prepare)

    def watch(self, replay: "Replay") -> None:
        if self.outings.end_all(partial(self.watch, replay)):
            self._show_theatre(replay).projector.from_the_deal()

    def watch_file(self, path: Path) -> None:
        from engine.table.replay import load_replay

        try:
            self.watch(load_replay(path, self.games))
        except BadInput as error:
            self.complain(Reason("unreadable_record", (str(error),)))

    # Dialogs

    def open_player_menu(self, chair: "Chair | None" = None) -> "PlayerMenu":
        from qtclient.player.instructions import Instructions
        from qtclient.player.menu import PlayerMenu

        party = self.party if self.room else None
        instructions = Instructions(
            self.looks, self.room.stage.look if self.room else self.lobby.look
        )
        chair = chair or (party.front if party else None)
        menu = PlayerMenu(self, party, chair, instructions, self.settings, self.sounds)
        menu.open()
        return menu

    def show_instructions(self) -> None:
        menu = self.open_player_menu()
        menu.tabs.setCurrentWidget(menu.instructions)

    def show_history(self) -> None:
        from qtclient.history.dialog import HistoryDialog

        history = HistoryDialog(self, self.settings.folder, self.looks)
        history.chosen.connect(self.watch)
        history.open()

    def see_doctor(self) -> None:
        from qtclient.doctor.dialog import DoctorDialog

        DoctorDialog(self, self.outings.network, self.settings.folder).open()

    def _take_place(self) -> None:
        """Qt itself brings back a window that was saved on a screen that is gone."""
        if not self.restoreGeometry(self.settings.blob("window")):
            screen = self.screen().availableSize()
            self.resize(_FIRST_SIZE.expandedTo(screen * 0.8).boundedTo(screen))
            if self.height() == screen.height():  # the title bar needs room too
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _new_lobby(self) -> Lobby:
        lobby = Lobby(self.looks, self.settings)
        lobby.host.connect(lambda setup, public: self.outings.host(setup, public=public))
        lobby.join.connect(lambda door: self.outings.join(door))
        lobby.learn.connect(lambda look: self.outings.learn(look))
        lobby.tables.refresh.connect(lambda: self.outings.look_for_tables())
        lobby.tables.doctor.connect(self.see_doctor)
        lobby.history.connect(self.show_history)
        return lobby

    def _show_theatre(self, replay: "Replay") -> "Theatre":
        from qtclient.replay.page import Theatre

        self.theatre = theatre = Theatre(replay, self.looks, self.settings, self.sounds)
        theatre.panel.closed.connect(self.outings.ask_to_leave)
        self._show_page(theatre)
        self._retitle(theatre.title, theatre.brief)
        theatre.transport.play_button.setFocus()
        return theatre

    def _show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._retitle("", "")
        fill_menus(self)

    def _preference_changed(self, preference: object) -> None:
        """Nothing but the party holds a game, so every page can simply be made anew."""
        if preference not in OUTFIT:
            return
        party, old = self.party if self.room else None, self.lobby
        watched = self.theatre.projector if self.theatre else None
        self.show_lobby()
        put_on(self.settings)
        self.lobby = self._new_lobby()
        self.lobby.name.setText(old.name.text())
        self._show_page(self.lobby)
        self._pages.removeWidget(old)
        old.deleteLater()
        if self._outings is not None:
            self._outings.furnish_lobby()
        if party is not None:
            self.show_room(party)
        elif watched is not None:
            projector = self._show_theatre(watched.replay).projector
            projector.seat = watched.seat
            projector.jump_to(watched.step)

    def _retitle(self, title: str, brief: str) -> None:
        # Qt takes [*] in a title for a placeholder, unless it is doubled.
        at_table = self.tr("{0} – Tableside").format(title.replace("[*]", "[*][*]"))
        self.setWindowTitle(at_table if title else self.tr("Tableside"))
        brief = self._brief.fontMetrics().elidedText(
            brief, Qt.TextElideMode.ElideRight, self.width() // 2
        )
        if brief != self._brief.text():
            self._brief.setText(brief)
            self.menuBar().setCornerWidget(self._brief)  # or it keeps its old width
            self._brief.show()
