"""Joins the presenter to the scene and the hand: input goes to it, and its state is drawn."""

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards.model import Spot
from engine.presentation import timeline
from engine.presentation.game_ui import GameUis
from engine.presentation.gestures import CLEAR, COUNT, Pick
from engine.presentation.piles import hand_states
from engine.presentation.presenter import Presenter
from engine.presentation.prompts import waiting_prompt
from engine.presentation.results import result_of
from engine.presentation.screen import Result
from engine.table import messages as m
from qtclient.config.preferences import KEEP_SUMS
from qtclient.config.settings import Settings
from qtclient.hud.hand import Hand
from qtclient.scene import timing
from qtclient.scene.playback import UpdatePlayer
from qtclient.scene.table import TableScene
from qtclient.session.session import TableSession


class PlayController(QObject):
    played = Signal(object)
    """A Play, which a warning may yet hold back."""
    refused = Signal(str)
    chose = Signal()
    changed = Signal()
    turn_began = Signal()
    won = Signal(object)
    """The Result, as a game is seen to end, and again if it turns out to have ended a match."""

    def __init__(
        self, session: TableSession, uis: GameUis, scene: TableScene, hand: Hand, settings: Settings
    ) -> None:
        super().__init__(scene)
        self.session = session
        self.scene = scene
        self.presenter = Presenter(uis, session.owner.connection.sit)
        self.viewer = self.presenter.viewer
        self.viewer.guided = session.guided
        self.playback = playback = UpdatePlayer(scene, self.presenter, self)
        self._hand = hand
        self._settings = settings
        self._in_turn = False
        self._celebrated: tuple[bool, bool] | None = None
        self._counting = QTimer(self, interval=timing.ms(timeline.COUNT_SHOWS), singleShot=True)
        self._counting.timeout.connect(self.show)
        self._result_time = QTimer(
            self, interval=timing.ms(timing.BIG_SCREEN_RESULT), singleShot=True
        )
        self._result_time.timeout.connect(self._make_way_for_the_code)
        session.phones.changed.connect(self.show)
        for restart in (playback.game_started, playback.cleared, playback.adopted):
            restart.connect(self._restart)
        playback.shown.connect(self._move_on)
        playback.idle.connect(self._show_guide)
        playback.event_started.connect(lambda: scene.point_out("", None))
        playback.pile_changed.connect(self._pile_changed)

    def hear(self, notice: m.Notice) -> None:
        self.playback.hear(notice)
        if isinstance(notice, m.Refused):
            self.scene.dropped = None
            self._answer(None)

    def turn_to_shown_player(self) -> None:
        self._note_companions()
        self.playback.adopt(self.session.shown.guest)

    # What the player does

    def hurry(self) -> None:
        """A click never waits for an animation."""
        if any(local.guest.in_turn for local in self.session.local_players):
            self.playback.catch_up()

    def uncover(self) -> None:
        self.viewer.uncover()
        self.show()

    def click(self, pick: Pick, *, again: bool = False) -> None:
        """`again` is the second half of a double click."""
        play = self.presenter.answer(self.viewer.click(pick, again=again))
        self.scene.look_through(self.viewer.previewed)
        if self.viewer.previewed is None:
            self._answer(play)

    def carry(self, pick: Pick) -> bool:
        lifted = self.viewer.carry(pick)
        self._answer(None)
        return lifted

    def drop(self, pick: Pick) -> bool:
        """Says whether that made a move."""
        play = self.presenter.answer(self.viewer.drop(pick))
        self._answer(play)
        return play is not None

    def stop_carrying(self) -> None:
        self.viewer.carried = self.scene.dropped = None
        self._show_cards()

    def put_back(self) -> None:
        self.viewer.selector.put_back()
        self._answer(None)

    def undo(self) -> None:
        self.hurry()
        if play := self.presenter.undo():
            self.session.shown.send(play)

    def give_hint(self) -> None:
        self.hurry()
        self.viewer.give_hint()
        self.show()

    def press_legend(self, legend: str) -> None:
        request = self.presenter.press_legend(legend)
        if isinstance(request, m.AddBot):
            self.session.ask_as_host(request)
        elif request is not None:
            self.session.shown.send(request)
        elif legend == CLEAR:
            self.playback.show_cleared()
        elif legend == COUNT:
            self._counting.start()
            self.playback.tell()
            self.show()

    def _answer(self, play: m.Play | None) -> None:
        if play is not None:
            self.played.emit(play)
        self._show_cards()
        self.chose.emit()
        if refusal := self.presenter.take_refusal():
            self.refused.emit(refusal)

    # What the player sees

    def show(self) -> None:
        viewer, scene = self.viewer, self.scene
        self._note_companions()
        session, phones = self.session, self.session.phones
        viewer.owns_table, viewer.may_sit = session.owner.connection.hosting, not session.big_screen
        viewer.counting = self._settings.get(KEEP_SUMS) or self._counting.isActive()
        self._show_cards()
        if scene.ring is not None and viewer.roster is not None:
            scene.ring.show_stools(viewer, waiting_prompt(viewer))
            scene.ring.show_invitation(phones.url() if phones.on_felt else "")
        if scene.board is not None:
            scene.show_seats()
            self._show_result(result_of(viewer))
        self.changed.emit()

    def _show_result(self, result: Result | None) -> None:
        if result is not None and self.scene.result_panel is None:
            self._result_time.start()
        self.scene.show_result(result)
        crowned = bool(result and result.match and result.match.champions)
        before, self._celebrated = self._celebrated, (result is not None, crowned)
        if result is not None and before is not None and before < self._celebrated:
            self.won.emit(result)

    def _show_cards(self) -> None:
        if self.scene.board is not None:
            self.scene.board.show_piles()
        self._show_hand()
        self._show_guide()

    def _show_guide(self) -> None:
        """Beside the card that the step begins with, and then beside where it goes."""
        viewer, board = self.viewer, self.scene.board
        if viewer.step is None or board is None or self.playback.busy:
            self.scene.point_out("", None)
            return
        picks = viewer.ui.input.gesture(viewer.step.move)[len(viewer.chosen) :]
        on_table = (pick.spot for pick in picks if pick.spot in board.piles)
        self.scene.point_out(viewer.step.text, next(on_table, None))

    def _show_hand(self) -> None:
        viewer = self.viewer
        self._hand.hold(viewer.ui, viewer.hand, hand_states(viewer), covered=viewer.covered)

    def _make_way_for_the_code(self) -> None:
        """Nobody is at a big screen's mouse to clear the table for newcomers."""
        if self.session.big_screen and self.scene.result_panel is not None:
            self.press_legend(CLEAR)

    def _note_companions(self) -> None:
        others = [p for p in self.session.local_players if p is not self.session.shown]
        stools = {local.guest.stool for local in others if local.guest.stool is not None}
        covered, self.viewer.companions = self.viewer.covered, stools
        if self.viewer.covered != covered:
            self.viewer.offer_moves()

    # What the playback shows

    def _restart(self) -> None:
        self._in_turn, self._celebrated = False, None
        self._move_on()

    def _move_on(self) -> None:
        was_in_turn, self._in_turn = self._in_turn, self.viewer.state.in_turn
        self.show()
        if self._in_turn and not was_in_turn:
            self.turn_began.emit()

    def _pile_changed(self, spot: Spot) -> None:
        if spot == self.viewer.carried and self.scene.dropped is None:
            self.stop_carrying()
        elif spot == self.viewer.hand_spot:
            self._show_hand()
