"""The people at this desktop who are at one table, and what outlives a redrawing of the room."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.cards.game import Games
from engine.cards.model import Reason
from engine.net.address import Door
from engine.net.hosting.autosave import SavedGame
from engine.table import messages as m
from engine.table.client_state import Guest
from qtclient.config.settings import UNFINISHED, Settings
from qtclient.session.connection import Visit
from qtclient.session.network_thread import Network

MOST_LINES = 300


@dataclass(eq=False)
class Chair:
    """One player at this desktop, with a connection of their own."""

    visit: Visit
    guest: Guest = field(default_factory=Guest)

    @property
    def name(self) -> str:
        return self.guest.sitter.name if self.guest.sitter else self.visit.sit.name

    def send(self, request: m.Request) -> None:
        self.visit.send(request)


class Party(QObject):
    heard = Signal(object, object)
    """A Chair, and the Notice that its guest has just taken in."""
    arrived = Signal()
    ended = Signal(object)
    troubled = Signal(object)
    changed = Signal()

    def __init__(
        self, network: Network, sit: m.Sit, games: Games, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._network = network
        self._games = games
        self._settings = settings
        self._arrived = False
        self._to_be_continued = False
        self.chairs: list[Chair] = []
        self.lead = self._add(sit)
        """The desktop's owner. When they leave, everyone does."""
        self.front = self.lead
        """Whose hand and side of the table are shown."""
        self.guided = False
        self.unsaved = False
        """Whether saving has failed at this table."""
        self.redeal: m.Redeal | None = None
        """The latest take-over that they have been told of."""
        self.moves: deque[str] = deque(maxlen=MOST_LINES)
        self.remarks: deque[m.Said] = deque(maxlen=MOST_LINES)
        self.muted: set[str] = set()

    @property
    def roster(self) -> m.Roster | None:
        return self.lead.guest.roster

    @property
    def shared(self) -> bool:
        return len(self.chairs) > 1

    @property
    def watching(self) -> bool:
        return self.lead.guest.stool is None

    @property
    def host(self) -> Chair | None:
        """Whoever here has the host's rights."""
        return self.chair_on(self.roster.host) if self.roster else None

    def chair_on(self, stool: m.Stool | None) -> Chair | None:
        seated = (chair for chair in self.chairs if chair.guest.stool is not None)
        return next((chair for chair in seated if chair.guest.stool == stool), None)

    def ask_as_host(self, request: m.HostRequest) -> None:
        """If nobody here is the host, the table's refusal says so."""
        (self.host or self.lead).send(request)

    def resume(self, saved: SavedGame) -> None:
        """Everyone who sat at this desktop sits down again. It needs a port only for the others."""
        here = saved.players_here()
        public = any(player.key and player not in here for player in saved.header.deal.players)
        self._expect(here)
        self.lead.visit.host(saved.setup(), public=public, saved=saved)

    def rejoin(self, door: Door, players: Sequence[m.Sitter]) -> None:
        """As guests, at the game that they used to host."""
        self._expect(players)
        self.lead.visit.join(door)

    def players(self) -> list[m.Sitter]:
        """The lead first."""
        return [chair.guest.sitter for chair in self.chairs if chair.guest.sitter]

    def add_companion(self, name: str, key: str | None = None) -> None:
        chair = self._add(m.Sit(name))
        chair.visit.key = key
        chair.visit.join_beside(self.lead.visit)

    def send_away(self, chair: Chair) -> None:
        if chair in self.chairs:
            self.chairs.remove(chair)
            chair.visit.leave()
            self.front = self.lead if chair is self.front else self.front
            self.changed.emit()

    def next_in_turn(self) -> Chair | None:
        """Who should take over the screen, once they have heard as much as it shows."""
        shown = self.front.guest
        if shown.begin is None or shown.in_turn:
            return None
        level = (chair for chair in self.chairs if chair.guest.number == shown.number >= 0)
        return next((chair for chair in level if chair.guest.in_turn), None)

    def leave(self) -> None:
        for chair in self.chairs:  # the lead first, or a saved game would lose the others' seats
            chair.visit.leave()
        if self._arrived and not self._to_be_continued:
            self._remember("")
        self.deleteLater()

    def _expect(self, players: Sequence[m.Sitter]) -> None:
        self.lead.visit.key = players[0].key if players else None
        for companion in players[1:]:
            self.arrived.connect(partial(self.add_companion, companion.name, companion.key))

    def _remember(self, table: str) -> None:
        if table != self._settings.text(UNFINISHED):
            self._settings.keep(UNFINISHED, table)

    def _add(self, sit: m.Sit) -> Chair:
        chair = Chair(Visit(self._network, sit, self._games, self._settings.folder, self))
        chair.visit.heard.connect(partial(self._hear, chair))
        chair.visit.ended.connect(partial(self._end, chair))
        chair.visit.troubled.connect(self._trouble)
        chair.visit.opened.connect(self.changed)
        self.chairs.append(chair)
        return chair

    def _hear(self, chair: Chair, notice: m.Notice) -> None:
        if isinstance(notice, m.Roster | m.Begin) and notice.game not in self._games:
            self.ended.emit(Reason("unknown_game", (notice.game,)))
            return
        if not self._arrived:
            self._arrived = True
            self.arrived.emit()
        chair.guest.hear(notice)
        if chair is self.lead and isinstance(notice, m.Roster):
            in_game = notice.playing and not (self.watching or chair.visit.hosting)
            self._remember(notice.id if in_game else "")
        self.heard.emit(chair, notice)

    def _trouble(self, reason: Reason) -> None:
        self.unsaved |= reason.key == "unsaved"
        self.troubled.emit(reason)

    def _end(self, chair: Chair, reason: Reason) -> None:
        if chair is self.lead:
            self._to_be_continued = reason.key in ("saved", "lost")
            self.ended.emit(reason)
            return
        self.send_away(chair)
        if reason.key not in ("removed", "closed", "saved", "moved"):
            self.troubled.emit(reason)
