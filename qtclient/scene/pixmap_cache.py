"""Caching a part of a drawing that recurs, such as the base of a pile that is being dealt."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from qtclient.art.paint import cached, painted, saved


def align(painter: QPainter, point: QPointF) -> None:
    """Translates the painter to put `point` on a whole pixel, so pixmaps stay sharp."""
    to_pixels = painter.deviceTransform()
    pixel = to_pixels.map(point)
    painter.translate((QPointF(pixel.toPoint()) - pixel) / to_pixels.m11())


def draw_cached(
    painter: QPainter, key: str, bounds: QRectF, draw: Callable[[QPainter], None]
) -> None:
    """`draw` keeps within the bounds, and depends on nothing but their size and the key."""
    to_pixels = painter.deviceTransform()
    pixels = to_pixels.mapRect(bounds).toAlignedRect()

    def draw_in_place(inner: QPainter) -> None:
        inner.setTransform(to_pixels * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
        draw(inner)

    key = f"{key} {bounds.width():.2f} {bounds.height():.2f} {to_pixels.m11()}"
    pixmap = cached(key, lambda: painted(pixels.size(), draw_in_place))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        whole = QRectF(pixmap.rect())
        place = to_pixels.inverted()[0].mapRect(whole.translated(pixels.topLeft()))
        painter.drawPixmap(place, pixmap, whole)
