"""The one window. It shows the lobby, or the room of the table that the player is at."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from engine.cards.errors import BadInput
from engine.cards.scenario import load_scenario
from engine.cards.vocabulary import Reason
from engine.net.address import Door
from engine.net.keeper import SavedGame
from engine.net.lookout import Listing, Lookout
from engine.table import messages as m
from engine.table.names import one_line
from engine.table.replay import Replay, load_replay
from engine.table.setup import Setup
from qtclient.closing import ask_to_close
from qtclient.data import resource
from qtclient.dialog import confirm
from qtclient.lobby.dialogs import offer_seat
from qtclient.lobby.doctor import DoctorDialog
from qtclient.lobby.history import HistoryDialog
from qtclient.lobby.lobby import Lobby
from qtclient.look import Look
from qtclient.menus import fill_menus
from qtclient.network import Errand, Network
from qtclient.outfit import OUTFIT, put_on
from qtclient.party import UNFINISHED, Chair, Party
from qtclient.player.instructions import Instructions
from qtclient.player.menu import PlayerMenu
from qtclient.preferences import favourite_stool, own_figure
from qtclient.replay.theatre import Theatre
from qtclient.room.room import Room
from qtclient.settings import Settings
from qtclient.sounds import Sounds
from qtclient.widgets import label
from qtclient.words import sentence

_FIRST_SIZE = QSize(1366, 860)


class Window(QMainWindow):
    def __init__(self, looks: Mapping[str, Look], settings: Settings, network: Network) -> None:
        put_on(settings)
        super().__init__()
        self.looks = looks
        self.settings = settings
        self.sounds = Sounds(settings, self)
        self.party: Party | None = None
        self.room: Room | None = None
        self.theatre: Theatre | None = None
        self._games = {name: look.game for name, look in looks.items()}
        self._network = network
        self._looking: Errand | None = None
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self._brief = label(kind="muted")
        self._brief.setContentsMargins(0, 4, 12, 4)
        self.lobby = self._new_lobby()
        settings.changed.connect(self._preference_changed, Qt.ConnectionType.QueuedConnection)
        settings.troubled.connect(self._complain)
        self._take_place()
        self._show_page()
        self._untold: list[Reason] = []
        if settings.damage is not None:
            self._complain(settings.damage)

    def look_for_tables(self) -> None:
        self._stop_looking()
        errand = self._looking = self._network.errand()
        changed = errand.relay(self._tables_found)
        trouble = errand.relay(lambda cause: self._complain(Reason("cannot_look", (cause,))))
        self.lobby.tables.show_listings([])
        errand.start(Lookout(changed, trouble).run())
        # A table that has just closed needs a moment to let go of its game.
        for delay in (0, 600):
            QTimer.singleShot(delay, self.lobby.saved, self.lobby.saved.look)

    def host(
        self, setup: Setup, *, public: bool, port: int | None = None, guided: bool = False
    ) -> None:
        party = self._new_party()
        party.guided = guided
        party.lead.visit.host(setup, public=public, port=port, keep=not guided)

    def resume(self, saved: SavedGame) -> None:
        self._new_party(partial(self._visit_ended, saved=saved)).resume(saved)
        self.lobby.say(self.tr("Opening {0}…").format(one_line(saved.header.title)))

    def join(self, table: Door | str, code: str | None = None) -> None:
        def ended(reason: Reason) -> None:
            self._visit_ended(reason)
            if reason.key in ("code_needed", "wrong_code"):
                self.lobby.ask_for_code(reason, partial(self.join, table))

        self._new_party(ended).lead.visit.join(table, code)
        self.lobby.say(self.tr("Joining {0}…").format(table))

    def learn(self, look: Look) -> None:
        def begin() -> None:
            name = look.game.name
            scenario = load_scenario(Path(resource(f"tutorials/{name}.json")), self._games, 0)
            title = self.tr("Your first game")
            setup = Setup(title, name, scenario.rules, deal_at_once=True, scenario=scenario)
            self.host(setup, public=False, guided=True)

        self._ask_first(begin)

    def watch(self, replay: Replay) -> None:
        def begin() -> None:
            self.leave()
            self._stop_looking()
            self._open_theatre(replay).projector.from_the_deal()

        self._ask_first(begin)

    def watch_file(self, path: Path) -> None:
        try:
            self.watch(load_replay(path, self._games))
        except BadInput as error:
            self._complain(Reason("unreadable_record", (str(error),)))

    def show_history(self) -> None:
        history = HistoryDialog(self, self.settings.folder, self.looks)
        history.chosen.connect(self.watch)
        history.open()

    def ask_to_leave(self) -> None:
        self._ask_first(self._return_to_lobby)

    def open_player_menu(self, chair: Chair | None = None) -> PlayerMenu:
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

    def see_doctor(self) -> None:
        DoctorDialog(self, self._network, self.settings.folder).open()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def leave(self) -> None:
        self._close_room()
        if self.party is not None:
            self.party.leave()
        self.party = None
        self._show_page()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.keep("window", self.saveGeometry())
        if self._at_stake():
            event.ignore()
            self._ask_first(self._leave_and_close)
        else:
            self.leave()
            self._stop_looking()

    # Pages

    def _take_place(self) -> None:
        """Qt itself brings back a window that was saved on a screen that is gone."""
        if not self.restoreGeometry(self.settings.blob("window")):
            screen = self.screen().availableSize()
            self.resize(_FIRST_SIZE.expandedTo(screen * 0.8).boundedTo(screen))
            if self.height() == screen.height():  # the title bar needs room too
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _new_lobby(self) -> Lobby:
        lobby = Lobby(self.looks, self.settings)
        lobby.host.connect(lambda setup, public: self.host(setup, public=public))
        lobby.join.connect(self.join)
        lobby.saved.resume.connect(self.resume)
        lobby.saved.troubled.connect(self._complain)
        lobby.saved.taken_over.connect(self._offer_saved_seat)
        lobby.tables.doctor.connect(self.see_doctor)
        lobby.learn.connect(self.learn)
        lobby.history.connect(self.show_history)
        lobby.tables.refresh.connect(self.look_for_tables)
        self._pages.addWidget(lobby)
        return lobby

    def _open_room(self, party: Party) -> None:
        self._stop_looking()
        self.room = Room(party, self.looks, self.settings, self.sounds, self._pages)
        self.room.retitled.connect(self._retitle)
        self.room.commands.player_menu.connect(self.open_player_menu)
        self._pages.addWidget(self.room)
        self._show_page()
        self.room.open_up()
        for reason in self._untold:  # after a first deal, which clears the log
            QTimer.singleShot(500, self.room, partial(self._complain, reason))
        self._untold.clear()
        QTimer.singleShot(0, self.sounds, self.sounds.prepare)

    def _open_theatre(self, replay: Replay) -> Theatre:
        self.theatre = theatre = Theatre(replay, self.looks, self.settings, self.sounds)
        theatre.panel.closed.connect(self._return_to_lobby)
        self._pages.addWidget(theatre)
        self._show_page()
        self._retitle(theatre.title, theatre.brief)
        theatre.transport.play_button.setFocus()
        return theatre

    def _close_room(self) -> None:
        if self.theatre is not None:
            self._pages.removeWidget(self.theatre)
            self.theatre.deleteLater()
        if self.room is not None:
            self.room.close_down()
            self._pages.removeWidget(self.room)
        self.room = self.theatre = None

    def _show_page(self) -> None:
        self._pages.setCurrentWidget(self.room or self.theatre or self.lobby)
        self._retitle("", "")
        fill_menus(self)

    def _preference_changed(self, preference: object) -> None:
        """Nothing but the party holds a game, so both pages can simply be made anew."""
        if preference not in OUTFIT:
            return
        seated, old = self.room is not None, self.lobby
        watched = self.theatre.projector if self.theatre else None
        self._close_room()
        put_on(self.settings)
        self.lobby = self._new_lobby()
        self.lobby.name.setText(old.name.text())
        self._pages.removeWidget(old)
        old.deleteLater()
        if self._looking is not None:
            self.look_for_tables()
        if seated and self.party is not None:
            self._open_room(self.party)
        elif watched is not None:
            projector = self._open_theatre(watched.replay).projector
            projector.seat = watched.seat
            projector.jump_to(watched.step)
        else:
            self._show_page()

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

    def _complain(self, reason: Reason) -> None:
        if self.room is not None:
            self.room.narrator.proclaim(sentence(reason))
        else:
            self.lobby.say(sentence(reason), trouble=True)
            if self.party is not None or reason is self.settings.damage:
                self._untold.append(reason)

    # Coming and going

    def _new_party(self, ended: Callable[[Reason], None] | None = None) -> Party:
        self.leave()
        self.lobby.say("")
        stool, figure = favourite_stool(self.settings), own_figure(self.settings)
        sit = m.Sit(self.lobby.player, stool=stool, figure=figure, or_watch=True, heir=True)
        party = self.party = Party(self._network, sit, self._games, self.settings, self)
        party.arrived.connect(lambda: self._open_room(party))
        party.troubled.connect(self._complain)
        party.ended.connect(ended or self._visit_ended)
        return party

    def _tables_found(self, listings: list[Listing]) -> None:
        self.lobby.tables.show_listings(listings)
        if self.party is None:
            self.lobby.saved.compare_with(listings)
        for row in listings:
            if (
                self.party is None
                and row.table.started
                and row.table.id == self.settings.text(UNFINISHED)
            ):
                self.settings.keep(UNFINISHED, "")  # one try, so that a refusal is not repeated
                self.join(row.door)

    def _visit_ended(self, reason: Reason, saved: SavedGame | None = None) -> None:
        heir = self.party.lead.visit.successor if self.party else None
        players = self.party.players() if self.party else []
        self._return_to_lobby()
        if heir is None:
            self._complain(reason)
        elif saved is not None and not players:
            self._offer_saved_seat(heir, saved)
        else:
            self._offer_seat(heir, players)

    def _offer_saved_seat(self, heir: Listing, saved: SavedGame) -> None:
        self.lobby.saved.discard(saved)  # or it could be resumed, and the game become two
        self._offer_seat(heir, saved.players_here())

    def _offer_seat(self, heir: Listing, players: list[m.Sitter]) -> None:
        offer_seat(self, heir, lambda: self._new_party().rejoin(heir.door, players))

    def _return_to_lobby(self) -> None:
        self._untold.clear()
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

    def _at_stake(self) -> bool:
        """Whether leaving would cut a game short, or send other people away."""
        party = self.party
        if party is None or party.roster is None or party.watching:
            return False
        people = sum(not sitter.bot for sitter in party.roster.sitters)
        playing = party.roster.playing and not party.guided
        return playing or (party.lead.visit.hosting and people > len(party.chairs))

    def _ask_first(self, then: Callable[[], None]) -> None:
        if self.party is None or not self._at_stake():
            then()
        elif self.party.lead.visit.hosting:
            ask_to_close(self, self.party, then)
        else:
            text = self.tr("A bot will play on for you, until you join this table again.")
            confirm(self, self.tr("Leave the game?"), text, self.tr("Leave"), then)
