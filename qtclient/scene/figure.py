"""Stools, and the people and bots who sit on them. Drawn in a box of 100 by 100."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.table.messages import Sitter
from qtclient import colours
from qtclient.paint import around, box, downward, ink, pen, saved

_SKINS = ("#f6d2b3", "#c68a5e", "#eab98f", "#8d5a3b", "#fadfc9")
_HAIRS = ("#4a2f22", "#24202a", "#b8742f", "#d9d4cc", "#7a3b2a", "#e2bd63", "#2f2a25")
_STEEL = QColor("#d3dde3")
_LEATHER = QColor("#a8694a")
_TROUSERS = QColor("#34435a")


def paint_figure(painter: QPainter, rect: QRectF, sitter: Sitter | None, cards: int = 0) -> None:
    """With no sitter, only the stool. `cards` are held up, backs to the viewer."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        _stool(painter)
        if sitter is not None:
            shirt = colours.shirt(sitter.stool)
            _body(painter, shirt)
            if sitter.bot:
                _robot_head(painter, shirt)
            else:
                _head(painter, sitter.stool)
            _hand_of_cards(painter, min(cards, 5))


def _stool(painter: QPainter) -> None:
    ink(painter, colours.faded("black", 0.22))
    painter.drawEllipse(QPointF(50, 95), 33, 4.5)
    ink(painter, None, pen(colours.WOOD_LIT.darker(112), 6))
    for side in (-1, 1):
        painter.drawLine(QPointF(50 + 20 * side, 76), QPointF(50 + 26 * side, 94))
    ink(painter, None, pen(colours.WOOD_LIT.darker(125), 3.5))
    painter.drawLine(QPointF(27, 87), QPointF(73, 87))
    ink(painter, colours.WOOD_LIT)
    painter.drawEllipse(QPointF(50, 73), 30, 10)
    cushion = QRectF(21, 58, 58, 20)
    ink(painter, downward(cushion, _LEATHER.lighter(125), _LEATHER))
    painter.drawEllipse(cushion)


def _body(painter: QPainter, shirt: QColor) -> None:
    for x in (35.5, 52.5):
        box(painter, QRectF(x, 64, 12, 27), 5.5, _TROUSERS)
        box(painter, QRectF(x - 1, 87, 14, 7), 3.5, colours.PAPER)
    torso = QPainterPath(QPointF(26, 66))
    torso.cubicTo(26, 44, 34, 38, 50, 38)
    torso.cubicTo(66, 38, 74, 44, 74, 66)
    torso.cubicTo(74, 73, 26, 73, 26, 66)
    ink(painter, downward(torso.boundingRect(), shirt, shirt.darker(122)))
    painter.drawPath(torso)


def _head(painter: QPainter, stool: int) -> None:
    hair = QColor(_HAIRS[stool % len(_HAIRS)])
    ink(painter, hair)
    if stool % 4 == 1:
        painter.drawRoundedRect(QRectF(30, 8, 40, 37), 14, 14)
    elif stool % 4 == 3:
        painter.drawEllipse(QPointF(50, 6), 7, 6)
    painter.drawEllipse(QPointF(50, 22), 19, 18)
    ink(painter, QColor(_SKINS[stool % len(_SKINS)]))
    painter.drawEllipse(QPointF(50, 26), 16.5, 16)
    ink(painter, hair)
    painter.drawChord(QRectF(32, 6, 36, 30), 15 * 16, 160 * 16)
    ink(painter, colours.INK)
    for x in (44, 56):
        painter.drawEllipse(QPointF(x, 27), 1.9, 2.2)
    ink(painter, None, pen(colours.INK, 1.6))
    painter.drawArc(QRectF(45, 28, 10, 8), 205 * 16, 130 * 16)


def _robot_head(painter: QPainter, shirt: QColor) -> None:
    ink(painter, shirt, pen(_STEEL, 2.2))
    painter.drawLine(QPointF(50, 5), QPointF(50, 13))
    ink(painter, shirt)
    painter.drawEllipse(QPointF(50, 4.5), 3.8, 3.8)
    box(painter, QRectF(27, 21, 46, 11), 4, _STEEL.darker(135))
    head = QRectF(31, 11, 38, 30)
    box(painter, head, 10, downward(head, _STEEL.lighter(108), _STEEL.darker(112)))
    box(painter, QRectF(35.5, 18, 29, 15), 7, colours.INK)
    for x in (43.5, 56.5):
        box(painter, around(QPointF(x, 25.5), 5, 7), 2.5, shirt.lighter(115))


def _hand_of_cards(painter: QPainter, cards: int) -> None:
    for index in range(cards):
        with saved(painter):
            painter.translate(50, 76)
            painter.rotate((index - (cards - 1) / 2) * 16)
            box(painter, QRectF(-7, -27, 14, 20), 2.5, _TROUSERS.darker(), pen(colours.PAPER, 2.4))
