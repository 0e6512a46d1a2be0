"""A game as the player in front sees and plays it: the board, the hand, and what is chosen."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Reason, Seat, Spot
from engine.presentation.game_ui import GameUi, Gesture, Names, Pick, Step
from engine.presentation.narration import headline, standings
from engine.presentation.selection import MoveSelector, hint_for
from engine.table.client_state import ClientState
from engine.table.messages import Update
from qtclient.config.preferences import KEEP_SUMS
from qtclient.config.settings import Settings
from qtclient.hud.hand import Hand
from qtclient.scene import timing
from qtclient.scene.board import Marks
from qtclient.scene.playback import UpdatePlayer
from qtclient.scene.table import TableScene
from qtclient.session.session import TableSession


class PlayController(QObject):
    played = Signal(object)
    refused = Signal(object)
    chose = Signal()
    changed = Signal()
    turn_began = Signal()

    def __init__(
        self,
        session: TableSession,
        uis: Mapping[str, GameUi],
        scene: TableScene,
        hand: Hand,
        settings: Settings,
    ) -> None:
        super().__init__(scene)
        self.session = session
        self.scene = scene
        self.playback = playback = UpdatePlayer(scene, uis, self)
        self.in_turn = False
        self.hint: Step | None = None
        self._uis = uis
        self._hand = hand
        self._settings = settings
        self._selector = MoveSelector(self.ui, self.known, ())
        self._carried: Spot | None = None
        self._uncovered = False
        self._played = 0
        self._counting = QTimer(self, interval=timing.ms(timing.COUNT_SHOWS), singleShot=True)
        self._counting.timeout.connect(self.show)
        playback.game_started.connect(self._reset)
        playback.cleared.connect(self._reset)
        playback.adopted.connect(self._adopted)
        playback.pile_changed.connect(self._touched)
        playback.settled.connect(self._settled)

    @property
    def guest(self) -> ClientState:
        return self.session.shown.guest

    @property
    def ui(self) -> GameUi:
        source = self.playback.begin or self.session.roster
        return self._uis[source.game] if source else next(iter(self._uis.values()))

    @property
    def known(self) -> KnownState:
        return self.playback.known

    @property
    def names(self) -> Names:
        return (
            [player.name for player in self.playback.begin.players] if self.playback.begin else []
        )

    @property
    def you(self) -> Seat | None:
        """The seat that can be called "you": none for a watcher, or at a shared desktop."""
        return self.playback.begin.seat if self.playback.begin and not self.session.shared else None

    @property
    def covered(self) -> bool:
        """A single drawn card needs no cover, since its player asked for it."""
        return self.session.shared and self.ui.hand_size > 1 and not self._uncovered

    @property
    def step(self) -> Step | None:
        """What the guide wants next."""
        guided = self.session.guided and self.playback.begin and not self.playback.begin.shuffled
        steps = self.ui.guide()[self._played :] if guided else ()
        return steps[0] if steps and steps[0].move in self.playback.legal else None

    @property
    def may_hint(self) -> bool:
        allowed = self.session.roster is not None and self.session.roster.hints
        return allowed and self.guest.in_turn and self.step is None and not self.covered

    @property
    def chosen(self) -> Gesture:
        return self._selector.chosen

    @property
    def targets(self) -> set[Spot]:
        return self._selector.targets

    @property
    def inviting(self) -> set[Spot]:
        if self.step is not None and not self.chosen:
            return {pick.spot for pick in self.ui.gesture(self.step.move)[:1]}
        return self._selector.inviting

    # What the player does

    def hurry(self) -> None:
        """A click never waits for an animation."""
        if any(local.guest.in_turn for local in self.session.local_players):
            self.playback.catch_up()

    def uncover(self) -> None:
        self._uncovered = self.in_turn
        self._offer_moves()

    def hand_pick(self, card: Card) -> Pick:
        return Pick(self.ui.hand(self.known.seat), card if self.ui.hand_size > 1 else None)

    def can_use(self, pick: Pick) -> bool:
        """Whether a click here is part of a move, rather than a look."""
        own = self.in_turn and self.ui.liftable(self.known, pick)
        return own or pick.spot in self.targets | self.inviting

    def click(self, pick: Pick, *, again: bool = False) -> None:
        """`again` is the second half of a double click."""
        if self.scene.board is None or not (self.known.status.seats and self.guest.connected):
            return
        if self.scene.board.browsable(pick.spot) and not self.can_use(pick):
            self.scene.look_through(pick.spot)
        elif self.session.watching or (self.in_turn and self.covered):
            self.refused.emit(Reason("covered" if self.in_turn else "not_seated"))
        elif again and self.chosen == (pick,):
            self._answer(self.ui.obvious(self.known, self._selector.moves_of(pick)))
        elif not again or self.can_use(pick):
            self._answer(self._selector.click(pick))

    def carry(self, pick: Pick) -> bool:
        lifted = self.guest.connected and self._selector.lift(pick)
        self._carried = pick.spot if lifted else None
        self._answer(None)
        return lifted

    def drop(self, pick: Pick) -> bool:
        """Says whether that made a move."""
        outcome = self._selector.drop(pick)
        if len(self.chosen) > 1:
            self._carried = None
        self._answer(outcome)
        return isinstance(outcome, Move)

    def stop_carrying(self) -> None:
        self._carried = self.scene.dropped = None
        self._show_choice()

    def put_back(self) -> None:
        self._selector.put_back()
        self._answer(None)

    def give_hint(self) -> None:
        self.hurry()
        if self.may_hint:
            self._selector.put_back()
            self.hint = hint_for(self.guest, self.ui)
            self.show()

    def count(self) -> None:
        self._counting.start()
        self.show()

    def _answer(self, outcome: Move | Reason | None) -> None:
        if isinstance(outcome, Move):
            self._selector.put_back()
            self.played.emit(outcome)
        self._show_choice()
        self.chose.emit()
        if isinstance(outcome, Reason):
            self.refused.emit(outcome if self.step is None else Reason("follow_guide"))

    # What the player sees

    def show(self) -> None:
        board, begin = self.scene.board, self.playback.begin
        self._show_choice()
        if board is not None and begin is not None:
            counting = self._settings.get(KEEP_SUMS) or self._counting.isActive()
            board.show_seats(self.session.roster, counting, self.you)
            if self.known.status.winners and self.scene.result_panel is None:
                ranked = standings(self.ui, self.known, begin.players)
                self.scene.show_result(headline(self.known, self.names, self.you), ranked)
        self.changed.emit()

    def _show_choice(self) -> None:
        if (board := self.scene.board) is not None:
            chosen, card = {pick.spot for pick in self.chosen}, self._chosen_card()
            resting = (self.chosen[-1].spot, card) if len(chosen) > 1 and card is not None else None
            hinted = {pick.spot for pick in self._pointed_out()}
            board.marks = Marks(chosen, self.targets, self.inviting, self._carried, resting, hinted)
            board.show_piles()
        self._show_hand()

    def _show_hand(self) -> None:
        spot, hand = self.ui.hand(self.known.seat), self._hand
        card = self._chosen_card() if self.chosen and self.chosen[0].spot == spot else None
        hand.ui = self.ui
        hand.covered = self.scene.covered = self.covered
        step = self.step or self.hint
        hand.pointed_out = step.move.card if step and not self.targets else None
        hand.hold(
            self.known.visible(spot), card, carried=self._carried == spot or len(self.chosen) > 1
        )

    def _pointed_out(self) -> Gesture:
        """The whole of a hint, or where the guide's step begins."""
        if self.step is not None and not self.targets:
            return self.ui.gesture(self.step.move)[:1]
        return self.ui.gesture(self.hint.move) if self.hint else ()

    def _chosen_card(self) -> Card | None:
        return self.chosen[0].card_in(self.known) if self.chosen else None

    # What the director shows

    def _reset(self) -> None:
        self.in_turn = self._uncovered = False
        self._played = 0
        self._offer_moves()

    def _adopted(self) -> None:
        self.in_turn = self._uncovered = False
        self._reach(self.guest.played)

    def _settled(self, update: Update) -> None:
        self._reach(update.played)

    def _reach(self, played: int) -> None:
        was_in_turn, self._played = self.in_turn, played
        self.in_turn = any(not move.is_legend for move in self.playback.legal)
        self._uncovered &= self.in_turn
        self._offer_moves()
        if self.in_turn and not was_in_turn:
            self.turn_began.emit()

    def _offer_moves(self) -> None:
        moves = () if self.covered else (self.step.move,) if self.step else self.playback.legal
        self._selector, self._carried = MoveSelector(self.ui, self.known, moves), None
        self.hint = None
        self.show()

    def _touched(self, spot: Spot) -> None:
        if spot == self._carried and self.scene.dropped is None:
            self.stop_carrying()
        elif spot == self.ui.hand(self.known.seat):
            self._show_hand()
