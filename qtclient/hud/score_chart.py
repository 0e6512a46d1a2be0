"""A small chart of everyone's total, round by round, and of the target score."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.presentation.words import Sheet
from engine.table.messages import Sitter
from qtclient.art import colours
from qtclient.art.paint import RIGHT, box, font, ink, painting, pen, width_of, write
from qtclient.art.theme import scaled

_FEWEST_ROUNDS = 3


class ScoreChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.totals: list[list[int]] = []
        self._players: Sequence[Sitter] = ()
        self._target: int | None = None
        self.setFixedHeight(scaled(110))
        self.setAccessibleName(self.tr("Chart of the totals"))

    def show_sheet(self, sheet: Sheet, players: Sequence[Sitter]) -> None:
        by_seat = zip(sheet.carried, *sheet.rounds, strict=True)
        self.totals = [list(accumulate(scores)) for scores in by_seat]
        self._players, self._target = players, sheet.target
        self.setVisible(sheet.target is not None)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._target is None:
            return
        values = [0, self._target, *(total for line in self.totals for total in line)]
        low, span, face = min(values), max(values) - min(values), font(scaled(11))
        margin = width_of(str(self._target), face) + 14
        plot = QRectF(self.rect()).adjusted(margin, 12, -12, -12)
        step = plot.width() / max(_FEWEST_ROUNDS, len(self.totals[0]) - 1)

        def height(total: int) -> float:
            return plot.bottom() - plot.height() * (total - low) / span

        with painting(self) as painter:
            box(painter, QRectF(self.rect()), 10, colours.WINDOW)
            for level, colour in ((0, colours.FAINT), (self._target, colours.ALARM)):
                y = height(level)
                write(painter, QRectF(0, y - 8, margin - 6, 16), str(level), face, colour, RIGHT)
                painter.setPen(pen(colours.faded(colour, 0.6), 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            for player, line in zip(self._players, self.totals, strict=True):
                points = [QPointF(plot.left() + n * step, height(t)) for n, t in enumerate(line)]
                colour = colours.shirt_ink(player.figure.colour)
                ink(painter, colour, pen(colour, 2))
                painter.drawPolyline(points)
                painter.drawEllipse(points[-1], 2.2, 2.2)
