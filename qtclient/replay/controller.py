"""A replay's state: the step on the table, the point of view, and whether it is playing."""

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards.model import Cards, Seat, Spot
from engine.presentation.game_ui import GameUis
from engine.presentation.narration import update_news
from engine.presentation.presenter import Presenter
from engine.presentation.results import result_of
from engine.presentation.screen import News
from engine.presentation.turns import TurnLog
from engine.table.client_state import ClientState
from engine.table.messages import Sit
from engine.table.replay import Replay
from qtclient.scene import timing
from qtclient.scene.playback import UpdatePlayer
from qtclient.scene.table import TableScene

_STEPS_RECALLED = 24


class ReplayController(QObject):
    changed = Signal()
    jumped = Signal()

    def __init__(self, replay: Replay, uis: GameUis, scene: TableScene) -> None:
        super().__init__(scene)
        self.replay = replay
        self.ui = uis[replay.record.deal.game]
        self.names = [player.name for player in replay.record.deal.players]
        self.step = 0
        self.seat: Seat | None = None
        """The seat whose view is shown, or None to show all cards."""
        self.playing = False
        presenter = Presenter(uis, Sit(""))
        self.viewer = presenter.viewer
        self.log: list[News] = []
        """The last few entries, after a jump."""
        self.playback = UpdatePlayer(scene, presenter, self)
        self._scene = scene
        self._pause_timer = QTimer(self, singleShot=True)
        self._pause_timer.timeout.connect(self._advance)
        self.playback.shown.connect(self._show_cards)
        self.playback.idle.connect(self._pause_between_moves)

    @property
    def last(self) -> int:
        return len(self.replay) - 1

    def hands(self) -> dict[Seat, Cards]:
        """The hands that the chosen point of view may see."""
        seats = range(len(self.names)) if self.seat is None else (self.seat,)
        hidden, known = self.replay.hidden(self.step), self.viewer.known
        spots = {seat: self.ui.hand(seat) for seat in seats}
        return {seat: hidden.get(at, tuple(known.visible(at))) for seat, at in spots.items()}

    def from_the_deal(self) -> None:
        self.step, self.playing = 0, True
        self.log = []
        self.playback.adopt(ClientState())
        self.playback.hear(self.replay.begin(self.seat))
        self._show_cards()
        self.jumped.emit()
        self._show_step()

    def play_or_pause(self) -> None:
        self._pause_timer.stop()
        self.playing = not self.playing
        if self.playing and self.step == self.last:
            self.from_the_deal()
        elif self.playing and not self.playback.busy:
            self._advance()
        self.changed.emit()

    def step_forward(self) -> None:
        self._stop()
        self.playback.catch_up()
        self._advance()

    def step_back(self) -> None:
        self._stop()
        self.jump_to(self.step - 1)

    def jump_to(self, step: int) -> None:
        self.step, state = min(max(step, 0), self.last), ClientState()
        state.hear(self.replay.begin(self.seat))
        state.hear(self.replay.still(self.step, self.seat))
        self.playback.adopt(state)
        self._recall_turns()
        self.jumped.emit()
        self._show_cards()
        self._pause_between_moves()

    def watch_from(self, seat: Seat | None) -> None:
        self.seat = seat
        self.jump_to(self.step)

    def lay_out(self) -> None:
        self.playback.lay_out()
        self._show_cards()

    def _recall_turns(self) -> None:
        self.viewer.turns, self.log = TurnLog(), []
        for step in range(max(0, self.step + 1 - _STEPS_RECALLED), self.step + 1):
            self.log += update_news(self.viewer, self.replay.update(step, self.seat))

    def _stop(self) -> None:
        self.playing = False
        self._pause_timer.stop()

    def _advance(self) -> None:
        if self.step < self.last:
            self.step += 1
            self._show_step()

    def _show_step(self) -> None:
        if (board := self._scene.board) is not None:  # a card keeps its face until it has turned
            board.hidden = {**board.hidden, **self._hidden()}
        self.playback.hear(self.replay.update(self.step, self.seat))
        self.changed.emit()

    def _pause_between_moves(self) -> None:
        self.playing &= self.step < self.last
        if self.playing:
            self._pause_timer.start(timing.ms(timing.BETWEEN_REPLAYED_MOVES / self.playback.speed))
        self.changed.emit()

    def _show_cards(self) -> None:
        if (board := self._scene.board) is not None:
            board.hidden = self._hidden()
            for legend in board.legends:
                legend.hide()
            board.show_piles()
            self.viewer.scoreboard = self.replay.scoreboard(self.step)
            self._scene.show_seats()
            self._scene.show_result(result_of(self.viewer), live=False)
        self.changed.emit()

    def _hidden(self) -> dict[Spot, Cards]:
        return self.replay.hidden(self.step) if self.seat is None else {}
