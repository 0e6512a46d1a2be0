"""A chart of the leading players' wins over time."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.presentation.history_tables import player_name
from engine.presentation.statistics import win_times
from engine.store.results import Played
from qtclient.art import colours
from qtclient.art.paint import (
    BOLD,
    CENTRE,
    LEFT,
    RIGHT,
    box,
    font,
    grown,
    ink,
    painting,
    pen,
    write,
)
from qtclient.art.theme import scaled
from qtclient.widgets.dates import date, date_and_time

_MOST_LINES = 6
_TWO_DAYS = 2 * 86_400


class WinsChart(QWidget):
    """Each line ends at its player's name, so that it needs no key and no colour."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Wins over time"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lines: list[tuple[str, list[int]]] = []
        self._first = self._last = 0

    def show_games(self, played: Sequence[Played]) -> None:
        """People come before bots."""
        wins = win_times(played)
        shown = sorted(wins, key=lambda player: (player[1], -len(wins[player])))[:_MOST_LINES]
        shown.sort(key=lambda player: -len(wins[player]))
        self.lines = [(player_name(player), wins[player]) for player in shown]
        if played:
            self._first, self._last = played[-1].entry.ended, played[0].entry.ended
        self.setAccessibleDescription(", ".join(f"{n} {len(times)}" for n, times in self.lines))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            edge = colours.ACCENT if self.hasFocus() else colours.PANEL_EDGE
            box(painter, grown(QRectF(self.rect()), -0.5), 10, colours.PANEL, pen(edge, 1))
            if not self.lines:
                return
            margins = scaled(52), scaled(20), -scaled(150), -scaled(34)
            plot = QRectF(self.rect()).adjusted(*margins)
            top = self._paint_axes(painter, plot)
            ends = [plot.bottom() - plot.height() * len(times) / top for _, times in self.lines]
            labels = _spread(ends, scaled(18), plot.bottom())
            for index in reversed(range(len(self.lines))):
                self._paint_line(painter, plot, top, index, labels[index])

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> int:
        """Gives the number of wins at the top."""
        most, face, line = len(self.lines[0][1]), font(scaled(12)), scaled(18)
        step = _round_step(most / 5)
        top = step * ceil(most / step)
        for wins in range(0, top + 1, step):
            y = plot.bottom() - plot.height() * wins / top
            painter.setPen(pen(colours.LINE, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            place = QRectF(0, y - line / 2, plot.left() - 10, line)
            write(painter, place, str(wins), face, colours.MUTED, RIGHT)
        span, below = (
            self._last - self._first,
            QRectF(plot.left(), plot.bottom() + 8, plot.width(), line),
        )
        written = date if span > _TWO_DAYS else date_and_time
        marks = ((0, LEFT), (0.5, CENTRE), (1, RIGHT)) if span else ((1, RIGHT),)
        for share, side in marks:
            write(painter, below, written(self._first + span * share), face, colours.MUTED, side)
        return top

    def _paint_line(
        self, painter: QPainter, plot: QRectF, top: int, index: int, label_y: float
    ) -> None:
        (name, times), colour = self.lines[index], _colour(index)
        path, columns = QPainterPath(plot.bottomLeft()), max(1, int(plot.width() / 2))
        for column in range(columns + 1):
            moment = self._first + (self._last - self._first) * column / columns
            x = plot.left() + plot.width() * column / columns
            y = plot.bottom() - plot.height() * bisect_right(times, moment) / top
            if y != (before := path.currentPosition().y()) or column == columns:
                path.lineTo(x, before)
                path.lineTo(x, y)
        line = pen(colour, 3 if index == 0 else 2)
        line.setStyle(Qt.PenStyle.SolidLine if index < _MOST_LINES / 2 else Qt.PenStyle.DashLine)
        painter.strokePath(path, line)
        end = path.currentPosition()
        painter.setPen(pen(colour, 1))
        painter.drawLine(end, QPointF(end.x() + scaled(12), label_y))
        ink(painter, colour)
        painter.drawEllipse(end, 4, 4)
        place = QRectF(end.x() + scaled(16), label_y - 10, scaled(126), 20)
        write(painter, place, f"{len(times)}  {name}", font(scaled(13), BOLD), colour, LEFT)


def _colour(index: int) -> QColor:
    return colours.shirt(index).darker(190) if colours.light() else colours.shirt(index)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is no smaller."""
    power = 10 ** int(log10(max(1, least)))
    return int(next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least))


def _spread(places: Sequence[float], gap: float, last: float) -> list[float]:
    """Rising places, moved until they are `gap` apart and none is past `last`."""
    moved = list(accumulate(places, lambda before, place: max(place, before + gap)))
    return [min(place, last - gap * (len(moved) - 1 - index)) for index, place in enumerate(moved)]
