"""A figure on the table, moving through its pose."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.table.messages import Sitter
from qtclient.scene.drawn import Drawn
from qtclient.scene.figure import FRAMES, figure_pixmap, paint_figure

_LARGEST_KEPT = 180
"""In pixels. The frames of a larger figure would take too much memory to keep."""


class FigureState(NamedTuple):
    sitter: Sitter | None = None
    cards: int = 0
    frame: int = 0


class FigureItem(Drawn[FigureState]):
    def __init__(self, parent: QGraphicsItem, area: QRectF) -> None:
        super().__init__(parent, area, FigureState())
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def seat(self, sitter: Sitter | None, cards: int = 0) -> None:
        self.display(FigureState(sitter, cards, self.state.frame))
        self.setOpacity(0.35 if sitter and sitter.away else 1)

    def move_to(self, beat: int) -> None:
        if (sitter := self.state.sitter) is not None:
            # Each stool is at another point of its loop, or they would all move in step.
            self.display(self.state._replace(frame=(beat + 7 * sitter.stool) % FRAMES))

    def draw(self, painter: QPainter) -> None:
        (sitter, cards, frame), area = self.state, self.rect()
        figure, bot = (sitter.figure, sitter.bot) if sitter else (None, False)
        pixels = round(area.width() * painter.deviceTransform().m11())
        if pixels > _LARGEST_KEPT:
            paint_figure(painter, area, figure, bot, cards, frame)
        else:
            pixmap = figure_pixmap(figure, bot, cards, frame, max(1, pixels))
            # Smoothing would only blur a pixmap that has the right size already.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
