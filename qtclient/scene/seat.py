"""A seat during a game: its panel, with figure, name and chip."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.screen import SeatState
from engine.table.messages import Sitter, Stool
from qtclient.art import colours
from qtclient.art.paint import BOLD, LEFT, box, font, grown, pen, width_of, write
from qtclient.scene.chip import Chip, ChipState
from qtclient.scene.figure_item import FigureItem
from qtclient.scene.items import CachedItem
from qtclient.scene.layout import Place

_CORNER = 12


class SeatItem(CachedItem[SeatState]):
    def __init__(self, parent: QGraphicsItem, place: Place, sitter: Sitter) -> None:
        super().__init__(parent, grown(place.rect, 9), SeatState(sitter))
        self.place, header = place.rect, place.header
        self._header = header
        self.area = QRectF(self.place.left(), self.place.top() - 7, header + 4, header + 4)
        """The figure, which is what a click is aimed at."""
        self.figure = FigureItem(self, self.area)
        self._chip_size = header * 0.7
        corner = self.place.topRight() + QPointF(-self._chip_size / 2 - 2, header * 0.38)
        self.chip = Chip(self, corner, self._chip_size)

    @property
    def stool(self) -> Stool:
        return self.state.sitter.stool

    def display(self, state: SeatState) -> None:
        super().display(state)
        self.figure.seat(state.sitter, state.cards)
        angle = self.chip.state.angle if state.spin else 0
        self.chip.display(ChipState(state.sitter.ready, state.spin, angle))

    def draw(self, painter: QPainter) -> None:
        state = self.state
        box(painter, self.place, _CORNER, colours.SEAT)
        if state.spin or state.won:
            light = colours.GOLD if state.won else colours.TURN
            box(painter, grown(self.place, 2), _CORNER + 2, None, pen(colours.faded(light, 0.2), 4))
            box(painter, self.place, _CORNER, None, pen(light, 2.6))
        else:
            box(painter, self.place, _CORNER, None, pen(colours.SEAT_EDGE, 1))
        self._draw_words(painter)

    def _draw_words(self, painter: QPainter) -> None:
        state, header, left = self.state, self._header, self.area.right() + 1
        room = self.place.right() - left
        first = QRectF(left, self.place.top() + 3, room - self._chip_size - 2, header * 0.46)
        second = QRectF(left, first.bottom() - 1, room - 7, header * 0.38)
        name = font(header * 0.34, BOLD)
        if state.tag:
            self._draw_tag(painter, first, width_of(state.name, name))
        write(painter, first, state.name, name, colours.FELT_INK, LEFT, shrink=0.85)
        small = font(header * 0.29)
        if not state.sum:
            write(painter, second, state.detail, small, colours.FELT_TEXT, LEFT)
            return
        # On a small panel the sum takes the detail's place.
        bold = font(header * 0.32, BOLD)
        write(painter, second, state.sum, bold, colours.GOLD, LEFT)
        second.adjust(width_of(state.sum, bold) + 8, 0, -self._chip_size * 0.6, 0)
        if width_of(state.detail, small) <= second.width():
            write(painter, second, state.detail, small, colours.FELT_TEXT, LEFT)

    def _draw_tag(self, painter: QPainter, line: QRectF, name_width: float) -> None:
        """The tag follows the name if there is room, and is otherwise on the panel's edge."""
        face = font(self._header * 0.22, BOLD, 0.5)
        text, height = self.state.tag.upper(), self._header * 0.32
        tag = QRectF(0, 0, width_of(text, face) + height * 0.9, height)
        tag.moveCenter(line.center())
        tag.moveLeft(line.left() + name_width + 8)
        if tag.right() > line.right():
            tag.moveCenter(QPointF(line.center().x(), self.place.top() - 1))
        box(painter, tag, height / 2, colours.GILT if self.state.won else colours.PAPER)
        write(painter, tag, text, face, colours.INK)
