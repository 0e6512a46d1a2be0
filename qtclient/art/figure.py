"""Painting a figure, which presentation/figures.py describes as SVG."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.presentation.figures import figure_svg
from engine.presentation.poses import Mood
from engine.table.messages import Figure


def paint_figure(
    painter: QPainter,
    rect: QRectF,
    figure: Figure | None,
    bot: bool,
    cards: int,
    frame: int,
    mood: Mood = "",
) -> None:
    QSvgRenderer(figure_svg(figure, bot=bot, cards=cards, frame=frame, mood=mood).encode()).render(
        painter, rect
    )
