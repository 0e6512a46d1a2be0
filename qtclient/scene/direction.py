"""Two arrows on the felt, either side of the middle, that show the direction of play."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from qtclient.art import colours
from qtclient.art.paint import around, ink, pen
from qtclient.scene.items import CachedItem

_WIDTH = 34


class DirectionArrow(CachedItem[bool | None]):
    """Its state is whether play runs clockwise, or None while nobody is next."""

    def __init__(self, parent: QGraphicsItem, area: QRectF, side: int) -> None:
        super().__init__(parent, area, None)
        self._side = side

    def draw(self, painter: QPainter) -> None:
        if self.state is None:
            return
        reach = self.rect().height() / 2 - 5
        painter.translate(self.rect().center())
        painter.scale(self._side, self._side if self.state else -self._side)
        path = QPainterPath(QPointF(-9, -reach))
        path.quadTo(QPointF(26, 0), QPointF(-7, reach))
        path.moveTo(-8, reach - 14)
        path.lineTo(-7, reach)
        path.lineTo(7, reach - 3)
        ink(painter, None, pen(colours.faded(colours.FELT_INK, 0.3), 4))
        painter.drawPath(path)


def direction_arrows(parent: QGraphicsItem, centre: QRectF, free: QRectF) -> list[DirectionArrow]:
    """There are none if the seats leave no room. The caption shows the direction too."""
    if free.width() - centre.width() < 2 * _WIDTH + 20:
        return []
    out, height = centre.width() / 2 + 8 + _WIDTH / 2, min(120, centre.height() * 0.85)
    places = {side: centre.center() + QPointF(side * out, 0) for side in (-1, 1)}
    return [DirectionArrow(parent, around(at, _WIDTH, height), side) for side, at in places.items()]
