"""The people at this desktop who are at one table, and what outlives a rebuilding of its page."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from engine.cards.model import Reason
from engine.net.address import Endpoint
from engine.net.hosting.saved_game import SavedGame
from engine.presentation.game_ui import GameUis
from engine.table import messages as m
from engine.table.client_state import ClientState
from engine.table.reports import Tied
from qtclient.config.settings import UNFINISHED, Settings
from qtclient.session.connection import PlayerConnection
from qtclient.session.network_thread import NetworkThread

MOST_LINES = 300


@dataclass(eq=False)
class LocalPlayer:
    """One player at this desktop, with a connection of their own."""

    connection: PlayerConnection
    guest: ClientState = field(default_factory=ClientState)

    @property
    def name(self) -> str:
        return self.guest.sitter.name if self.guest.sitter else self.connection.sit.name

    def send(self, request: m.Request) -> None:
        self.connection.send(request)


class TableSession(QObject):
    heard = Signal(object, object)
    """A LocalPlayer, and the Notice that it has just taken in."""
    arrived = Signal()
    ended = Signal(object)
    troubled = Signal(object)
    changed = Signal()
    tied = Signal()

    def __init__(
        self, network: NetworkThread, sit: m.Sit, uis: GameUis, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._network = network
        self._uis = uis
        self._settings = settings
        self._arrived = False
        self._to_be_continued = False
        self._roster_came = 0.0
        self.local_players: list[LocalPlayer] = []
        self.owner = self._add(sit)
        """The desktop's owner. When they leave, everyone does."""
        self.shown = self.owner
        """Whose hand and side of the table are shown."""
        self.phones = self.owner.connection.phones
        self.guided = False
        self.big_screen = False
        """The window is the table that everyone looks at, and has no seat."""
        self.pace_given = False
        """The bots' pace came from the command line, so Speed leaves it alone."""
        self.tie: Tied | None = None
        """Another version of the game, about which the person hosting here has yet to decide."""
        self.redeal: m.Redeal | None = None
        """The latest take-over that they have been told of."""
        self.remarks: deque[m.Said] = deque(maxlen=MOST_LINES)
        self.muted: set[str] = set()

    @property
    def roster(self) -> m.Roster | None:
        return self.owner.guest.roster

    def roster_as_of_now(self) -> m.Roster | None:
        """With its timers as they stand by now."""
        if (roster := self.roster) is None:
            return None

        def left(seconds: float | None) -> float | None:
            return seconds and max(0.0, seconds - (monotonic() - self._roster_came))

        waits = {stool: left(seconds) or 0 for stool, seconds in roster.waits.items()}
        return replace(
            roster, countdown=left(roster.countdown), clock=left(roster.clock), waits=waits
        )

    @property
    def shared(self) -> bool:
        return len(self.local_players) > 1

    @property
    def watching(self) -> bool:
        return self.owner.guest.stool is None

    @property
    def host(self) -> LocalPlayer | None:
        """Whoever here has the host's rights. The owner of a table keeps them while watching."""
        if self.roster and self.watching and self.owner.connection.hosting:
            return self.owner
        return self.player_on(self.roster.host) if self.roster else None

    @property
    def unsaved(self) -> bool:
        return self.roster is not None and self.roster.unsaved

    def note_tie(self, tie: Tied | None) -> None:
        self.tie = tie
        self.tied.emit()

    def player_on(self, stool: m.Stool | None) -> LocalPlayer | None:
        seated = (local for local in self.local_players if local.guest.stool is not None)
        return next((local for local in seated if local.guest.stool == stool), None)

    def ask_as_host(self, request: m.HostRequest) -> None:
        """If nobody here is the host, the table's refusal says so."""
        (self.host or self.owner).send(request)

    def resume(self, saved: SavedGame) -> None:
        """Everyone who sat at this desktop sits down again. It needs a port only for the others."""
        here = saved.players_here()
        others = [player for player in saved.header.deal.players if player not in here]
        public = any(player.key and not player.web for player in others)
        self._expect(here)
        if not here and saved.header.phones is not None:
            self.become_big_screen()
        self.owner.connection.host(saved.setup(), public=public, saved=saved)

    def become_big_screen(self) -> None:
        """Call this before the table opens. The owner's name stays free for their phone."""
        self.big_screen = True
        self.owner.connection.alias = self.tr("Big screen")
        self.watch_only()

    def watch_only(self) -> None:
        """Call this before joining."""
        self.owner.connection.sit = replace(self.owner.connection.sit, watch=True)

    def rejoin(self, endpoint: Endpoint, players: Sequence[m.Sitter]) -> None:
        """As guests, at the game that they used to host."""
        self._expect(players)
        self.owner.connection.join(endpoint)

    def players(self) -> list[m.Sitter]:
        """The owner first."""
        return [local.guest.sitter for local in self.local_players if local.guest.sitter]

    def add_companion(self, name: str, key: str | None = None) -> None:
        local = self._add(m.Sit(name))
        local.connection.key = key
        local.connection.join_beside(self.owner.connection)

    def send_away(self, local: LocalPlayer) -> None:
        if local in self.local_players:
            self.local_players.remove(local)
            local.connection.leave()
            self.shown = self.owner if local is self.shown else self.shown
            self.changed.emit()

    def next_in_turn(self) -> LocalPlayer | None:
        """Who should take over the screen, once they have heard as much as it shows."""
        shown = self.shown.guest
        if shown.begin is None or shown.in_turn:
            return None
        level = (local for local in self.local_players if local.guest.number == shown.number >= 0)
        return next((local for local in level if local.guest.in_turn), None)

    def leave(self) -> None:
        # The owner goes first, or a saved game would lose the others' seats.
        for local in self.local_players:
            local.connection.leave()
        if self._arrived and not self._to_be_continued:
            self._remember("")
        self.deleteLater()

    def _expect(self, players: Sequence[m.Sitter]) -> None:
        self.owner.connection.key = players[0].key if players else None
        for companion in players[1:]:
            self.arrived.connect(partial(self.add_companion, companion.name, companion.key))

    def _remember(self, table: str) -> None:
        if table != self._settings.text(UNFINISHED):
            self._settings.keep(UNFINISHED, table)

    def _add(self, sit: m.Sit) -> LocalPlayer:
        local = LocalPlayer(
            PlayerConnection(self._network, sit, self._uis, self._settings.folder, self)
        )
        local.connection.heard.connect(partial(self._hear, local))
        local.connection.ended.connect(partial(self._end, local))
        local.connection.troubled.connect(self.troubled)
        local.connection.tied.connect(self.note_tie)
        local.connection.opened.connect(self.changed)
        self.local_players.append(local)
        return local

    def _hear(self, local: LocalPlayer, notice: m.Notice) -> None:
        if isinstance(notice, m.Roster | m.Begin) and notice.game not in self._uis:
            self.ended.emit(Reason("unknown_game", (notice.game,)))
            return
        if not self._arrived:
            self._arrived = True
            self.arrived.emit()
        local.guest.hear(notice)
        self.big_screen &= not isinstance(notice, m.Seated)
        if local is self.owner and isinstance(notice, m.Roster):
            self._roster_came = monotonic()
            in_game = notice.playing and not (self.watching or local.connection.hosting)
            self._remember(notice.id if in_game else "")
        self.heard.emit(local, notice)

    def _end(self, local: LocalPlayer, reason: Reason) -> None:
        if local is self.owner:
            self._to_be_continued = reason.key in ("saved", "lost")
            self.ended.emit(reason)
            return
        self.send_away(local)
        if reason.key not in ("removed", "closed", "saved", "moved"):
            self.troubled.emit(reason)
