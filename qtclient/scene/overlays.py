"""What floats above the cards: banners, a pile being looked through, and the result."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.cards.model import Card
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import CLEAR, START
from engine.presentation.screen import Result
from qtclient.art import colours
from qtclient.art.cards import paint_card
from qtclient.art.paint import (
    BOLD,
    LEFT,
    RIGHT,
    around,
    box,
    font,
    grown,
    ink,
    pen,
    width_of,
    write,
)
from qtclient.scene.items import CachedItem
from qtclient.scene.legend import Legend


def _paint_panel(painter: QPainter, rect: QRectF, radius: float, edge: QColor) -> None:
    for spread in (7, 4, 2):
        shadow = grown(rect, spread).translated(0, 2)
        box(painter, shadow, radius + spread, colours.faded("black", 0.1))
    box(painter, rect, radius, colours.PANEL, pen(edge, 1.4))


def _clamped(rect: QRectF, bounds: QRectF) -> QRectF:
    left = min(max(rect.left(), bounds.left()), bounds.right() - rect.width())
    top = min(max(rect.top(), bounds.top()), bounds.bottom() - rect.height())
    return QRectF(QPointF(left, top), rect.size())


class Banner(CachedItem[tuple[str, bool]]):
    """A short message. Its state is the text, and whether that is a refusal."""

    def __init__(self, parent: QGraphicsItem, size: int = 15) -> None:
        super().__init__(parent, QRectF(), ("", False))
        self._face = font(size, BOLD)

    def say(
        self, text: str, refusal: bool, centre: QPointF, widest: float, bounds: QRectF | None = None
    ) -> None:
        width = min(widest, width_of(text, self._face) + 30)
        panel = around(centre, width, self._face.pixelSize() + 18)
        self.setRect(grown(_clamped(panel, bounds) if bounds else panel, 10))
        self.display((text, refusal))

    def draw(self, painter: QPainter) -> None:
        (text, refusal), panel = self.state, grown(self.rect(), -10)
        _paint_panel(painter, panel, panel.height() / 2, colours.ALARM if refusal else colours.LINE)
        colour = colours.ALARM if refusal else colours.TEXT
        write(painter, panel.adjusted(12, 0, -12, 0), text, self._face, colour)


class PilePreview(CachedItem[tuple[Card | None, ...]]):
    """A whole pile, laid out beside the place where it lies."""

    def __init__(
        self,
        parent: QGraphicsItem,
        ui: GameUi,
        cards: Sequence[Card | None],
        pile: QRectF,
        bounds: QRectF,
    ) -> None:
        self._ui = ui
        self._columns = min(len(cards), max(10, ceil((2.4 * len(cards)) ** 0.5)))
        self._step = min(46.0, 720 / self._columns)
        rows = ceil(len(cards) / self._columns)
        width = max(170, self._columns * self._step + 20)
        panel = QRectF(0, 0, width, rows * self._step * ui.layout.aspect + 40)
        panel.moveCenter(pile.center())
        if pile.center().y() > bounds.center().y():
            panel.moveBottom(pile.top() - 10)
        else:
            panel.moveTop(pile.bottom() + 10)
        super().__init__(parent, grown(_clamped(panel, bounds), 10), tuple(cards))

    def draw(self, painter: QPainter) -> None:
        panel, step = grown(self.rect(), -10), self._step
        _paint_panel(painter, panel, 12, colours.LINE)
        heading = QRectF(panel.left() + 12, panel.top() + 6, panel.width() - 24, 20)
        write(
            painter,
            heading,
            translate("PilePreview", "From the top down"),
            font(12),
            colours.MUTED,
            LEFT,
        )
        for index, card in enumerate(reversed(self.state)):
            row, column = divmod(index, self._columns)
            corner = panel.topLeft() + QPointF(
                12 + column * step, 31 + row * step * self._ui.layout.aspect
            )
            rect = QRectF(corner.x(), corner.y(), step * 0.9, step * 0.9 * self._ui.layout.aspect)
            paint_card(painter, self._ui, rect, card)


class ResultPanel(CachedItem[Result]):
    """Who won, everyone's standing, and the offer to play again."""

    def __init__(self, parent: QGraphicsItem, centre: QPointF, result: Result) -> None:
        standings = result.standings
        self._columns = 1 if len(standings) <= 4 else 2
        self._rows = ceil(len(standings) / self._columns)
        panel = around(centre, 400 if self._columns == 1 else 540, 152 + 26 * self._rows)
        super().__init__(parent, grown(panel, 10), result)
        self.area = panel
        width = panel.width() / 2 - 30
        self.legends = [
            Legend(self, key, QRectF(left, panel.bottom() - 62, width, 42))
            for key, left in ((CLEAR, panel.left() + 22), (START, panel.center().x() + 8))
        ]

    def draw(self, painter: QPainter) -> None:
        headline, standings, panel = self.state.headline, self.state.standings, self.area
        _paint_panel(painter, panel, 20, colours.GOLD)
        title = QRectF(panel.left() + 20, panel.top() + 18, panel.width() - 40, 40)
        write(painter, title, headline, font(28, BOLD), colours.GOLD, shrink=0.55)
        width = (panel.width() - 20) / self._columns
        for index, (rank, name, result, colour) in enumerate(standings):
            column, row = divmod(index, self._rows)
            line = QRectF(
                panel.left() + 28 + column * width, panel.top() + 70 + 26 * row, width - 36, 26
            )
            face, pale = font(15, BOLD) if rank == 1 else font(15), colours.MUTED
            write(painter, QRectF(line.left(), line.top(), 18, 26), str(rank), face, pale, RIGHT)
            ink(painter, colours.shirt(colour))
            painter.drawEllipse(QPointF(line.left() + 32, line.center().y()), 5, 5)
            named = line.adjusted(44, 0, -width_of(result, face) - 8, 0)
            write(painter, named, name, face, colours.TEXT, LEFT, shrink=1)
            write(painter, line, result, face, colours.GOLD if rank == 1 else pale, RIGHT)
