"""A card that is off its pile for a moment, flying or flipping."""

from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from engine.cards.vocabulary import Card
from qtclient.cardart import card_pixmap
from qtclient.look import Look

_EASING = QEasingCurve(QEasingCurve.Type.InOutCubic)
_RISE = 0.14


class Sprite(QGraphicsPixmapItem):
    def __init__(
        self,
        parent: QGraphicsItem,
        look: Look,
        density: float,
        route: tuple[QRectF, QRectF],
        faces: tuple[Card | None, Card | None],
        swing: float = 0.0,
    ) -> None:
        """If the two faces differ, it turns over on the way. `swing` bends its path sideways."""
        super().__init__(parent)
        self._from, self._to = route
        self._width = round(max(self._from.width(), self._to.width()))
        self._flips = faces[0] != faces[1]
        self._swing = swing
        self._sides = [card_pixmap(look, card, self._width, density) for card in faces]
        self._turned = False
        self.setPixmap(self._sides[0])
        self.setOffset(-self._width / 2 - 1, -self._width * look.aspect / 2 - 1)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setZValue(1)
        self.advance_to(0.0)

    def advance_to(self, progress: float) -> None:
        way, arc = _EASING.valueForProgress(progress), sin(pi * progress)
        if self._flips and way > 0.5 and not self._turned:
            self._turned = True
            self.setPixmap(self._sides[1])
        width = self._from.width() + (self._to.width() - self._from.width()) * way
        scale = width / self._width * (1 + _RISE * arc)
        at = self._from.center() + (self._to.center() - self._from.center()) * way
        move = QTransform.fromTranslate(at.x() + self._swing * arc * width, at.y())
        move.rotate(self._swing * arc * 16)
        self.setTransform(move.scale(scale * (abs(cos(pi * way)) if self._flips else 1), scale))
