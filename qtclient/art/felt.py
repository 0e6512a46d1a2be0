"""The table itself: a wooden rail round softly lit felt."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QGradient, QImage, QPainter, QRadialGradient, QRegion

from qtclient.art import colours
from qtclient.art.paint import box, downward, grown, pen, saved

RAIL = 11.0
_CORNER = 36.0
_GRAIN = 128


def paint_table(painter: QPainter, rect: QRectF, corner: float = _CORNER) -> None:
    wood = downward(rect, colours.WOOD_LIT, colours.WOOD_DARK)
    with _leaving_out(painter, rect, grown(rect, -corner)):
        box(painter, rect, corner, wood, pen(colours.faded("black", 0.5), 1))
    box(painter, grown(rect, -2), corner - 2, None, pen(colours.faded("white", 0.13), 1.2))
    felt, corner = grown(rect, -RAIL), corner - RAIL
    light = QRadialGradient(0.5, 0.46, 0.72)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, colours.FELT_LIT)
    light.setColorAt(1, colours.FELT_DARK)
    box(painter, felt, corner, light)
    with saved(painter):
        painter.setOpacity(1 - 0.75 * colours.FELT_LIT.lightnessF())  # pale felt shows it more
        weave = QBrush(_grain())
        weave.setTransform(painter.deviceTransform().inverted()[0])  # one speck a pixel
        painter.setBrush(weave)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(felt, corner, corner)
    for depth, opacity in ((0.5, 0.42), (2, 0.16), (4, 0.08), (6, 0.04)):
        shade = pen(colours.faded("black", opacity), 2)
        box(painter, grown(felt, -depth), corner - depth, None, shade)


def paint_floor(painter: QPainter, room: QRectF, table: QRectF, corner: float) -> None:
    """Lamplight round the table, and the table's shadow."""
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0.5, colours.FLOOR)
    light.setColorAt(1, colours.WINDOW)
    x, y = room.width() / 6, room.height() / 6  # it fades out beyond the room, with no edge
    floor = room.adjusted(-x, -y, x, y)
    with _leaving_out(painter, floor, grown(table, -corner)):
        painter.fillRect(floor, light)
    for spread in (3, 7, 11):
        shadow = grown(table, spread / 2 - 3).translated(0, 4)
        box(painter, shadow, corner, None, pen(colours.faded("black", 0.1), spread + 6))


@contextmanager
def _leaving_out(painter: QPainter, area: QRectF, covered: QRectF) -> Iterator[None]:
    """Gradients are slow to paint, so they skip what the felt will cover."""
    with saved(painter):
        rest = QRegion(grown(area, 2).toAlignedRect()) - QRegion(covered.toRect())
        painter.setClipRegion(rest, Qt.ClipOperation.IntersectClip)
        yield


@cache
def _grain() -> QImage:
    """Faint specks, which also hide the bands of the gradient."""
    specks = Random(0).randbytes(_GRAIN * _GRAIN).translate(bytes(b % 18 for b in range(256)))
    return QImage(specks, _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8).copy()
