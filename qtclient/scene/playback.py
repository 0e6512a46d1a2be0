"""Plays each update on the table in its turn, and keeps what is shown close behind the game."""

from collections import deque
from collections.abc import Mapping
from copy import deepcopy

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.cards.known_state import Picture
from engine.cards.model import Move
from engine.table.client_state import Guest
from engine.table.messages import Abandoned, Begin, Update
from qtclient.look import Look
from qtclient.scene import timing
from qtclient.scene.animation import Performance
from qtclient.scene.table import TableScene

LONGEST_BACKLOG = 30
"""With more updates waiting than this, the table jumps to the newest."""


class Director(QObject):
    """`begin`, `picture` and `legal` are the game as far as it has been shown."""

    dealt = Signal()
    cleared = Signal()
    adopted = Signal()
    cued = Signal(object)
    touched = Signal(object)
    shown = Signal(object)
    """An Update. It comes before `settled`, so that a move is told before the next turn."""
    settled = Signal(object)
    rested = Signal()
    """There is nothing more to show."""

    def __init__(self, scene: TableScene, looks: Mapping[str, Look], parent: QObject) -> None:
        super().__init__(parent)
        self.begin: Begin | None = None
        self.picture = Picture(0)
        self.legal: tuple[Move, ...] = ()
        self.speed = 1.0
        self._scene = scene
        self._looks = looks
        self._waiting: deque[Begin | Update | Abandoned] = deque()
        self._showing: tuple[Update, Performance] | None = None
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
        board = self._scene.set_board(self._looks[self.begin.game], self.begin, self.picture)
        if self._showing is not None:
            self._showing[1].move_to(board)

    def adopt(self, guest: Guest) -> None:
        """Show the game as this guest knows it now, and nothing of how it came about."""
        self._waiting.clear()
        self._showing = None
        self.begin, self.picture, self.legal = guest.begin, deepcopy(guest.picture), guest.legal
        self.lay_out()
        self.adopted.emit()

    def clear_table(self) -> None:
        self.begin, self.picture, self.legal = None, Picture(0), ()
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
                self.picture.settle(update.view)
                self.legal = update.legal
                self.shown.emit(update)
                self.settled.emit(update)
            if not self._waiting:
                self._frames.stop()
                self.rested.emit()
                return
            self._start(self._waiting.popleft())

    def _start(self, notice: Begin | Update | Abandoned) -> None:
        match notice:
            case Begin():
                self.begin, self.picture, self.legal = notice, Picture(notice.seat or 0), ()
                self.lay_out()
                if self._scene.board and not (notice.under_way or self._scene.still):
                    self._scene.board.veil()
                self.dealt.emit()
            case Update() if self.begin is not None:
                show = Performance(self._scene, notice.events, self.cued.emit, self.touched.emit)
                self._showing = notice, show
                self._clock.start()
                self._frames.start()
                show.advance(0)
            case Abandoned():
                self.clear_table()
