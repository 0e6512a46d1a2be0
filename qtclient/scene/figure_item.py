"""A figure on the table, moving through its pose."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.figures import FRAMES, first_alike
from engine.presentation.poses import POSES, Mood
from engine.table.messages import Figure, Sitter
from qtclient.art.figure import paint_figure
from qtclient.scene.items import FrameCacheItem


class FigureState(NamedTuple):
    figure: Figure | None = None
    bot: bool = False
    cards: int = 0
    frame: int = 0
    mood: Mood = ""


class FigureItem(FrameCacheItem[FigureState]):
    def __init__(self, parent: QGraphicsItem, area: QRectF) -> None:
        super().__init__(parent, area, FigureState())
        self._frame_offset = 0
        self._lasting: Mood = ""
        self._passing: Mood = ""

    @staticmethod
    def draw(painter: QPainter, area: QRectF, state: FigureState) -> None:
        paint_figure(painter, area, *state)

    def seat(self, sitter: Sitter | None, cards: int = 0, mood: Mood = "") -> None:
        self._lasting = mood
        self.setOpacity(0.35 if sitter and sitter.away else 1)
        if sitter is None:
            self.display(FigureState())
        else:
            self._frame_offset = 7 * sitter.stool  # so that figures do not move in step
            self.display(self.state._replace(figure=sitter.figure, bot=sitter.bot, cards=cards))
            self.react(self._passing)

    def react(self, mood: Mood) -> None:
        """Until it is called with no mood."""
        self._passing = mood
        self.display(self.state._replace(mood=mood or self._lasting))

    def move_to(self, frame: int) -> None:
        if (figure := self.state.figure) is not None:
            frame = (frame + self._frame_offset) % FRAMES
            frame = first_alike(figure.pose % len(POSES), self.state.mood, frame)
            self.display(self.state._replace(frame=frame))
