"""Plays each update on the table in its turn, and keeps what is shown close behind the game."""

from collections import deque
from collections.abc import Mapping
from copy import deepcopy

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.presentation.game_ui import GameUi
from engine.table.client_state import ClientState
from engine.table.messages import Abandoned, Begin, Update
from qtclient.scene import timing
from qtclient.scene.animation import UpdateAnimation
from qtclient.scene.table import TableScene

LONGEST_BACKLOG = 30
"""With more updates waiting than this, the table jumps to the newest."""


class UpdatePlayer(QObject):
    """`begin`, `known` and `legal` are the game as far as it has been shown."""

    game_started = Signal()
    cleared = Signal()
    adopted = Signal()
    event_started = Signal(object)
    pile_changed = Signal(object)
    shown = Signal(object)
    """An Update. It comes before `settled`, so that a move is told before the next turn."""
    settled = Signal(object)
    idle = Signal()
    """There is nothing more to show."""

    def __init__(self, scene: TableScene, uis: Mapping[str, GameUi], parent: QObject) -> None:
        super().__init__(parent)
        self.begin: Begin | None = None
        self.known = KnownState(0)
        self.legal: tuple[Move, ...] = ()
        self.speed = 1.0
        self._scene = scene
        self._uis = uis
        self._waiting: deque[Begin | Update | Abandoned] = deque()
        self._showing: tuple[Update, UpdateAnimation] | None = None
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=timing.ms(timing.FRAME))
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._frame)

    @property
    def busy(self) -> bool:
        return self._showing is not None

    def hear(self, notice: Begin | Update | Abandoned) -> None:
        self._waiting.append(notice)
        if len(self._waiting) > LONGEST_BACKLOG or isinstance(notice, Abandoned):
            self.catch_up()
        else:
            self._go_on()

    def catch_up(self) -> None:
        while self._showing is not None:
            self._showing[1].finish()
            self._go_on()
        self._go_on()

    def lay_out(self) -> None:
        """Build the table anew, at the scene's present size."""
        if self.begin is None:
            self._scene.set_ring()
            return
        board = self._scene.set_board(self._uis[self.begin.game], self.begin, self.known)
        if self._showing is not None:
            self._showing[1].move_to(board)

    def adopt(self, guest: ClientState) -> None:
        """Show the game as this guest knows it now, and nothing of how it came about."""
        self._waiting.clear()
        self._showing = None
        self.begin, self.known, self.legal = guest.begin, deepcopy(guest.known), guest.legal
        self.lay_out()
        self.adopted.emit()

    def clear_table(self) -> None:
        self.begin, self.known, self.legal = None, KnownState(0), ()
        self.lay_out()
        self.cleared.emit()

    def _frame(self) -> None:
        if self._showing is not None:
            haste = self.speed * (1 + len(self._waiting) / 2)
            self._showing[1].advance(self._clock.restart() / 1000 * haste)
        self._go_on()

    def _go_on(self) -> None:
        while self._showing is None or self._showing[1].over:
            if self._showing is not None:
                update, self._showing = self._showing[0], None
                self.known.apply_view(update.view)
                self.legal = update.legal
                self.shown.emit(update)
                self.settled.emit(update)
            if not self._waiting:
                self._frames.stop()
                self.idle.emit()
                return
            self._start(self._waiting.popleft())

    def _start(self, notice: Begin | Update | Abandoned) -> None:
        match notice:
            case Begin():
                self.begin, self.known, self.legal = notice, KnownState(notice.seat or 0), ()
                self.lay_out()
                if self._scene.board and not (notice.under_way or self._scene.still):
                    self._scene.board.veil()
                self.game_started.emit()
            case Update() if self.begin is not None:
                show = UpdateAnimation(
                    self._scene, notice.events, self.event_started.emit, self.pile_changed.emit
                )
                self._showing = notice, show
                self._clock.start()
                self._frames.start()
                show.advance(0)
            case Abandoned():
                self.clear_table()
