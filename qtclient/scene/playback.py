"""Animates each update in its turn, and keeps what is shown close behind the game."""

from collections import deque
from math import inf

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.presentation.presenter import Presenter
from engine.table import messages as m
from engine.table.client_state import ClientState
from qtclient.scene import timing
from qtclient.scene.animation import UpdateAnimation
from qtclient.scene.table import TableScene

LONGEST_BACKLOG = 30
"""With more updates waiting than this, the table jumps to the newest."""


class UpdatePlayer(QObject):
    """The presenter gets an update only once it has been shown, and other notices at once."""

    game_started = Signal()
    cleared = Signal()
    adopted = Signal()
    event_started = Signal(object, object)
    """An Event, and its Highlight or None."""
    pile_changed = Signal(object)
    told = Signal(object)
    """A list of News. It comes before `shown`, so that a move is told before the next turn."""
    shown = Signal(object)
    """An Update."""
    idle = Signal()
    """There is nothing more to show."""

    def __init__(self, scene: TableScene, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self.skipping = False
        """Until the viewer's next turn, each move is simply there."""
        self._scene = scene
        self._presenter = presenter
        self._viewer = presenter.viewer
        self._waiting: deque[m.Begin | m.Update] = deque()
        self._showing: tuple[m.Update, UpdateAnimation] | None = None
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=timing.ms(timing.FRAME))
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._frame)

    @property
    def busy(self) -> bool:
        return self._showing is not None

    def hear(self, notice: m.Notice) -> None:
        if isinstance(notice, m.Begin | m.Update):
            self._waiting.append(notice)
            if len(self._waiting) > LONGEST_BACKLOG:
                self.catch_up()
            else:
                self._go_on()
            return
        if self._presenter.clears_table(notice) or isinstance(notice, m.Disconnected):
            self.catch_up()
        clears = self._presenter.clears_table(notice)
        self._presenter.receive(notice)
        if clears:
            self.show_cleared()
        self.tell()

    def catch_up(self) -> None:
        if self._showing is not None:
            self._showing[1].finish()
        self._go_on(elapsed=inf)

    def lay_out(self) -> None:
        """Build the table anew, at the scene's present size."""
        if self._viewer.state.begin is None:
            self._scene.set_ring()
            return
        board = self._scene.set_board(self._viewer)
        if self._showing is not None:
            self._showing[1].move_to(board)

    def adopt(self, guest: ClientState) -> None:
        """Show the game as this guest knows it now, and nothing of how it came about."""
        self._waiting.clear()
        self._showing = None
        self._viewer.adopt(guest)
        self.lay_out()
        self.adopted.emit()

    def show_cleared(self) -> None:
        """Show the stools, after the presenter has cleared the table."""
        self.lay_out()
        self.cleared.emit()

    def tell(self) -> None:
        if news := self._presenter.take_news():
            self.told.emit(news)

    def _frame(self) -> None:
        if self._showing is not None:
            haste = inf if self.skipping else self.speed * (1 + len(self._waiting) / 2)
            self._showing[1].advance(max(1, self._clock.restart()) / 1000 * haste)
        self._go_on()

    def _go_on(self, elapsed: float = 0.0) -> None:
        while self._showing is None or self._showing[1].over:
            if self._showing is not None:
                update, self._showing = self._showing[0], None
                self._presenter.receive(update, animated=True)
                self.skipping &= self._viewer.may_skip
                self.tell()
                self.shown.emit(update)
            if not self._waiting:
                self._frames.stop()
                self.idle.emit()
                return
            self._start(self._waiting.popleft(), elapsed)

    def _start(self, notice: m.Begin | m.Update, elapsed: float) -> None:
        if isinstance(notice, m.Begin):
            self._presenter.receive(notice)
            self.lay_out()
            if self._scene.board and not (notice.under_way or self._scene.still):
                self._scene.board.hide_seats()
            self.game_started.emit()
            self.tell()
        elif self._viewer.state.begin is not None:
            started, changed = self.event_started.emit, self.pile_changed.emit
            self._showing = notice, UpdateAnimation(self._scene, notice.events, started, changed)
            self._clock.start()
            self._frames.start()
            unseen = self.skipping or self.speed == inf
            self._showing[1].advance(inf if unseen else elapsed)
