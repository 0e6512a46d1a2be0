"""The faces of Skyjo's cards: one numeral, on one of five colours."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.cards.model import Card
from engine.presentation.texts import signed
from qtclient.art import colours
from qtclient.art.cards import corner, paint_blank
from qtclient.art.paint import BOLD, box, font, grown, pen, write

# The highest card of each band, its paper and its ink.
_BANDS = (
    (-1, QColor("#5b52d9"), QColor("white")),
    (0, QColor("#92d5f7"), colours.INK),
    (4, QColor("#84d28f"), colours.INK),
    (8, QColor("#f8d862"), colours.INK),
    (12, QColor("#d63f39"), QColor("white")),
)
_FRAMED_FROM = 43


def paint_face(painter: QPainter, rect: QRectF, card: Card, chosen: bool) -> None:
    _, paper, colour = next((band for band in _BANDS if card <= band[0]), _BANDS[-1])
    width = rect.width()
    paint_blank(painter, rect, paper, chosen)
    framed = width >= _FRAMED_FROM
    if framed:
        line = pen(colours.faded("white", 0.4), width / 60)
        box(painter, grown(rect, -width * 0.065), corner(rect) * 0.6, None, line)
    face = font(width * (0.52 if framed else 0.62), BOLD)
    write(painter, grown(rect, -1), signed(card), face, colours.CHOSEN_INK if chosen else colour)
