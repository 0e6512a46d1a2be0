"""The view of the table: it fits the table to the window, zooms and pans."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from qtclient.art import colours
from qtclient.art.felt import paint_floor, paint_table
from qtclient.art.paint import SMOOTH, grown
from qtclient.scene.table import SMALLEST_ROOM, TableScene

_ZOOM_STEP = 1.2
_ZOOMS = 0.6, 4.0
_SCENE_EXTENT = 20_000


class TableView(QGraphicsView):
    reshaped = Signal()
    """The table has a new size, so everything on it needs laying out again."""
    moved = Signal()
    """The view was zoomed or panned."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._fit = 1.0
        self.zoom = 1.0
        self.centre = scene.room.center()
        self._framed = QRectF(), QRectF()
        scene.reframed.connect(self._reframe)
        self.setSceneRect(
            -_SCENE_EXTENT, -_SCENE_EXTENT, 2 * _SCENE_EXTENT, 2 * _SCENE_EXTENT
        )  # or Qt would not let it pan
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(SMOOTH)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setMinimumSize(480, 340)
        self.setAccessibleName(self.tr("Table"))
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def to_scene(self, on_screen: QPoint) -> QPointF:
        return self.mapToScene(self.viewport().mapFromGlobal(on_screen))

    def to_screen(self, point: QPointF) -> QPoint:
        return self.viewport().mapToGlobal(self.mapFromScene(point))

    def show_whole_table(self) -> None:
        self.look_at(self._scene.extent.center(), 1.0)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = self.centre if about is None else about
        zoom = min(max(self.zoom * factor, _ZOOMS[0]), _ZOOMS[1])
        self.look_at(about + (self.centre - about) * (self.zoom / zoom), zoom)

    def zoom_by_steps(self, steps: float, about: QPointF | None = None) -> None:
        self.zoom_by(_ZOOM_STEP**steps, about)

    def pan_by(self, pixels: QPoint) -> None:
        self.look_at(self.centre - QPointF(pixels) / (self._fit * self.zoom), self.zoom)

    def bring_into_view(self, rect: QRect) -> None:
        if not self.rect().contains(rect.center()):
            self.look_at(self.mapToScene(rect.center()), self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        self.zoom_by_steps(notches, self.mapToScene(event.position().toPoint()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        size = QSizeF(self.viewport().size())
        self._scene.room = grown(QRectF(QPointF(), size / self._scale_for(SMALLEST_ROOM)), -1)
        self._framed = QRectF(), QRectF()
        self.reshaped.emit()
        self._reframe()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(grown(QRectF(rect), 2), colours.WINDOW)
        painter.setRenderHints(SMOOTH)
        paint_floor(painter, self._scene.room, self._scene.table, self._scene.corner)
        paint_table(painter, self._scene.table, self._scene.corner)

    def _scale_for(self, size: QSizeF) -> float:
        return min(self.viewport().width() / size.width(), self.viewport().height() / size.height())

    def _reframe(self) -> None:
        extent, before = self._scene.extent, self._framed
        self._framed = extent, self._scene.table
        if extent != before[0]:
            self._fit = self._scale_for(grown(extent, 1).size())
            self.show_whole_table()
        elif self._framed != before:
            self.look_at(self.centre, self.zoom)

    def look_at(self, centre: QPointF, zoom: float) -> None:
        table = self._scene.extent
        x = min(max(centre.x(), table.left()), table.right())
        y = min(max(centre.y(), table.top()), table.bottom())
        self.centre, self.zoom = QPointF(x, y), zoom
        self._scene.sharpen(self._fit * zoom * self.devicePixelRatioF())
        self.setTransform(QTransform.fromScale(self._fit * zoom, self._fit * zoom))
        self.centerOn(self.centre)
        self.resetCachedContent()
        self.viewport().update()
        self.moved.emit()
