"""The base classes of everything on the table, each with its own way of caching."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPixmapItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from qtclient.art.paint import painted

State = TypeVar("State")


class Group(QGraphicsRectItem):
    """Holds items, and draws nothing itself."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)

    def enclose(self) -> None:
        """Fixes the group's bounds, so that a repaint elsewhere skips its items."""
        self.setRect(self.childrenBoundingRect())
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemContainsChildrenInShape)


class CachedItem(QGraphicsRectItem, Generic[State]):
    """Drawn from one immutable state, and cached at the screen's resolution until that changes."""

    def __init__(self, parent: QGraphicsItem, bounds: QRectF, state: State) -> None:
        super().__init__(bounds, parent)
        self.state = state
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def display(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint(
        self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        self.draw(painter)


_LARGEST_CACHED = 180
"""Side of the largest cached frame, in pixels. Larger ones would take too much memory."""


class FrameCacheItem(QGraphicsPixmapItem, Generic[State]):
    """A square whose few states recur. Each is cached as a pixmap, so a repaint runs no Python."""

    def __init__(self, parent: QGraphicsItem, area: QRectF, state: State) -> None:
        super().__init__(parent)
        self.state = state
        self._side = area.width()
        self._density = 0.0
        self.setOffset(area.topLeft())
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    @staticmethod
    def draw(painter: QPainter, area: QRectF, state: State) -> None:
        raise NotImplementedError

    def display(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self._show_frame()

    def sharpen(self, density: float) -> None:
        """Sets the pixels to a scene unit. The item is blank until the first call."""
        self._density = density
        self._show_frame()

    def _show_frame(self) -> None:
        if self._density:
            make = _frame if self._side * self._density > _LARGEST_CACHED else cached_frame
            self.setPixmap(make(self.draw, self.state, self._side, self._density))


def _frame(
    draw: Callable[[QPainter, QRectF, State], None], state: State, side: float, density: float
) -> QPixmap:
    pixels = max(1, round(side * density))
    area = QRectF(0, 0, pixels, pixels)
    pixmap = painted(QSize(pixels, pixels), lambda painter: draw(painter, area, state))
    pixmap.setDevicePixelRatio(density)
    return pixmap.copy()  # without the paint engine, which is as large as the pixmap


cached_frame = lru_cache(maxsize=260)(_frame)
