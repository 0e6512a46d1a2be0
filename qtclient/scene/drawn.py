"""The base of everything on the table."""

from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

State = TypeVar("State")


class Group(QGraphicsRectItem):
    """Holds items, and draws nothing itself."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)

    def enclose(self) -> None:
        """Its items stay where they are, so a repaint elsewhere need not visit them."""
        self.setRect(self.childrenBoundingRect())
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemContainsChildrenInShape)


class Drawn(QGraphicsRectItem, Generic[State]):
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
