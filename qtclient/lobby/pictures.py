"""The lobby's pictures: a game's cards, and people on their stools or at a table."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.presentation.game_ui import GameUi
from engine.table.messages import Figure
from qtclient.art import colours
from qtclient.art.cards import paint_fan
from qtclient.art.felt import paint_table
from qtclient.art.figure import paint_figure
from qtclient.art.paint import box, cached, downward, painted, painting

Person: TypeAlias = tuple[Figure | None, bool]
"""A figure, and whether it is a bot's. With no figure, an empty stool."""

_ABOVE_THE_TABLE = 0.64  # of a figure's height
_SHOULDERS, _ELBOW_ROOM = 0.46, 0.68  # of its width


def usual_figure(stool: int, *, bot: bool = False) -> Figure:
    """As a table dresses someone who has chosen nothing."""
    return Figure(pose=stool if bot else 0, colour=stool, look=stool)


class Stools(QWidget):
    """A row of people, as large as fits."""

    def __init__(self, least_height: int, largest: int) -> None:
        super().__init__()
        self.people: Sequence[Person] = ()
        self._largest = largest
        self._first_frame = True
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_people(self, people: Sequence[Person]) -> None:
        self.people = people
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._first_frame:  # the lobby does not wait for its figures to be drawn
            self._first_frame = False
            QTimer.singleShot(20, self, self.update)
            return
        size = min(self.height(), self._largest, _fitting(self.width(), len(self.people), 0.6))
        with painting(self) as painter:
            row = QRectF(0, (self.height() - size) / 2, self.width(), size)
            _paint_row(painter, row, self.people, widest=0.86)


class TablePicture(QWidget):
    """People behind the far edge of a table, on whose felt the game's cards lie."""

    def __init__(self, felt_height: int) -> None:
        super().__init__()
        self.people: Sequence[Person] = ()
        self._ui: GameUi | None = None
        self._felt_height = felt_height

    def show_table(self, ui: GameUi | None, people: Sequence[Person]) -> None:
        self._ui, self.people = ui, people
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        felt, width = self._felt_height, self.width()
        edge, room = self.height() - felt, width - 44
        size = min((edge - 6) / _ABOVE_THE_TABLE, _fitting(room, len(self.people), _SHOULDERS))
        with painting(self) as painter:
            wall = QRectF(0, 0, width, self.height() + 20)
            box(painter, wall, 12, downward(wall, colours.LINE, colours.RAISED))
            row = QRectF(22, edge - size * _ABOVE_THE_TABLE, room, size)
            _paint_row(painter, row, self.people, widest=0.76)
            paint_table(painter, QRectF(8, edge, width - 16, felt + 40), 30)
            if self._ui is not None:
                card = (felt - 24) / self._ui.layout.aspect
                paint_fan(painter, self._ui, QPointF(32 + card * 1.3, self.height() - 8), card)


class Emblem(QWidget):
    """A game's cards, as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self._ui: GameUi | None = None

    def show_game(self, ui: GameUi) -> None:
        self._ui = ui
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._ui is not None and self.height() > 40:
            with painting(self) as painter:
                paint_emblem(painter, self._ui, QRectF(self.rect()))


def paint_emblem(painter: QPainter, ui: GameUi, area: QRectF, share: float = 1.0) -> None:
    width = min(area.width() / 3, area.height() / 1.75) * share
    paint_fan(painter, ui, area.center() + QPointF(0, width * ui.layout.aspect / 2 - 2), width)


def _fitting(width: float, count: int, step: float) -> float:
    """The size of so many figures in this width, each `step` of a size from the last."""
    return width / (0.8 + step * max(0, count - 1))


def _paint_row(painter: QPainter, row: QRectF, people: Sequence[Person], widest: float) -> None:
    size, gaps = row.height(), max(0, len(people) - 1)
    step = min(size * widest, (row.width() - size * 0.8) / max(1, gaps))
    left = row.center().x() - (step * gaps + size) / 2
    for index, (figure, bot) in enumerate(people):
        # In a crowd all sit upright, or they would hide each other's faces.
        person = replace(figure, pose=0) if figure and step < size * _ELBOW_ROOM else figure, bot
        _paint_person(painter, QPointF(round(left + step * index), round(row.top())), size, person)


def _paint_person(painter: QPainter, corner: QPointF, size: float, person: Person) -> None:
    def draw(canvas: QPainter) -> None:
        paint_figure(canvas, QRectF(0, 0, side, side), *person, 0, 0)

    side, density = max(1, round(size)), painter.device().devicePixelRatio()
    pixels, key = QSize(side, side) * density, f"lobby {person} {side} {density}"
    painter.drawPixmap(corner, cached(key, lambda: painted(pixels, draw, density)))
