"""Words on the felt: the legends that can be pressed, and plain inscriptions."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QGraphicsItem

from qtclient.art import colours
from qtclient.art.paint import BOLD, box, font, grown, part, pen, saved, write
from qtclient.scene.items import CachedItem


class LegendState(NamedTuple):
    text: str = ""
    live: bool = False
    due: bool = False
    """The table is waiting for someone to press it."""
    progress: float = 0.0
    hovered: bool = False


class Legend(CachedItem[LegendState]):
    def __init__(self, parent: QGraphicsItem, key: str, area: QRectF) -> None:
        super().__init__(parent, grown(area, 6), LegendState())
        self.key = key
        self.area = area

    def offer(self, text: str, *, live: bool, due: bool = False, progress: float = 0.0) -> None:
        self.display(LegendState(text, live, due, progress, self.state.hovered))

    def hover(self, hovered: bool) -> None:
        self.display(self.state._replace(hovered=hovered))

    def draw(self, painter: QPainter) -> None:
        state, area, radius = self.state, self.area, self.area.height() / 2
        lit = state.hovered and state.live
        if state.due:
            box(painter, grown(area, 4), radius + 4, colours.faded(colours.FELT_INK, 0.16))
            box(painter, area, radius, colours.faded(colours.FELT_INK, 1 if lit else 0.92))
            colour = colours.FELT_DARK
        else:
            colour = colours.faded(colours.FELT_INK, 0.95 if state.live else 0.38)
            box(
                painter, area, radius, colours.faded(colours.FELT_INK, 0.14 * lit), pen(colour, 1.5)
            )
        if state.progress:
            with saved(painter):
                painter.setClipRect(
                    part(area, 0, 0, state.progress, 1), Qt.ClipOperation.IntersectClip
                )
                box(painter, area, radius, colours.ACCENT)
        face = font(area.height() * 0.36, BOLD, area.height() * 0.03)
        text_area = area.adjusted(radius * 0.5, 0, -radius * 0.5, 0)
        write(painter, text_area, state.text.upper(), face, colour, shrink=0.6)


class Inscription(CachedItem[tuple[str, bool]]):
    """Plain text on the felt. Its state is the text, and whether that is urgent."""

    def __init__(self, parent: QGraphicsItem, area: QRectF, face: QFont, opacity: float) -> None:
        super().__init__(parent, area, ("", False))
        self._face = face
        self._colour = colours.faded(colours.FELT_TEXT, opacity)

    def draw(self, painter: QPainter) -> None:
        (text, urgent), area = self.state, self.rect()
        if urgent:
            box(painter, grown(area, -1), 8, colours.GILT)
        write(painter, area, text, self._face, colours.INK if urgent else self._colour, shrink=0.6)
