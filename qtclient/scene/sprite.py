"""A card that is off its pile for a moment, flying or flipping."""

from math import cos, log, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from qtclient.art.cards import card_pixmap

_EASING = QEasingCurve(QEasingCurve.Type.InOutCubic)
_RISE = 0.14
_SIZE_STEP = 1.07


class Sprite(QGraphicsPixmapItem):
    """Scaling a pixmap costs far more than copying it, so a face-down flight uses fixed sizes."""

    def __init__(
        self,
        parent: QGraphicsItem,
        ui: GameUi,
        density: float,
        route: tuple[QRectF, QRectF],
        faces: tuple[Card | None, Card | None],
        swing: float = 0.0,
    ) -> None:
        """If the two faces differ, it turns over on the way. `swing` bends its path sideways."""
        super().__init__(parent)
        self._ui = ui
        self._density = density
        self._faces = faces
        self._swing = swing
        self._from, self._to = ((r.center().x(), r.center().y(), r.width()) for r in route)
        self._plain = faces == (None, None) and not swing
        self._shown: tuple[Card | None, float] | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        if not self._plain:
            self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setZValue(1)
        self.advance_to(0.0)

    def advance_to(self, progress: float) -> None:
        eased, arc = _EASING.valueForProgress(progress), sin(pi * progress)
        x, y, width = (a + (b - a) * eased for a, b in zip(self._from, self._to, strict=True))
        width *= 1 + _RISE * arc
        if self._plain:
            self._show(None, _SIZE_STEP ** round(log(width, _SIZE_STEP)))
            self.setPos(x, y)
            return
        drawn = round(max(self._from[2], self._to[2]))
        self._show(self._faces[eased > 0.5], drawn)
        across = abs(cos(pi * eased)) if self._faces[0] != self._faces[1] else 1
        move = QTransform.fromTranslate(x + self._swing * arc * width, y)
        move.rotate(self._swing * arc * 16)
        self.setTransform(move.scale(width / drawn * across, width / drawn))

    def _show(self, card: Card | None, width: float) -> None:
        if (card, width) != self._shown:
            self._shown = card, width
            self.setPixmap(card_pixmap(self._ui, card, width, self._density))
            self.setOffset(-QPointF(width / 2 + 1, width * self._ui.layout.aspect / 2 + 1))
