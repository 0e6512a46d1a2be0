"""Confetti for a win."""

from math import cos, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from qtclient.art import colours
from qtclient.scene.items import Group


class Confetti(Group):
    def __init__(self, parent: QGraphicsItem, bounds: QRectF, pieces: int) -> None:
        super().__init__(parent)
        self._bounds = bounds
        chance = Random()
        self._pieces = []
        for index in range(pieces):
            piece = QGraphicsRectItem(-5, -2.5, 10, 5, self)
            piece.setBrush(colours.shirt(index))
            piece.setPen(Qt.PenStyle.NoPen)
            throw = chance.uniform(-1.15, 1.15), chance.uniform(0.35, 1), chance.uniform(-3, 3)
            self._pieces.append((piece, *throw))
        self.advance_to(0.0)

    def advance_to(self, progress: float) -> None:
        """The pieces burst upwards, slow down, and flutter down."""
        bounds, burst = self._bounds, 1 - (1 - progress) ** 7
        for piece, angle, strength, spin in self._pieces:
            out = QPointF(sin(angle) * bounds.width() * 0.5, -cos(angle) * bounds.height() * 0.55)
            drift = QPointF(sin(progress * 5 * spin) * 14, progress**1.7 * bounds.height() * 0.6)
            piece.setPos(bounds.center() + out * (strength * burst) + drift)
            piece.setRotation(spin * 400 * progress)
        self.setOpacity(min(1.0, 4 * (1 - progress)))
