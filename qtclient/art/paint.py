"""QPainter helpers for text, boxes, rectangles and cached pixmaps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)

BOLD = QFont.Weight.Bold
MEDIUM = QFont.Weight.Medium
LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(SMOOTH)
        yield painter


def painted(size: QSize, draw: Callable[[QPainter], object], density: float = 1.0) -> QPixmap:
    """Draws on a new transparent pixmap of `size` pixels, with `density` pixels to a unit."""
    pixmap = QPixmap(size)
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        draw(painter)
    return pixmap


def cached(key: str, make: Callable[[], QPixmap]) -> QPixmap:
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        QPixmapCache.insert(key, pixmap := make())
    return pixmap


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def font(size: float, weight: QFont.Weight = MEDIUM, spacing: float = 0) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, round(size)))
    result.setWeight(weight)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    face: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    shrink: float = 0.8,
) -> None:
    """Draws a line of plain text. Wide text shrinks, down to `shrink`, and is then elided."""
    wanted = width_of(text, face)
    if wanted > rect.width():
        face, share = QFont(face), max(shrink, rect.width() / wanted)
        face.setPixelSize(max(1, int(face.pixelSize() * share)))
        face.setLetterSpacing(face.letterSpacingType(), face.letterSpacing() * share)
    metrics = QFontMetricsF(face)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    spare = rect.width() - metrics.horizontalAdvance(text)
    x = rect.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(QPointF(x, rect.center().y() + metrics.capHeight() / 2), text)


def pen(colour: QColor, width: float) -> QPen:
    round_ = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(colour, width, *round_)


def ink(painter: QPainter, fill: QColor | QGradient | None, line: QPen | None = None) -> None:
    painter.setBrush(QBrush() if fill is None else QBrush(fill))
    painter.setPen(QPen(Qt.PenStyle.NoPen) if line is None else line)


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QGradient | None,
    line: QPen | None = None,
) -> None:
    ink(painter, fill, line)
    painter.drawRoundedRect(rect, radius, radius)


def pill(
    painter: QPainter,
    centre: QPointF,
    text: str,
    size: float,
    fill: QColor,
    colour: QColor,
    line: QPen | None = None,
) -> None:
    face, height = font(size, BOLD), size * 1.55
    rect = around(centre, max(height * 1.2, width_of(text, face) + size), height)
    box(painter, rect, height / 2, fill, line)
    write(painter, rect, text, face, colour)


def corner(card: QRectF) -> float:
    """The radius of a card's corners."""
    return card.width() * 0.085 + 1


def paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    face: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws plain text in as many lines as it needs, and smaller if they would not fit."""
    face = QFont(face)
    while face.pixelSize() > 8 and height_of(text, face, rect.width()) > rect.height():
        face.setPixelSize(face.pixelSize() - 1)
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, text)


def height_of(text: str, face: QFont, width: float) -> float:
    room = QRectF(0, 0, width, 0)
    return QFontMetricsF(face).boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()


def downward(rect: QRectF, top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    return gradient


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def part(rect: QRectF, x: float, y: float, width: float, height: float) -> QRectF:
    """A part of a rectangle, given in fractions of its size."""
    w, h = rect.width(), rect.height()
    return QRectF(rect.left() + x * w, rect.top() + y * h, width * w, height * h)
