"""The scene: a ring of stools or a board, and whatever floats above it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import shiboken6
from PySide6.QtCore import (
    QEasingCurve,
    QObject,
    QPointF,
    QRectF,
    QSizeF,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from engine.cards.model import MOST_SEATS, Card, Spot
from engine.presentation.choices import REACTION_ICONS, REACTION_MOODS
from engine.presentation.highlights import Highlight
from engine.presentation.poses import Mood
from engine.presentation.prompts import turn_order
from engine.presentation.screen import Result, TurnOrder
from engine.presentation.viewer import Viewer
from engine.table.messages import Stool
from qtclient.art.felt import RAIL
from qtclient.art.paint import around, grown
from qtclient.scene import timing
from qtclient.scene.badges import SPEAKING
from qtclient.scene.board import Board
from qtclient.scene.caption import Caption, Message
from qtclient.scene.confetti import Confetti
from qtclient.scene.effects import EffectItem
from qtclient.scene.items import Group
from qtclient.scene.legend import Legend
from qtclient.scene.overlays import Callout, PilePreview
from qtclient.scene.passing import Passing
from qtclient.scene.result import ResultPanel
from qtclient.scene.seat import SeatItem
from qtclient.scene.stools import CORNER, StoolItem, StoolRing

SMALLEST_ROOM = QSizeF(1000, 690)
"""In scene units. The view scales this to fit, and the room grows to fill what is left."""

_MARGIN = 6
_CORNER = 36.0
_CONFETTI, _CHAMPIONS_CONFETTI = 90, 260

Button: TypeAlias = Legend | SeatItem | StoolItem


def discard(item: QGraphicsItem | None) -> None:
    """At once: left to the garbage collector, it might be destroyed on the network thread."""
    if item is not None:
        shiboken6.delete(item)


class TableScene(QGraphicsScene):
    turned = Signal()
    """The stools are in new places."""
    reframed = Signal()
    """The table has another shape, or the result has come or gone beside it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.room = QRectF(QPointF(), SMALLEST_ROOM)
        self.table, self.corner = self.room, _CORNER
        self.density = 1.0
        """Screen pixels to a scene unit."""
        self.hud_rect: Callable[[Card | None], QRectF | None] = lambda _: None
        """Where a card of one's own hand is, which is outside the scene."""
        self.dropped: tuple[Spot, QRectF] | None = None
        """A dragged card goes on from where it was let go."""
        self.still = False
        """Whether the player asked for reduced motion."""
        self.dealing = False
        """Figures hold still meanwhile, and leave the time to the cards."""
        self.board: Board | None = None
        self.ring: StoolRing | None = None
        self.result_panel: ResultPanel | None = None
        self.preview: PilePreview | None = None
        self.callout: Callout | None = None
        self._above = Group()
        self._above.setZValue(1)
        self.addItem(self._above)
        self.caption = Caption(self._above)
        self._passing, self._on_table = Passing(self), Passing(self)
        self._bottom = 0.0
        self._beat = 0
        self._idling = QTimer(self, interval=timing.ms(timing.CHIP_FRAME))
        self._idling.timeout.connect(self._idle)
        self._turning = QVariantAnimation(self)
        self._turning.setDuration(timing.ms(timing.TABLE_TURN))
        self._turning.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._turning.valueChanged.connect(self._turn_ring)

    @property
    def extent(self) -> QRectF:
        """All that the view should show."""
        panel = self.result_panel
        return self.room.united(grown(panel.area, 10)) if panel else self.room

    @property
    def felt(self) -> QRectF:
        return grown(self.table, -RAIL - _MARGIN)

    @property
    def legends(self) -> list[Legend]:
        holder = self.result_panel or self.board or self.ring
        return holder.legends if holder else []

    @property
    def places(self) -> Sequence[SeatItem | StoolItem]:
        return self.board.seats if self.board else self.ring.stools if self.ring else ()

    @property
    def buttons(self) -> list[Button]:
        return [*self.legends, *self.places]

    @property
    def moving(self) -> bool:
        return self._idling.isActive()

    def button_at(self, point: QPointF) -> Button | None:
        return next((item for item in self.buttons if item.area.contains(point)), None)

    def spot_at(self, point: QPointF) -> Spot | None:
        return self.board.spot_at(point) if self.board else None

    def set_ring(self) -> None:
        self._clear_table()
        self.ring = StoolRing(self.room)
        self.ring.turn_to(self._bottom)
        self._set_table(self.ring, self.ring.table, CORNER, self.ring.caption)

    def set_board(self, viewer: Viewer) -> Board:
        self._clear_table()
        self.board = Board(self.room, viewer)
        self._set_table(self.board, self.board.layout.table, _CORNER, self.board.layout.caption)
        return self.board

    def show_seats(self) -> None:
        if (board := self.board) is None:
            return
        counted = [seat.state.sum for seat in board.seats]
        board.show_seats()
        self.caption.change(order=turn_order(board.viewer))
        if board.centre.plan.inscription is None and board.viewer.dealt:
            self.caption.change(inscription=board.ui.words.inscription(board.known))
        before, now = counted[0], board.seats[0].state.sum
        if now and now.final and board.was_playing and not (before and before.final):
            self._count_up(board)
        board.was_playing = bool(board.known.status.acting)

    def sharpen(self, density: float) -> None:
        self.density = density
        for place in self.places:
            place.figure.sharpen(density)
            place.chip.sharpen(density)
        for figure in self.result_panel.figures if self.result_panel else ():
            figure.sharpen(density)

    def face(self, stool: Stool) -> None:
        """Turn the view, the short way round, until this stool is at the bottom."""
        self._turning.stop()
        if self.still:
            self._turn_ring(float(stool))
            return
        start, half = self._bottom, MOST_SEATS / 2
        self._turning.setStartValue(start)
        self._turning.setEndValue(start + (stool - start + half) % MOST_SEATS - half)
        self._turning.start()

    def keep_moving(self, watched: bool) -> None:
        """Chips and figures cost nothing while nobody can see them."""
        if self.still or not watched:
            self._idling.stop()
        elif not self._idling.isActive():
            self._idling.start()

    def post(self, text: str) -> None:
        """A notice that stays until it is replaced."""
        self.caption.change(notice=text)

    def say(self, text: str, *, refusal: bool = False, icon: str = "", colour: str = "") -> None:
        if text:
            self._passing.hold("message", timing.BANNER + len(text) / 40, self.hush)
            self.caption.change(message=Message(text, refusal, icon, colour))

    def hush(self) -> None:
        self.caption.change(message=Message())

    def speak(self, name: str, text: str, wording: str) -> None:
        """A reaction shows by the figure of whoever made it, and words in the caption."""
        sitting = [p for p in self.places if p.state.sitter and p.state.sitter.name == name]
        for place in sitting:
            self._on_table.hold(place.badges, timing.BUBBLE, partial(place.badges.react, ""))
            place.badges.react(REACTION_ICONS.get(text, SPEAKING))
            self._react(place, REACTION_MOODS.get(text, ""))
        if not (sitting and text in REACTION_ICONS):
            self.say(wording)

    def show_highlight(self, highlight: Highlight) -> None:
        if (board := self.board) is None:
            return
        for seat in highlight.cheering:
            self._react(board.seats[seat], "cheer")
        for seat in highlight.groaning:
            self._react(board.seats[seat], "groan")
        if self.still:
            return
        piles = [board.piles[spot].area for spot in highlight.spots]
        places, clockwise = (piles, board.centre.rect, self.table), not board.known.status.clockwise
        effect = EffectItem(
            board.under_cards, highlight, *places, self.density, clockwise=clockwise
        )
        self._on_table.animate(effect, timing.EFFECT, effect.advance_to, partial(discard, effect))

    def point_out(self, text: str, spot: Spot | None) -> None:
        """The guide's words, beside the pile that they are about."""
        pile = self.board.card_rect(spot, 1) if self.board and spot and text else None
        if self.callout is not None and (text, pile) == (self.callout.state, self.callout.pile):
            return
        discard(self.callout)
        self.callout = None
        if self.board is not None and pile is not None:
            taken = [*self.board.taken(), around(self.caption.rect().center(), 420, 30)]
            self.callout = Callout(self._above, text, pile, self.felt, taken)

    def look_through(self, spot: Spot | None) -> None:
        discard(self.preview)
        self.preview = None
        if self.board is not None and spot is not None and self.board.known.count(spot):
            cards, pile = self.board.cards_in(spot), self.board.piles[spot].area
            self.preview = PilePreview(self._above, self.board.ui, cards, pile, self.felt)

    def show_result(self, result: Result | None, *, live: bool = True) -> None:
        """It stands beside the table, so the last cards stay in view."""
        if result == (self.result_panel.state if self.result_panel else None):
            return
        discard(self.result_panel)
        self.result_panel = None
        if result is not None:
            self.result_panel = ResultPanel(self._above, self.room, result, live=live)
            self.sharpen(self.density)
        for legend in self.board.legends if self.board and result else ():
            legend.hide()
        self.reframed.emit()

    def celebrate(self, *, champion: bool = False) -> None:
        if self.still:
            return
        confetti = Confetti(
            self._above, self.extent, _CHAMPIONS_CONFETTI if champion else _CONFETTI
        )
        seconds = timing.CONFETTI * (1.8 if champion else 1)
        self._on_table.animate("confetti", seconds, confetti.advance_to, partial(discard, confetti))

    def take_drop(self, source: Spot) -> QRectF | None:
        dropped, self.dropped = self.dropped, None
        return dropped[1] if dropped and dropped[0] == source else None

    def _clear_table(self) -> None:
        self.look_through(None)
        self._on_table.end_all()
        for item in (self.callout, self.result_panel, self.board, self.ring):
            discard(item)
        self.callout = self.result_panel = self.board = self.ring = None
        self.caption.change(order=TurnOrder(), inscription=("", False), last_move="")
        self.dealing = False

    def _set_table(self, item: Group, table: QRectF, corner: float, caption: QRectF) -> None:
        self.addItem(item)
        self.table, self.corner = table, corner
        self.caption.setRect(caption)
        self.sharpen(self.density)
        self.reframed.emit()

    def _react(self, place: SeatItem | StoolItem, mood: Mood) -> None:
        self._on_table.hold(place.figure, timing.REACTION, partial(place.figure.react, ""))
        place.figure.react(mood)

    def _count_up(self, board: Board) -> None:
        def step(share: float) -> None:
            for seat in board.seats:
                seat.count_up(share)

        if not self.still:
            self._on_table.animate("count", timing.COUNT_UP, step, partial(step, 1.0))

    def _turn_ring(self, bottom: float) -> None:
        self._bottom = bottom
        if self.ring is not None:
            self.ring.turn_to(bottom)
            self.turned.emit()

    def _idle(self) -> None:
        self._beat += 1
        degrees = round(360 * self._beat * timing.CHIP_FRAME / timing.CHIP_TURN) % 360
        for beat, place in enumerate(self.places, self._beat):  # the figures take turns to move
            place.chip.turn_to(degrees)
            pose, since = divmod(beat, timing.CHIP_FRAMES_A_POSE)
            if not (since or self.dealing):
                place.figure.move_to(pose)
        if not self._beat % timing.CHIP_FRAMES_A_POSE:
            for figure in self.result_panel.figures if self.result_panel else ():
                figure.move_to(self._beat // timing.CHIP_FRAMES_A_POSE)
