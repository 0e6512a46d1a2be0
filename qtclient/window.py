"""The one window. It shows the lobby, or the room of the table that the player is at."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from engine.cards.vocabulary import Reason
from engine.net.address import Door
from engine.net.lookout import Lookout
from engine.table import messages as m
from engine.table.setup import Setup
from qtclient.bell import Bell
from qtclient.instructions import Instructions
from qtclient.lobby.lobby import Lobby
from qtclient.look import Look
from qtclient.menus import fill_menus
from qtclient.network import Errand, Network
from qtclient.room.room import Room
from qtclient.settings import Settings
from qtclient.visit import Visit
from qtclient.widgets import confirm, label
from qtclient.words import sentence

_FIRST_SIZE = QSize(1366, 860)


class Window(QMainWindow):
    def __init__(self, looks: Mapping[str, Look], settings: Settings, network: Network) -> None:
        super().__init__()
        self._looks = looks
        self._settings = settings
        self._network = network
        self.bell = Bell(self)
        self.lobby = Lobby(looks, settings)
        self.room: Room | None = None
        self._visit: Visit | None = None
        self._looking: Errand | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.lobby)
        self.setCentralWidget(self._pages)
        self._brief = label(kind="muted")
        self._brief.setContentsMargins(0, 4, 12, 4)
        self.menuBar().setCornerWidget(self._brief)
        self.lobby.host.connect(lambda setup, public: self.host(setup, public=public))
        self.lobby.join.connect(self.join)
        self.lobby.tables.refresh.connect(self.look_for_tables)
        if not self.restoreGeometry(settings.blob("window")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
            if self.size() != _FIRST_SIZE:  # on a small screen, the title bar needs room too
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._retitle("", "")
        fill_menus(self)

    def look_for_tables(self) -> None:
        self._stop_looking()
        errand = self._looking = self._network.errand()
        changed = errand.relay(self.lobby.tables.show_listings)
        trouble = errand.relay(lambda cause: self._complain(Reason("cannot_look", (cause,))))
        self.lobby.tables.show_listings([])
        errand.start(Lookout(changed, trouble).run())

    def host(self, setup: Setup, *, public: bool, port: int | None = None) -> None:
        games = {name: look.game for name, look in self._looks.items()}
        self._new_visit().host(setup, games, public=public, port=port)

    def join(self, table: Door | str) -> None:
        self._new_visit().join(table)
        self.lobby.say(self.tr("Joining {0}…").format(table))

    def ask_to_leave(self) -> None:
        self._ask_first(self._return_to_lobby)

    def show_instructions(self) -> None:
        look = self.room.stage.look if self.room else self._looks[self.lobby.game.currentData()]
        Instructions(self, self._looks, look).open()

    def leave(self) -> None:
        if self._visit is not None:
            self._visit.leave()
        if self.room is not None:
            self.room.close_down()
            self._pages.removeWidget(self.room)
        self._visit = self.room = None
        self._retitle("", "")
        fill_menus(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.keep("window", self.saveGeometry())
        if self._at_stake():
            event.ignore()
            self._ask_first(self._leave_and_close)
        else:
            self.leave()
            self._stop_looking()

    def _new_visit(self) -> Visit:
        self.leave()
        self.lobby.say("")
        visit = self._visit = Visit(self._network, self.lobby.player, self)
        visit.heard.connect(self._hear)
        visit.ended.connect(self._visit_ended)
        return visit

    def _hear(self, notice: m.Notice) -> None:
        if isinstance(notice, m.Roster | m.Begin) and notice.game not in self._looks:
            self._visit_ended(Reason("unknown_game", (notice.game,)))
            return
        if self.room is None and self._visit is not None:
            self._enter(self._visit)
        if self.room is not None:
            self.room.hear(notice)

    def _enter(self, visit: Visit) -> None:
        self._stop_looking()
        self.lobby.say("")
        self.room = Room(visit, self._looks, self._settings, self.bell, self._pages)
        self.room.retitled.connect(self._retitle)
        self._pages.addWidget(self.room)
        self._pages.setCurrentWidget(self.room)
        self.room.docks.restore()
        self.room.view.setFocus(Qt.FocusReason.OtherFocusReason)
        fill_menus(self)
        QTimer.singleShot(0, self.bell, self.bell.prepare)

    def _visit_ended(self, reason: Reason) -> None:
        self._return_to_lobby()
        self._complain(reason)

    def _return_to_lobby(self) -> None:
        self.leave()
        self.lobby.say("")
        if self._looking is None:
            self.look_for_tables()

    def _leave_and_close(self) -> None:
        self.leave()
        self.close()

    def _stop_looking(self) -> None:
        if self._looking is not None:
            self._looking.cancel()
        self._looking = None

    def _complain(self, reason: Reason) -> None:
        self.lobby.say(sentence(reason), trouble=True)

    def _retitle(self, title: str, brief: str) -> None:
        # Qt takes [*] in a title for a placeholder, unless it is doubled.
        at_table = self.tr("{0} – Tableside").format(title.replace("[*]", "[*][*]"))
        self.setWindowTitle(at_table if title else self.tr("Tableside"))
        if brief != self._brief.text():
            self._brief.setText(brief)
            self.menuBar().setCornerWidget(self._brief)  # or it keeps its old width

    def _at_stake(self) -> bool:
        """Whether leaving would cut a game short, or send other people away."""
        roster = self.room.guest.roster if self.room else None
        if self._visit is None or roster is None:
            return False
        people = sum(not sitter.bot for sitter in roster.sitters)
        return roster.playing or (self._visit.hosting and people > 1)

    def _ask_first(self, then: Callable[[], None]) -> None:
        if self._visit is None or not self._at_stake():
            then()
        elif self._visit.hosting:
            text = self.tr("You are the host, so the table and its game end for everyone.")
            confirm(self, self.tr("Close the table?"), text, self.tr("Close Table"), then)
        else:
            text = self.tr("A bot will play on for you. You can sit down again after this game.")
            confirm(self, self.tr("Leave the game?"), text, self.tr("Leave"), then)
