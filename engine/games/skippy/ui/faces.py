"""The faces of Skippy's cards."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.cards.model import Card
from engine.games.skippy.cards import DRAW, NAMES, NO_WILDS, REVERSE, WILD, is_action
from engine.games.skippy.ui.words import card_name
from qtclient.art import colours
from qtclient.art.cards import corner, paint_blank
from qtclient.art.paint import BOLD, LEFT, box, font, grown, ink, part, pen, saved, write

_LOW, _MIDDLE, _HIGH = QColor("#2260c9"), QColor("#157a48"), QColor("#c62f2b")
_NIGHT = QColor("#1b1d29")
_ACTION_INKS = {
    WILD: colours.GILT,
    NO_WILDS: QColor("#ff9d8f"),
    REVERSE: QColor("#7fdcff"),
    DRAW: QColor("#c9b0ff"),
}
INDEXED_FROM = 43
"""A narrower card has no room for its corner index."""


def paint_face(painter: QPainter, rect: QRectF, card: Card, chosen: bool) -> None:
    width, action = rect.width(), is_action(card)
    colour = _ACTION_INKS[card] if action else (_LOW, _MIDDLE, _HIGH)[(card - 1) // 4 % 3]
    colour = colours.CHOSEN_INK if chosen else colour
    paint_blank(painter, rect, _NIGHT if action else colours.PAPER, chosen)
    if action and not chosen:
        box(painter, grown(rect, -0.6), corner(rect), None, pen(colours.faded(colour, 0.6), 1.2))
    if width < INDEXED_FROM:
        write(painter, grown(rect, -1), NAMES[card], font(width * 0.62, BOLD), colour)
        return
    index = QRectF(rect.left() + width * 0.09, rect.top() + width * 0.04, width / 2, width * 0.24)
    write(painter, index, NAMES[card], font(max(11, width * 0.19), BOLD), colour, LEFT)
    write(painter, part(rect, 0.03, 0, 0.94, 1), NAMES[card], font(width * 0.56, BOLD), colour)
    if action:
        _paint_sign(painter, rect.topRight() + QPointF(-0.19, 0.18) * width, width, card, colour)
        name, face = card_name(card).upper(), font(width * 0.135, BOLD, 0.3)
        write(painter, part(rect, 0.06, 0.78, 0.88, 0.14), name, face, colour, shrink=0.6)
    else:
        box(painter, part(rect, 0.36, 0.84, 0.28, 0.028), width * 0.02, colours.faded(colour, 0.55))


def _paint_sign(painter: QPainter, at: QPointF, width: float, card: Card, colour: QColor) -> None:
    with saved(painter):
        painter.translate(at)
        painter.scale(width / 100, width / 100)
        ink(painter, None, pen(colour, 2.4))
        if card == WILD:
            ink(painter, colour)
            tips = ((10 if n % 2 == 0 else 4.4, n * pi / 5) for n in range(10))
            painter.drawPolygon(QPolygonF([QPointF(r * sin(a), -r * cos(a)) for r, a in tips]))
        elif card == NO_WILDS:
            painter.drawEllipse(QPointF(), 8, 8)
            painter.drawLine(QPointF(-5.5, -5.5), QPointF(5.5, 5.5))
        elif card == REVERSE:
            for way in (1, -1):
                arrow = ((-8, -4), (8, -4), (4, -8))
                painter.drawPolyline([QPointF(x, y) * way for x, y in arrow])
        else:
            painter.drawLine(QPointF(-7, 0), QPointF(7, 0))
            painter.drawLine(QPointF(0, -7), QPointF(0, 7))
