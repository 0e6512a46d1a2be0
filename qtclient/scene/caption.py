"""A line of its own under the middle: whose turn it is, who is next, and what has just happened."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.screen import TurnOrder
from qtclient.art import colours
from qtclient.art.icons import paint_icon
from qtclient.art.paint import BOLD, LEFT, around, box, font, part, pen, saved, width_of, write
from qtclient.scene.items import CachedItem

_TWO_LINES_FROM = 50


class Message(NamedTuple):
    text: str = ""
    refusal: bool = False
    icon: str = ""
    colour: str = ""


class CaptionState(NamedTuple):
    order: TurnOrder = TurnOrder()
    inscription: tuple[str, bool] = ("", False)
    notice: str = ""
    """It stays until it is taken back."""
    message: Message = Message()
    last_move: str = ""


class Caption(CachedItem[CaptionState]):
    """A high one, for a watcher, has a second line. In a low one, a message hides the rest."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF(), CaptionState())

    def change(self, **changes: object) -> None:
        self.display(self.state._replace(**changes))  # type: ignore[arg-type]

    def draw(self, painter: QPainter) -> None:
        state, first = self.state, self.rect()
        if first.height() >= _TWO_LINES_FROM:
            first, second = part(first, 0, 0.03, 1, 0.52), part(first, 0, 0.54, 1, 0.46)
            if state.message.text:
                _paint_message(painter, second, state.message, 0.66)
            else:
                write(painter, second, state.last_move, font(21), colours.FELT_INK, shrink=0.6)
        elif state.message.text:
            _paint_message(painter, first, state.message, 0.47)
            return
        if state.notice:
            _paint_message(painter, first, Message(state.notice, colour=colours.GILT.name()), 0.56)
        else:
            _paint_order(painter, first, state, 25 if first != self.rect() else 15)


def _paint_order(painter: QPainter, line: QRectF, state: CaptionState, size: float) -> None:
    (inscription, urgent), order = state.inscription, state.order
    texts = inscription.upper(), order.now, order.next_up
    wanted = sum(width_of(text, font(size, BOLD)) + size for text in texts if text) + 2.2 * size
    size *= max(0.6, min(1, line.width() / wanted))
    faces = font(size * 0.78, BOLD, 1), font(size, BOLD), font(size)
    label, now, next_up = map(width_of, texts, faces)
    label, arrow = label and label + size * 1.9, size * 2.3 if order.next_up else 0
    rest = line.adjusted(max(0, line.width() - label - now - arrow - next_up) / 2, 0, 0, 0)
    if label:
        tag = around(
            QPointF(rest.left() + label / 2 - size * 0.4, line.center().y()), 0, size * 1.4
        )
        tag.adjust(size * 0.4 - label / 2, 0, label / 2 - size * 0.4, 0)
        box(painter, tag, tag.height() / 2, colours.GILT if urgent else colours.SEAT)
        write(painter, tag, texts[0], faces[0], colours.INK if urgent else colours.FELT_TEXT)
    write(painter, rest.adjusted(label, 0, 0, 0), order.now, faces[1], colours.TURN, LEFT)
    if order.next_up:
        at = QPointF(rest.left() + label + now + arrow / 2, line.center().y())
        paint_direction(painter, around(at, size * 1.25, size * 1.25), order.clockwise)
        rest.adjust(label + now + arrow, 0, 0, 0)
        write(painter, rest, order.next_up, faces[2], colours.FELT_INK, LEFT)


def paint_direction(painter: QPainter, rect: QRectF, clockwise: bool) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(1 if clockwise else -1, 1)
        paint_icon(painter, rect.translated(-rect.center()), "clockwise", colours.FELT_INK)


def _paint_message(painter: QPainter, line: QRectF, message: Message, share: float) -> None:
    face, height = font(line.height() * share, BOLD), line.height() - 4
    icon = height if message.icon else 0
    width = min(line.width() - 4, width_of(message.text, face) + height + icon)
    panel = around(line.center(), width, height)
    edge = colours.ALARM if message.refusal else QColor(message.colour or colours.LINE)
    box(painter, panel, height / 2, colours.PANEL, pen(edge, 1.5))
    if icon:
        at = QPointF(panel.left() + height * 0.75, panel.center().y())
        shade = edge.darker(170) if colours.light() else edge
        paint_icon(painter, around(at, height * 0.7, height * 0.7), message.icon, shade)
    words = panel.adjusted(height * 0.35 + icon, 0, -height * 0.35, 0)
    colour = colours.ALARM if message.refusal else colours.TEXT
    write(painter, words, message.text, face, colour, shrink=0.68)
