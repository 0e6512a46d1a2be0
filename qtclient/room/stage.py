"""A game as this player sees and plays it: the board, the hand, the prompt and the log."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards.picture import Picture
from engine.cards.vocabulary import Card, Move, Note, Reason, Spot
from engine.table.guest import Guest
from engine.table.messages import Update
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.look import Gesture, Look, Names, Pick
from qtclient.room.chooser import Chooser
from qtclient.room.director import Director
from qtclient.room.result import headline, standings
from qtclient.scene import timing
from qtclient.scene.board import Marks
from qtclient.scene.table import TableScene
from qtclient.words import sentence


class Stage(QObject):
    played = Signal(object)
    turn_began = Signal()
    changed = Signal()

    def __init__(
        self, guest: Guest, looks: Mapping[str, Look], scene: TableScene, hud: Hud, side: SidePanel
    ) -> None:
        super().__init__(scene)
        self.scene = scene
        self.director = director = Director(scene, looks, self)
        self.keep_sums = False
        self.waiting_hint = ""
        self._guest = guest
        self._looks = looks
        self._hud = hud
        self._side = side
        self._chooser = Chooser(self.look, self.picture, ())
        self._carried: Spot | None = None
        self._in_turn = False
        self._counting = QTimer(self, interval=timing.ms(timing.COUNT_SHOWS), singleShot=True)
        self._counting.timeout.connect(self.show)
        director.dealt.connect(self._dealt)
        director.cleared.connect(self._cleared)
        director.noted.connect(self._noted)
        director.touched.connect(self._touched)
        director.settled.connect(self._settled)

    @property
    def look(self) -> Look:
        source = self.director.begin or self._guest.roster
        return self._looks[source.game] if source else next(iter(self._looks.values()))

    @property
    def picture(self) -> Picture:
        return self.director.picture

    @property
    def names(self) -> Names:
        return (
            [player.name for player in self.director.begin.players] if self.director.begin else []
        )

    @property
    def chosen(self) -> Gesture:
        return self._chooser.chosen

    # What the player does

    def hurry(self) -> None:
        """A click never waits for an animation."""
        if self._guest.in_turn:
            self.director.catch_up()

    def hand_pick(self, card: Card) -> Pick:
        return Pick(self.look.hand(self.picture.seat), card if self.look.hand_size > 1 else None)

    def can_use(self, pick: Pick) -> bool:
        """Whether a click here is part of a move, rather than a look."""
        own = self._in_turn and self.look.liftable(self.picture, pick)
        return own or pick.spot in self._chooser.targets | self._chooser.inviting

    def click(self, pick: Pick) -> None:
        if self.picture.status.seats:
            self._answer(self._chooser.click(pick))

    def carry(self, pick: Pick) -> bool:
        lifted = self._chooser.lift(pick)
        self._carried = pick.spot if lifted else None
        self._answer(None)
        return lifted

    def drop(self, pick: Pick) -> Move | Reason | None:
        outcome = self._chooser.drop(pick)
        if len(self.chosen) > 1:
            self._carried = None
        self._answer(outcome)
        return outcome

    def stop_carrying(self) -> None:
        self._carried = None
        self._show_choice()

    def put_back(self) -> None:
        self._chooser.put_back()
        self._answer(None)

    def count(self) -> None:
        self._counting.start()
        self.show()

    def refuse(self, reason: Reason) -> None:
        text = sentence(reason, self.look.reasons())
        self.scene.say(text, refusal=True)
        self._hud.say(text, refusal=True)

    # What the player sees

    def show(self) -> None:
        board, status = self.scene.board, self.picture.status
        self._hud.show_turn(self._in_turn)
        self._show_choice()
        self._show_prompt()
        if board is not None:
            board.show_seats(self._guest.roster, self.keep_sums or self._counting.isActive())
            if status.winners and self.scene.plaque is None and self.director.begin:
                ranked = standings(self.look, self.picture, self.director.begin.players)
                self.scene.show_result(headline(self.picture, self.names), ranked)
        self.changed.emit()

    def _answer(self, outcome: Move | Reason | None) -> None:
        if isinstance(outcome, Move):
            self.played.emit(outcome)
        self._show_choice()
        self._show_prompt()
        if isinstance(outcome, Reason):
            self.refuse(outcome)

    def _show_choice(self) -> None:
        chooser, board = self._chooser, self.scene.board
        if board is not None:
            chosen = {pick.spot for pick in chooser.chosen}
            card = self._chosen_card()
            resting = (self.chosen[-1].spot, card) if len(chosen) > 1 and card is not None else None
            board.marks = Marks(chosen, chooser.targets, chooser.inviting, self._carried, resting)
            board.show_piles()
        self._show_hand()

    def _show_hand(self) -> None:
        hand = self.look.hand(self.picture.seat)
        card = self._chosen_card() if self.chosen and self.chosen[0].spot == hand else None
        away = self._carried == hand or len(self.chosen) > 1
        self._hud.hand.look = self.look
        self._hud.hand.hold(self.picture.known(hand), card, carried=away)

    def _chosen_card(self) -> Card | None:
        return self.chosen[0].card_in(self.picture) if self.chosen else None

    def _show_prompt(self) -> None:
        status = self.picture.status
        if self.director.begin is None:
            self._hud.say(self.waiting_hint)
        elif not status.seats:
            self._hud.say(self.tr("Dealing…"))
        elif status.winners:
            self._hud.say(headline(self.picture, self.names))
        else:
            self._hud.say(
                self.look.prompt(self.picture, self.chosen, self._chooser.targets, self.names)
            )

    # What the director shows

    def _dealt(self) -> None:
        self._reset()
        self._side.moves.clear()
        self._side.show_sheet(None, ())
        self._side.tabs.setCurrentWidget(self._side.moves)
        if self.director.begin and not self.director.begin.shuffled:
            text = self.tr("A prepared position: these cards were not shuffled")
            self._side.moves.add([text])
            self.scene.say(text)

    def _cleared(self) -> None:
        self._reset()
        self._side.tabs.setCurrentWidget(self._side.host_panel)

    def _reset(self) -> None:
        self._chooser = Chooser(self.look, self.picture, ())
        self._carried, self._in_turn = None, False
        self.show()

    def _noted(self, note: Note) -> None:
        if text := self.look.announce(note, self.names):
            self.scene.say(text)

    def _touched(self, spot: Spot) -> None:
        if spot == self._carried and self.scene.dropped is None:
            self.stop_carrying()
        elif spot == self.look.hand(self.picture.seat):
            self._show_hand()

    def _settled(self, update: Update) -> None:
        begin, look, was_in_turn = self.director.begin, self.look, self._in_turn
        assert begin is not None
        self._chooser, self._carried = Chooser(look, self.picture, update.legal), None
        self._in_turn = any(not move.is_legend for move in update.legal)
        self._side.moves.add(look.tell(update, self.names))
        self._side.show_sheet(look.sheet(self.picture, begin.rules, self.names), begin.players)
        self.show()
        if update.view.status.winners:
            self._side.moves.add([headline(self.picture, self.names)])
            self.scene.celebrate()
        if self._in_turn and not was_in_turn:
            self.turn_began.emit()
