"""The picture of a Highlight. It lies under the cards, so that it hides none."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem

from engine.presentation.highlights import Highlight
from qtclient.art.felt import RAIL
from qtclient.art.icons import icon_pixmap
from qtclient.art.paint import grown, pen
from qtclient.scene.items import Group

_SPARKS = 14
_RUNNERS = 6


class EffectItem(Group):
    """`piles` are those of the highlight, and `middle` holds the shared piles."""

    def __init__(
        self,
        parent: QGraphicsItem,
        highlight: Highlight,
        piles: Sequence[QRectF],
        middle: QRectF,
        table: QRectF,
        density: float,
        *,
        clockwise: bool,
    ) -> None:
        super().__init__(parent)
        self._colour, self._icon, self._density = QColor(highlight.colour), highlight.icon, density
        self._steps: list[Callable[[float], None]] = []
        match highlight.effect:
            case "burst" if piles:
                whole = QRectF(piles[0].topLeft(), piles[-1].bottomRight())
                self._add_ring(whole, 2, 26)
                for spark in range(_SPARKS):
                    icon = self._add_icon(26 - spark % 2 * 9)
                    self._steps.append(partial(_fly, icon, whole, spark))
            case "clamp":
                for pile, far in product(piles, (28, 52)):
                    self._add_ring(pile, far, 4)
            case "ripple":
                for pile, far in product(piles, (9, 16)):
                    self._add_ring(pile, 2, far)
            case "sweep":
                for runner in range(_RUNNERS):
                    start, way = runner / _RUNNERS, 1 if clockwise else -1
                    self._steps.append(partial(_run, self._add_icon(40), middle, start, way))
            case _:
                self._add_outline(grown(table, -RAIL / 2), 30, RAIL)
        self.advance_to(0.0)

    def advance_to(self, progress: float) -> None:
        self.setOpacity(min(1.0, 8 * progress, 2.5 * (1 - progress)))
        for step in self._steps:
            step(progress)

    def _add_icon(self, side: float) -> QGraphicsItem:
        item = QGraphicsPixmapItem(icon_pixmap(self._icon, side, self._density, self._colour), self)
        item.setOffset(-side / 2, -side / 2)
        return item

    def _add_outline(self, rect: QRectF, radius: float, width: float) -> QGraphicsPathItem:
        item = QGraphicsPathItem(_rounded(rect, radius), self)
        item.setPen(pen(self._colour, width))
        return item

    def _add_ring(self, pile: QRectF, start: float, end: float) -> None:
        item = self._add_outline(pile, 8, 4)

        def step(progress: float) -> None:
            out = start + (end - start) * _eased(progress)
            item.setPath(_rounded(grown(pile, out), 7 + out))

        self._steps.append(step)


def _fly(spark: QGraphicsItem, pile: QRectF, index: int, progress: float) -> None:
    angle, out = tau * index / _SPARKS, (46 + index % 2 * 30) * _eased(progress)
    offset = cos(angle) * (pile.width() / 2 + out), sin(angle) * (pile.height() / 2 + out)
    spark.setPos(pile.center() + QPointF(*offset))


def _run(runner: QGraphicsItem, middle: QRectF, start: float, way: int, progress: float) -> None:
    angle = tau * start + way * pi * (1 - cos(pi * progress)) / 2
    across, down = middle.width() / 2 + 34, middle.height() / 2 + 14
    runner.setPos(middle.center() + QPointF(cos(angle) * across, sin(angle) * down))


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
