"""The end of a game, beside the table: a podium, a fact or two, and the standings."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.gestures import CLEAR, START
from engine.presentation.screen import Result, Standing
from engine.table.messages import Sitter
from qtclient.art import colours
from qtclient.art.icons import paint_icon
from qtclient.art.paint import (
    BOLD,
    LEFT,
    RIGHT,
    around,
    box,
    downward,
    font,
    grown,
    ink,
    paragraph,
    pen,
    width_of,
    write,
)
from qtclient.scene.figure_item import FigureItem
from qtclient.scene.items import CachedItem
from qtclient.scene.legend import Legend
from qtclient.scene.overlays import paint_panel

_WIDTH = 380
_HEADLINE, _PODIUM, _FACT, _MATCH, _BUTTONS = 92, 216, 26, 62, 82
_STEPS = ((0, 140, 66, "#f6d365"), (-120, 96, 46, "#cfd6dc"), (120, 96, 32, "#d9a273"))
"""By place: how far from the middle, its width and height, and its metal."""


class ResultPanel(CachedItem[Result]):
    """A champion takes the game's winner's place on the podium."""

    def __init__(self, parent: QGraphicsItem, room: QRectF, result: Result, *, live: bool) -> None:
        match = result.match
        self.crowned = match is not None and bool(match.champions)
        self.facts = _facts(result)
        self.standings = match.standings if match else result.standings
        """During a match they are in its order, as on a phone."""
        self._row = 34 if len(self.standings) <= 6 else 28
        self._rows = _HEADLINE + _PODIUM + _FACT * len(self.facts) + 16 + (_MATCH if match else 0)
        height = self._rows + self._row * len(self.standings) + (_BUTTONS if live else 18)
        self.area = area = QRectF(room.right() + 12, room.center().y() - height / 2, _WIDTH, height)
        super().__init__(parent, grown(area, 10), result)
        self._places = _by_place(match.standings if match and self.crowned else result.standings)
        self.figures = [self._stand(n, row) for n, rows in enumerate(self._places) for row in rows]
        buttons = (CLEAR, area.left() + 18), (START, area.center().x() + 6)
        self.legends = [
            Legend(self, key, QRectF(left, area.bottom() - 66, _WIDTH / 2 - 24, 48))
            for key, left in (buttons if live else ())
        ]

    def draw(self, painter: QPainter) -> None:
        result, match, area = self.state, self.state.match, self.area
        paint_panel(painter, area, 22, colours.GOLD)
        line = QRectF(area.left() + 20, area.top() + 14, _WIDTH - 40, _HEADLINE - 14)
        title = match.verdict if match and self.crowned else result.headline
        paragraph(painter, line, title, font(36, BOLD), colours.GOLD)
        for place in range(len(self._places)):
            step, metal = self._step(place), QColor(_STEPS[place][3])
            box(painter, step, 7, downward(step, metal, metal.darker(135)))
            if self.crowned and place == 0:
                paint_icon(painter, around(step.center(), 48, 48), "trophy", colours.INK)
            else:
                write(painter, step, str(place + 1), font(26, BOLD), colours.INK)
        line = QRectF(line.left(), area.top() + _HEADLINE + _PODIUM + 8, line.width(), _FACT)
        for fact in self.facts:
            write(painter, line, fact, font(19), colours.MUTED, shrink=0.65)
            line.translate(0, _FACT)
        if match is not None:
            heading = line.translated(0, 12)
            write(painter, heading, match.title, font(20, BOLD), colours.TEXT, LEFT, shrink=0.7)
            verdict = "" if self.crowned else match.verdict
            write(painter, heading.translated(0, 26), verdict, font(17), colours.MUTED, LEFT)
            cup = around(QPointF(line.right() - 16, heading.bottom() + 14), 22, 22)
            paint_icon(painter, cup, "trophy", colours.GOLD)
        in_game = {row.name: row.result for row in result.standings}
        line = QRectF(line.left(), area.top() + self._rows, line.width(), self._row)
        for row in self.standings:
            standing = row._replace(result=in_game.get(row.name, ""))
            paint_standing(painter, line.adjusted(0, 0, -62 if match else 0, 0), standing)
            score = row.result if match else ""
            write(painter, line.adjusted(0, 0, -6, 0), score, font(22, BOLD), colours.GOLD, RIGHT)
            line.translate(0, self._row)

    def _step(self, place: int) -> QRectF:
        across, width, height, _ = _STEPS[place]
        floor = self.area.top() + _HEADLINE + _PODIUM
        return QRectF(self.area.center().x() + across - width / 2, floor - height, width, height)

    def _stand(self, place: int, row: Standing) -> FigureItem:
        step, rows = self._step(place), self._places[place]
        side = step.width() * min(1.02, 1.3 / len(rows) ** 0.8)
        x = step.left() + step.width() * (rows.index(row) + 0.5) / len(rows)
        figure = FigureItem(self, QRectF(x - side / 2, step.top() - side * 0.96, side, side))
        sitter = Sitter(place, row.name, row.bot, figure=row.figure)
        figure.seat(sitter, mood="" if place else "cheer")
        return figure


def paint_standing(
    painter: QPainter, line: QRectF, row: Standing, *, on_felt: bool = False
) -> None:
    bright, pale = (
        (colours.FELT_INK, colours.FELT_TEXT) if on_felt else (colours.TEXT, colours.MUTED)
    )
    height = line.height()
    face = font(height * 0.64, BOLD) if row.rank == 1 else font(height * 0.64)
    rank = QRectF(line.left(), line.top(), height * 0.8, height)
    write(painter, rank, str(row.rank), face, pale, RIGHT)
    ink(painter, colours.shirt(row.figure.colour), pen(colours.faded("black", 0.25), 1))
    dot = QPointF(line.left() + height * 1.25, line.center().y())
    painter.drawEllipse(dot, height * 0.2, height * 0.2)
    named = line.adjusted(height * 1.7, 0, -width_of(row.result, face) - 8, 0)
    write(painter, named, row.name, face, bright, LEFT, shrink=0.85)
    write(painter, line, row.result, face, bright if row.rank == 1 else pale, RIGHT)


def _facts(result: Result) -> tuple[str, ...]:
    """Under a champion's title, the last game's winner is news only if it is someone else."""
    champions = result.match.champions if result.match else ()
    if champions and any(row.rank == 1 and row.name not in champions for row in result.standings):
        return result.headline, *result.facts[:1]
    return result.facts


def _by_place(standings: Sequence[Standing]) -> list[list[Standing]]:
    ranks = sorted({row.rank for row in standings})[: len(_STEPS)]
    return [[row for row in standings if row.rank == rank] for rank in ranks]
