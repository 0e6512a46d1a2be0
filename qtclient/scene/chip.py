"""A player's chip: green with a tick while their HUD is open, spinning in their turn."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from qtclient.art import colours
from qtclient.art.paint import around, ink, pen, saved
from qtclient.scene.items import FrameCacheItem

_RADIUS = 18.0


class ChipState(NamedTuple):
    ready: bool = False
    spin: int = 0
    """1 for clockwise, -1 for anticlockwise, 0 out of turn."""
    angle: int = 0


class Chip(FrameCacheItem[ChipState]):
    def __init__(self, parent: QGraphicsItem, centre: QPointF, size: float) -> None:
        super().__init__(parent, around(centre, size, size), ChipState())

    def turn_to(self, degrees: int) -> None:
        ready, spin, _ = self.state
        if spin:
            self.display(ChipState(ready, spin, degrees * spin))

    @staticmethod
    def draw(painter: QPainter, area: QRectF, state: ChipState) -> None:
        ready, spin, angle = state
        painter.translate(area.center())
        painter.scale(area.width() / (2 * _RADIUS), area.height() / (2 * _RADIUS))
        ink(painter, colours.READY if ready else colours.INK, pen(colours.INK, 0.8))
        painter.drawEllipse(QPointF(), 10, 10)
        with saved(painter):
            painter.rotate(angle)
            ink(painter, None, pen(QColor("white") if ready else colours.FAINT, 2))
            for mark in range(6):
                painter.drawArc(QRectF(-8.3, -8.3, 16.6, 16.6), mark * 60 * 16, 16 * 16)
            if spin:
                painter.scale(spin, 1)
                _paint_arrow(painter)
        if ready:
            ink(painter, None, pen(colours.INK, 1.9))
            painter.drawPolyline([QPointF(-3.4, 0.2), QPointF(-1, 2.7), QPointF(3.5, -2.6)])


def _paint_arrow(painter: QPainter) -> None:
    ink(painter, None, pen(colours.TURN, 2.2))
    painter.drawArc(QRectF(-13.6, -13.6, 27.2, 27.2), 90 * 16, 275 * 16)
    ink(painter, colours.TURN)
    painter.drawPolygon(QPolygonF([QPointF(-1, -17.8), QPointF(6.5, -12.8), QPointF(-1.6, -9.6)]))
