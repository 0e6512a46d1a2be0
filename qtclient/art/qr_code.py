"""Painting a QR code."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.web.qr_code import modules
from qtclient.art.paint import box, grown, saved


def paint_qr_code(painter: QPainter, square: QRectF, url: str) -> None:
    """Black on white in every theme, since some scanners cannot read an inverted code."""
    rows = modules(url)
    side, pixels = len(rows), bytes(0 if black else 255 for row in rows for black in row)
    image = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8)
    margin = square.width() / side
    box(painter, square, 2 * margin, QColor("white"))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawImage(grown(square, -margin), image, QRectF(1, 1, side - 2, side - 2))
