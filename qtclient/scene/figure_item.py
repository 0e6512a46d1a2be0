"""A figure on the table, moving through its pose."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.figures import FRAMES
from engine.table.messages import Figure, Sitter
from qtclient.art.figure import paint_figure
from qtclient.scene.items import FrameCacheItem


class FigureState(NamedTuple):
    figure: Figure | None = None
    bot: bool = False
    cards: int = 0
    frame: int = 0


class FigureItem(FrameCacheItem[FigureState]):
    def __init__(self, parent: QGraphicsItem, area: QRectF) -> None:
        super().__init__(parent, area, FigureState())
        self._frame_offset = 0

    @staticmethod
    def draw(painter: QPainter, area: QRectF, state: FigureState) -> None:
        paint_figure(painter, area, *state)

    def seat(self, sitter: Sitter | None, cards: int = 0) -> None:
        self.setOpacity(0.35 if sitter and sitter.away else 1)
        if sitter is None:
            self.display(FigureState())
        else:
            self._frame_offset = 7 * sitter.stool  # so that figures do not move in step
            self.display(FigureState(sitter.figure, sitter.bot, cards, self.state.frame))

    def move_to(self, frame: int) -> None:
        figure, bot, cards, _ = self.state
        if figure is not None:
            self.display(FigureState(figure, bot, cards, (frame + self._frame_offset) % FRAMES))
