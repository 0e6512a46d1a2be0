"""A seat during a game: its panel on the felt, and its figure and badges on the floor."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.game_ui import GameUi
from engine.presentation.screen import SeatState
from engine.presentation.texts import signed
from engine.presentation.words import Sum, TurnCard
from engine.table.messages import Sitter, Stool
from qtclient.art import colours
from qtclient.art.cards import paint_turn, turn_width
from qtclient.art.paint import BOLD, LEFT, box, font, grown, pen, width_of, write
from qtclient.scene.badges import BadgesItem
from qtclient.scene.chip import Chip, ChipState
from qtclient.scene.figure_item import FigureItem
from qtclient.scene.items import CachedItem
from qtclient.scene.layout import SeatPlace

_CORNER = 12
_MARGIN = 9
_TAG_HEIGHT = 0.36  # of the header


class SumItem(CachedItem[tuple[Sum | None, float]]):
    """Its state is the sum, and how much of it has been counted up if it is a round's score."""

    def draw(self, painter: QPainter) -> None:
        (total, share), area = self.state, grown(self.rect(), -1)
        if total is not None:
            fill = colours.GILT if total.final else colours.faded(colours.INK, 0.72)
            box(painter, area, area.height() * 0.32, fill)
            value = round(total.value * share) if total.final else total.value
            text, face = signed(value), font(area.height() * 0.62, BOLD)
            write(painter, area, text, face, colours.INK if total.final else colours.GILT)


class _LastTurn(CachedItem[tuple[TurnCard, ...]]):
    def __init__(self, parent: QGraphicsItem, ui: GameUi) -> None:
        super().__init__(parent, QRectF(), ())
        self._ui = ui

    def draw(self, painter: QPainter) -> None:
        line = grown(self.rect(), -1.5)
        line.setLeft(max(line.left(), line.right() - turn_width(len(self.state), line.height())))
        paint_turn(painter, self._ui, line, self.state)


class _Heading(NamedTuple):
    name: str = ""
    detail: str = ""
    tag: str = ""
    won: bool = False
    name_line: QRectF = QRectF()
    detail_line: QRectF = QRectF()


class _HeadingItem(CachedItem[_Heading]):
    """A seat's words. They change more often than its panel, which lies under all its cards."""

    def __init__(self, parent: QGraphicsItem, panel: QRectF, header: float) -> None:
        self._panel, self._header = panel, header
        strip = QRectF(panel.left(), panel.top(), panel.width(), header)
        above = header * _TAG_HEIGHT / 2 + 3  # for a tag on the panel's edge
        super().__init__(parent, strip.adjusted(-_MARGIN, -above, _MARGIN, 0), _Heading())

    def draw(self, painter: QPainter) -> None:
        state = self.state
        name, detail = font(self._header * 0.39, BOLD), font(self._header * 0.31)
        if state.tag:
            self._draw_tag(painter, width_of(state.name, name))
        write(painter, state.name_line, state.name, name, colours.FELT_INK, LEFT, shrink=0.8)
        write(painter, state.detail_line, state.detail, detail, colours.FELT_TEXT, LEFT, shrink=0.7)

    def _draw_tag(self, painter: QPainter, name_width: float) -> None:
        """The tag follows the name if there is room, and is otherwise on the panel's edge."""
        face, line = font(self._header * 0.26, BOLD, 0.5), self.state.name_line
        text, height = self.state.tag.upper(), self._header * _TAG_HEIGHT
        tag = QRectF(0, 0, width_of(text, face) + height * 0.9, height)
        tag.moveCenter(line.center())
        tag.moveLeft(line.left() + name_width + 7)
        if tag.right() > line.right():
            tag.moveCenter(QPointF(self._panel.center().x(), self._panel.top() - 2))
        box(painter, tag, height / 2, colours.GILT if self.state.won else colours.PAPER)
        write(painter, tag, text, face, colours.INK)


class SeatItem(CachedItem[SeatState]):
    """Its panel is drawn only from what seldom changes. The rest are small items of their own."""

    def __init__(self, parent: QGraphicsItem, ui: GameUi, place: SeatPlace, sitter: Sitter) -> None:
        super().__init__(parent, grown(place.cards.rect, _MARGIN), SeatState(sitter))
        rect, header = self.place, self._header = place.cards.rect, place.cards.header
        self.area = place.figure
        """The figure, which is what a click is aimed at."""
        self.heading = QRectF(rect.left() + 8, rect.top() + 2, rect.width() - 12, header - 4)
        self._heading_item = _HeadingItem(self, rect, header)
        self.figure = FigureItem(self, self.area)
        self.badges = BadgesItem(self, place.badges)
        self._wide = rect.width() > header * 7
        line = header * (1 if self._wide else 0.66)  # which chip and sum share with the name
        side, middle = line * 0.84, rect.top() + line * 0.47 + (0 if self._wide else 0.5)
        self.chip = Chip(self, QPointF(rect.right() - side * 0.5 - 3, middle), side)
        self._end = rect.right() - side - 3
        """Where the name must end, or the sum."""
        self.sum = SumItem(self, QRectF(0, 0, line * 0.74 + 9, line * 0.62 + 4), (None, 1.0))
        self.sum.setPos(self._end - self.sum.rect().width(), middle - self.sum.rect().height() / 2)
        self._last_turn = _LastTurn(self, ui)
        self._drawn: object = None

    @property
    def stool(self) -> Stool:
        return self.state.sitter.stool

    def display(self, state: SeatState) -> None:
        self.state = state
        drawn = bool(state.partner), state.sitter.figure.colour, bool(state.spin), state.won
        if drawn != self._drawn:
            self._drawn = drawn
            self.update()
        name, detail, turn = self._lines()
        self._heading_item.display(
            _Heading(state.name, state.detail, state.tag, state.won, name, detail)
        )
        self.figure.seat(state.sitter, state.cards, state.mood)
        self.badges.show_badges(state.badges)
        self.sum.display((state.sum, self.sum.state[1]))
        angle = self.chip.state.angle if state.spin else 0
        self.chip.display(ChipState(state.sitter.ready, state.spin, angle))
        self._last_turn.setRect(grown(turn, 1.5))
        self._last_turn.display(state.last_turn)

    def count_up(self, share: float) -> None:
        self.sum.display((self.state.sum, share))

    def draw(self, painter: QPainter) -> None:
        state, shirt = self.state, colours.shirt(self.state.sitter.figure.colour)
        box(painter, self.place, _CORNER, colours.SEAT)
        if state.partner:
            box(painter, self.place, _CORNER, colours.faded(shirt, 0.16))
        if state.spin or state.won:
            light = colours.GOLD if state.won else colours.TURN
            box(painter, grown(self.place, 2), _CORNER + 2, None, pen(colours.faded(light, 0.2), 4))
            box(painter, self.place, _CORNER, None, pen(light, 2.6))
        else:
            edge = colours.faded(shirt, 0.8) if state.partner else colours.SEAT_EDGE
            box(painter, self.place, _CORNER, None, pen(edge, 1.2))
        stripe = QRectF(self.heading.left() - 2, self.heading.top() + 3, 3.5, self._header - 11)
        box(painter, stripe, 1.7, shirt)

    def _lines(self) -> tuple[QRectF, QRectF, QRectF]:
        """For the name, the detail and the last turn. A wide panel gives the turn both lines."""
        header, top, left = self._header, self.heading.top(), self.heading.left()
        end = self._end - (self.sum.rect().width() + 2 if self.state.sum else 0)
        split = left + (max(header * 3.6, (end - left) * 0.5) if self._wide else header * 1.75)
        first = QRectF(left + 6, top, (split if self._wide else end) - left - 6, header * 0.48)
        second = QRectF(left + 6, first.bottom() - 1, split - left - 7, header * 0.44)
        if self._wide:
            return first, second, QRectF(split, top + 3, end - split, header * 0.62)
        turn = QRectF(split, second.top() + 2, self.place.right() - 4 - split, header * 0.44)
        return first, second, turn
