"""Navigation: looking for tables, hosting or joining one, and leaving it.

What hosting and joining need is imported on first use, so that the search for tables starts sooner.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.cards.model import Reason
from engine.cards.scenario import load_scenario
from engine.i18n import translate
from engine.net.address import Endpoint
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.invitation import Invitation
from engine.net.transport.handshake import TableInfo
from engine.presentation.game_ui import GameUi, GameUis
from engine.table import messages as m
from engine.table.setup import Setup
from engine.table.text import one_line
from qtclient.config.preferences import favourite_stool, own_figure
from qtclient.config.settings import UNFINISHED, Settings
from qtclient.lobby.dialogs import ask_which_seat, offer_seat
from qtclient.lobby.lobby import Lobby
from qtclient.session.network_thread import NetworkJob, NetworkThread
from qtclient.shell.close_dialog import ask_to_close
from qtclient.system.resources import resource
from qtclient.widgets.dialog import confirm

if TYPE_CHECKING:
    from engine.net.hosting.saved_game import SavedGame
    from qtclient.lobby.saved_games import SavedGames
    from qtclient.session.session import TableSession


class Navigator(QObject):
    arrived = Signal(object)
    """The TableSession that has reached its table."""
    leaving = Signal()
    troubled = Signal(object)
    """A Reason."""

    def __init__(self, uis: GameUis, settings: Settings, lobby: Lobby, parent: QWidget) -> None:
        super().__init__(parent)
        self.network = NetworkThread(self)
        self.session: TableSession | None = None
        self._uis = uis
        self._games = {name: ui.game for name, ui in uis.items()}
        self._settings = settings
        self._lobby = lobby
        self._dialog_parent = parent
        self._looking: NetworkJob | None = None
        self._saved: SavedGames | None = None
        lobby.name.textChanged.connect(self._show_kept_seats)

    @property
    def saved(self) -> "SavedGames":
        from qtclient.lobby.saved_games import SavedGames

        if self._saved is None:
            self._saved = SavedGames(self._uis, self._settings.folder)
            self._saved.resume.connect(self.resume)
            self._saved.troubled.connect(self.troubled)
            self._saved.taken_over.connect(self._offer_saved_seat)
            self._saved.offered.connect(self._lobby.tables.make_room)
            self._lobby.tables.add_section(self._saved)
        return self._saved

    def replace_lobby(self, lobby: Lobby) -> None:
        self._lobby, self._saved = lobby, None
        lobby.name.textChanged.connect(self._show_kept_seats)
        if self._looking is not None:
            self.look_for_tables()

    def look_for_tables(self) -> None:
        self._stop_looking()
        job = self._looking = self.network.job()
        changed = job.relay(self._tables_found)
        trouble = job.relay(lambda cause: self.troubled.emit(Reason("cannot_look", (cause,))))
        self._lobby.tables.show_listings([])
        job.start(TableBrowser(changed, trouble).run())
        # The search has a head start, and a table that has just closed lets go of its game late.
        for delay in (250, 850):
            QTimer.singleShot(delay, self, self._look_for_saved_games)

    # Coming

    def host(
        self,
        setup: Setup,
        *,
        public: bool,
        port: int | None = None,
        guided: bool = False,
        phones: bool = False,
        big_screen: bool = False,
    ) -> None:
        session = self._new_session()
        session.guided = guided
        if big_screen:
            session.become_big_screen()
        if phones or big_screen:
            session.arrived.connect(session.phones.invite)
        session.owner.connection.host(setup, public=public, port=port, keep=not guided)

    def resume(self, saved: "SavedGame") -> None:
        self._new_session(partial(self._session_ended, saved=saved)).resume(saved)
        title = one_line(saved.header.title)
        self._lobby.say(translate("MainWindow", "Opening {0}…").format(title))

    def join(
        self,
        table: Endpoint | Invitation | str,
        code: str | None = None,
        seat: str | None = None,
        *,
        watch: bool = False,
    ) -> None:
        if isinstance(table, Invitation):
            table, code = table

        def ended(reason: Reason) -> None:
            self._session_ended(reason)
            if reason.key in ("code_needed", "wrong_code"):
                self._lobby.ask_for_code(reason, partial(self.join, table, seat=seat, watch=watch))
            elif reason.key == "which_seat":
                self._lobby.say("")
                seats = [str(name) for name in reason.values]
                ask_which_seat(
                    self._dialog_parent, seats, partial(self.join, table, code, watch=watch)
                )

        session = self._new_session(ended)
        if watch:
            session.watch_only()
        session.owner.connection.join(table, code, seat)
        self._lobby.say(translate("MainWindow", "Joining {0}…").format(table))

    def learn(self, ui: GameUi) -> None:
        def begin() -> None:
            name, title = ui.game.name, translate("MainWindow", "Your first game")
            path = Path(resource(f"tutorials/{name}.json"))
            scenario = load_scenario(path, self._games, 0)
            setup = Setup(title, name, scenario.rules, deal_at_once=True, scenario=scenario)
            self.host(setup, public=False, guided=True)

        self._ask_first(begin)

    def _new_session(self, ended: Callable[[Reason], None] | None = None) -> "TableSession":
        from qtclient.session.session import TableSession

        self.leave()
        self._lobby.say("")
        stool, figure = favourite_stool(self._settings), own_figure(self._settings)
        sit = m.Sit(self._lobby.player, stool=stool, figure=figure, or_watch=True, heir=True)
        session = self.session = TableSession(self.network, sit, self._uis, self._settings, self)
        session.arrived.connect(self._stop_looking)
        session.arrived.connect(lambda: self.arrived.emit(session))
        session.troubled.connect(self.troubled)
        session.ended.connect(ended or self._session_ended)
        return session

    def _look_for_saved_games(self) -> None:
        self.saved.refresh()
        if self.session is None:
            self.saved.compare_with([row.listing for row in self._lobby.tables.rows.values()])

    def _tables_found(self, listings: list[Listing]) -> None:
        self._lobby.tables.show_listings(listings)
        self._show_kept_seats()
        if self.session is not None:
            return
        if self._saved is not None:
            self._saved.compare_with(listings)
        for row in listings:
            if row.table.started and row.table.id == self._settings.text(UNFINISHED):
                self._settings.keep(UNFINISHED, "")  # one try, so that a refusal is not repeated
                self.join(row.endpoint)

    def _show_kept_seats(self) -> None:
        for card in self._lobby.tables.rows.values():
            table = card.listing.table
            card.show_kept(bool(table.kept) and self._has_key_for(table))

    def _has_key_for(self, table: TableInfo) -> bool:
        from engine.net.failover.own_seat import keeps_seat

        return keeps_seat(table, self._settings.folder, self._lobby.player)

    def _offer_saved_seat(self, heir: Listing, saved: "SavedGame") -> None:
        self.saved.keep_as_earlier(saved)
        self._offer_seat(heir, saved.players_here())

    def _offer_seat(self, heir: Listing, players: list[m.Sitter]) -> None:
        offer_seat(
            self._dialog_parent, heir, lambda: self._new_session().rejoin(heir.endpoint, players)
        )

    # Going

    def ask_to_leave(self) -> None:
        self._ask_first(self._return_to_lobby)

    def leave(self) -> None:
        self.leaving.emit()
        if self.session is not None:
            self.session.leave()
        self.session = None

    def end_all(self, later: Callable[[], object]) -> bool:
        """Says whether it could at once. If not, the player is asked, and `later` follows a yes."""

        def agreed() -> None:
            self.leave()
            later()

        if self._at_stake():
            self._ask_first(agreed)
            return False
        self.leave()
        self._stop_looking()
        return True

    def _session_ended(self, reason: Reason, saved: "SavedGame | None" = None) -> None:
        heir = self.session.owner.connection.successor if self.session else None
        players = self.session.players() if self.session else []
        self._return_to_lobby()
        if heir is None:
            self.troubled.emit(reason)
        elif saved is not None and not players:
            self._offer_saved_seat(heir, saved)
        else:
            self._offer_seat(heir, players)

    def _return_to_lobby(self) -> None:
        self.leave()
        self._lobby.say("")
        if self._looking is None:
            self.look_for_tables()

    def _stop_looking(self) -> None:
        if self._looking is not None:
            self._looking.cancel()
        self._looking = None

    def _at_stake(self) -> bool:
        """Whether leaving would cut a game short, or send other people away."""
        session = self.session
        if session is None or session.roster is None:
            return False
        if session.watching and not session.owner.connection.hosting:
            return False
        people = sum(not sitter.bot for sitter in session.roster.sitters)
        playing = session.roster.playing and not session.guided
        return playing or (session.owner.connection.hosting and people > len(session.players()))

    def _ask_first(self, then: Callable[[], None]) -> None:
        if self.session is None or not self._at_stake():
            then()
        elif self.session.owner.connection.hosting:
            ask_to_close(self._dialog_parent, self.session, then)
        else:
            title, yes = (
                translate("MainWindow", "Leave the game?"),
                translate("MainWindow", "Leave"),
            )
            text = translate(
                "MainWindow", "A bot will play on for you, until you join this table again."
            )
            confirm(self._dialog_parent, title, text, yes, then)
