"""The back of a card, in the pattern that the player chose."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.presentation.finishes import BACKS
from qtclient.art import colours
from qtclient.art.paint import around, box, corner, downward, grown, ink, pen, saved

_PATTERNED_FROM = 34

_chosen = [next(iter(BACKS.values()))]


def set_back(name: str) -> None:
    """Cached pixmaps keep the old one until they are cleared."""
    _chosen[0] = BACKS[name]


def back_colour() -> QColor:
    return QColor(_chosen[0].dark)


def paint_back(painter: QPainter, rect: QRectF) -> None:
    back, width = _chosen[0], rect.width()
    lit, dark, line = QColor(back.lit), QColor(back.dark), QColor(back.line)
    edge = pen(colours.faded("black", 0.3), 0.7)
    box(painter, rect, corner(rect), colours.PAPER.darker(106), edge)
    field = grown(rect, -max(1.2, width * 0.045))
    box(painter, field, corner(rect) * 0.62, downward(field, lit, dark))
    if width >= _PATTERNED_FROM:
        inner, outline = grown(field, -width * 0.055), QPainterPath()
        outline.addRoundedRect(inner, corner(rect) * 0.35, corner(rect) * 0.35)
        with saved(painter):
            ink(painter, None, pen(colours.faded(line, 0.55), max(0.6, width / 110)))
            painter.drawPath(outline)
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            painter.translate(rect.center())
            painter.scale(width / 100, width / 100)
            ink(painter, None, pen(colours.faded(line, 0.26), 1.1))
            _PATTERNS[back.pattern](painter)
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(45)
        outer, jewel = (around(QPointF(), width * side, width * side) for side in (0.3, 0.11))
        box(painter, outer, width * 0.06, dark, pen(line, max(0.9, width / 55)))
        box(painter, jewel, width * 0.02, line)


def _lattice(painter: QPainter) -> None:
    painter.rotate(45)
    for at in range(-78, 79, 12):
        painter.drawLine(at, -90, at, 90)
        painter.drawLine(-90, at, 90, at)


def _rays(painter: QPainter) -> None:
    for _ in range(18):
        painter.rotate(10)
        painter.drawLine(0, -80, 0, 80)
    painter.drawEllipse(QPointF(), 30, 30)


def _scales(painter: QPainter) -> None:
    for row, y in enumerate(range(-72, 64, 9)):
        for x in range(-54 + row % 2 * 9, 45, 18):
            painter.drawArc(x, y, 18, 18, 0, 180 * 16)


def _dots(painter: QPainter) -> None:
    for row, y in enumerate(range(-60, 61, 10)):
        for x in range(-42 + row % 2 * 7, 43, 14):
            painter.drawEllipse(QPointF(x, y), 1.8, 1.8)


_PATTERNS = {"lattice": _lattice, "rays": _rays, "scales": _scales, "dots": _dots}
