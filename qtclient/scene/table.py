"""The scene: a ring of stools or a board, and whatever floats above it."""

from collections.abc import Callable, Sequence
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
from engine.presentation.screen import Result
from engine.presentation.viewer import Viewer
from engine.table.messages import Stool
from qtclient.art.felt import RAIL
from qtclient.art.paint import grown
from qtclient.scene import timing
from qtclient.scene.board import Board
from qtclient.scene.confetti import Confetti
from qtclient.scene.items import Group
from qtclient.scene.legend import Legend
from qtclient.scene.overlays import Banner, PilePreview, ResultPanel
from qtclient.scene.seat import SeatItem
from qtclient.scene.stools import StoolItem, StoolRing

SMALLEST_TABLE = QSizeF(1000, 690)
"""In scene units. The view scales this to fit, and the table grows to fill what is left."""

_MARGIN = 10

Button: TypeAlias = Legend | SeatItem | StoolItem


def discard(item: QGraphicsItem | None) -> None:
    """At once: left to the garbage collector, it might be destroyed on the network thread."""
    if item is not None:
        shiboken6.delete(item)


class TableScene(QGraphicsScene):
    turned = Signal()
    """The stools are in new places."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = QRectF(QPointF(), SMALLEST_TABLE)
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
        self._confetti: Confetti | None = None
        self._above = Group()
        self._above.setZValue(1)
        self.addItem(self._above)
        self.banner = Banner(self._above)
        self.banner.setZValue(2)
        self.banner.hide()
        self.notice = Banner(self._above, 26)
        self.notice.hide()
        self.bubbles: dict[str, Banner] = {}
        self._bottom = 0.0
        self._beat = 0
        self._idling = QTimer(self, interval=timing.ms(timing.CHIP_FRAME))
        self._idling.timeout.connect(self._idle)
        self._turning = self._animation(timing.TABLE_TURN, self._turn_ring)
        self._turning.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._fading = self._animation(timing.BANNER_FADE, lambda t: self.banner.setOpacity(1 - t))
        self._fading.finished.connect(self.banner.hide)
        self._banner_time = QTimer(self, interval=timing.ms(timing.BANNER), singleShot=True)
        self._banner_time.timeout.connect(self._fading.start)
        self._falling = self._animation(timing.CONFETTI, self._fall)
        self._falling.finished.connect(self._sweep)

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
        hidden = self.result_panel is not None and self.result_panel.area.contains(point)
        buttons = self.legends if hidden else self.buttons
        return next((item for item in buttons if item.area.contains(point)), None)

    def spot_at(self, point: QPointF) -> Spot | None:
        if self.board is None or (self.result_panel and self.result_panel.area.contains(point)):
            return None
        return self.board.spot_at(point)

    def set_ring(self) -> None:
        self._clear_table()
        self.ring = StoolRing(self.felt)
        self.ring.turn_to(self._bottom)
        self.addItem(self.ring)
        self.sharpen(self.density)

    def set_board(self, viewer: Viewer) -> Board:
        self._clear_table()
        self.board = Board(self.felt, viewer)
        self.addItem(self.board)
        self.sharpen(self.density)
        return self.board

    def sharpen(self, density: float) -> None:
        self.density = density
        for place in self.places:
            place.figure.sharpen(density)
            place.chip.sharpen(density)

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
        self.notice.say(text, False, self.felt.center(), self.felt.width())
        self.notice.setVisible(bool(text))

    def speak(self, name: str, text: str) -> None:
        """A bubble by the figure of whoever said this."""
        sitting = [p for p in self.places if p.state.sitter and p.state.sitter.name == name]
        if not sitting:
            return
        discard(self.bubbles.get(name))
        bubble = self.bubbles[name] = Banner(self._above, 26 if len(text) <= 2 else 14)
        bubble.say(text, False, sitting[0].area.center() + QPointF(20, -42), 280, self.table)

        def burst() -> None:
            if self.bubbles.get(name) is bubble:
                discard(self.bubbles.pop(name))

        QTimer.singleShot(timing.ms(timing.BUBBLE), self, burst)

    def say(self, text: str, *, refusal: bool = False) -> None:
        if not text or self.tell_last_move(text):
            return
        felt = self.felt
        y = self.board.banner_y if self.board else felt.center().y() + 168
        self._fading.stop()
        self.banner.say(text, refusal, QPointF(felt.center().x(), y), felt.width() - 40)
        self.banner.setOpacity(1)
        self.banner.show()
        self._banner_time.start()

    def tell_last_move(self, text: str) -> bool:
        """Says whether there is a caption to show it, as a watcher's table has."""
        caption = self.board.caption if self.board else None
        if caption is not None:
            caption.display(caption.state._replace(last_move=text))
        return caption is not None

    def look_through(self, spot: Spot | None) -> None:
        discard(self.preview)
        self.preview = None
        if self.board is not None and spot is not None and self.board.known.count(spot):
            cards, pile = self.board.cards_in(spot), self.board.piles[spot].area
            self.preview = PilePreview(self._above, self.board.ui, cards, pile, self.felt)

    def show_result(self, result: Result) -> None:
        discard(self.result_panel)
        self.banner.hide()
        for legend in self.board.legends if self.board else ():
            legend.hide()
        self.result_panel = ResultPanel(self._above, self.felt.center() - QPointF(0, 30), result)

    def celebrate(self) -> None:
        self._sweep()
        if self.still:
            return
        self._confetti = Confetti(self._above, self.felt)
        self._confetti.setZValue(-1)
        self._falling.start()

    def take_drop(self, source: Spot) -> QRectF | None:
        dropped, self.dropped = self.dropped, None
        return dropped[1] if dropped and dropped[0] == source else None

    def _clear_table(self) -> None:
        self.look_through(None)
        self._sweep()
        for item in (self.result_panel, self.board, self.ring):
            discard(item)
        self.result_panel = self.board = self.ring = None
        self.dealing = False

    def _animation(self, seconds: float, step: Callable[[float], None]) -> QVariantAnimation:
        animation = QVariantAnimation(self)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(timing.ms(seconds))
        animation.valueChanged.connect(step)
        return animation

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

    def _fall(self, progress: float) -> None:
        if self._confetti is not None:
            self._confetti.advance_to(progress)

    def _sweep(self) -> None:
        self._falling.stop()
        discard(self._confetti)
        self._confetti = None
