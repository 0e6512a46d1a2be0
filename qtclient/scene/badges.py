"""Beside a figure: its wins, match score and head start, or for a moment what it says."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.screen import Badges
from qtclient.art import colours
from qtclient.art.icons import paint_icon
from qtclient.art.paint import BOLD, around, box, font, grown, ink, pen, width_of, write
from qtclient.scene.items import CachedItem

SPEAKING = "…"
"""In place of a reaction's icon, for a remark in words."""


class BadgesItem(CachedItem[tuple[Badges, str]]):
    """Its state is the badges, and the icon of a reaction that hides them."""

    def __init__(self, parent: QGraphicsItem, area: QRectF) -> None:
        super().__init__(parent, area, (Badges(), ""))

    def show_badges(self, badges: Badges) -> None:
        self.display((badges, self.state[1]))

    def react(self, icon: str) -> None:
        self.display((self.state[0], icon))

    def draw(self, painter: QPainter) -> None:
        (badges, reaction), area = self.state, self.rect()
        if reaction:
            _paint_bubble(painter, around(area.center(), 46, area.height() - 3), reaction)
            return
        line = QRectF(area.left() + 1, area.top() + 1, area.width() - 2, 19)
        pills = [("star", badges.wins), ("trophy", badges.match_score)]
        shown = [(icon, str(number)) for icon, number in pills if number is not None]
        # With a head start below them, two pills share the first line.
        across = len(shown) if badges.head_start else 1
        for index, (icon, text) in enumerate(shown):
            row, column = divmod(index, across)
            width = line.width() / across
            place = QRectF(line.left() + column * width, line.top() + 21 * row, width, 19)
            _paint_pill(painter, place, icon, text)
        if badges.head_start:
            line.translate(0, 21 if shown else 0)
            box(painter, line, 9.5, colours.ACCENT)
            text_area = line.adjusted(3, 0, -3, 0)
            write(
                painter, text_area, badges.head_start, font(12, BOLD), colours.ON_ACCENT, shrink=0.6
            )


def _paint_pill(painter: QPainter, place: QRectF, icon: str, text: str) -> None:
    face, lit = font(14, BOLD), text != "0"
    pill = around(place.center(), min(place.width() - 1, width_of(text, face) + 28), place.height())
    box(painter, pill, 9.5, colours.GILT if lit else colours.RAISED)
    colour, side = colours.INK if lit else colours.MUTED, min(13, pill.width() * 0.36)
    at = QPointF(pill.left() + side * 0.8, pill.center().y())
    paint_icon(painter, around(at, side, side), icon, colour)
    write(painter, pill.adjusted(side * 1.25, 0, -2, 0), text, face, colour, shrink=0.55)


def _paint_bubble(painter: QPainter, bubble: QRectF, icon: str) -> None:
    box(painter, bubble, 14, QColor("white"), pen(colours.LINE, 1))
    if icon != SPEAKING:
        side = bubble.height()
        paint_icon(painter, grown(around(bubble.center(), side, side), -4), icon)
        return
    ink(painter, colours.INK)
    for across in (-10, 0, 10):
        painter.drawEllipse(bubble.center() + QPointF(across, 0), 3, 3)
