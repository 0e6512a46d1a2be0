"""Our small pictures in resources/art/, in any colour."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from qtclient.art import colours
from qtclient.art.paint import painted
from qtclient.system.resources import resource


def paint_icon(painter: QPainter, rect: QRectF, name: str, colour: QColor = colours.TEXT) -> None:
    _renderer(name, colour.name()).render(painter, rect)


def icon_pixmap(name: str, side: float, density: float, colour: QColor = colours.TEXT) -> QPixmap:
    pixels, rect = round(side * density), QRectF(0, 0, side, side)
    return painted(QSize(pixels, pixels), lambda p: paint_icon(p, rect, name, colour), density)


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    svg = Path(resource(f"art/{name}.svg")).read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", colour.encode()))
