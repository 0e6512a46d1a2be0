"""What floats above the cards: a pile being looked through, and the guide's words."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.cards.model import Card
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from qtclient.art import colours
from qtclient.art.cards import paint_card
from qtclient.art.paint import (
    LEFT,
    box,
    font,
    grown,
    height_of,
    paragraph,
    pen,
    write,
)
from qtclient.scene.items import CachedItem

_CALLOUT_WIDTHS = 290, 210, 150
_CALLOUT_STEP = 14


def paint_panel(painter: QPainter, rect: QRectF, radius: float, edge: QColor) -> None:
    for spread in (7, 4, 2):
        shadow = grown(rect, spread).translated(0, 2)
        box(painter, shadow, radius + spread, colours.faded("black", 0.1))
    box(painter, rect, radius, colours.PANEL, pen(edge, 1.4))


def _clamped(rect: QRectF, bounds: QRectF) -> QRectF:
    left = min(max(rect.left(), bounds.left()), bounds.right() - rect.width())
    top = min(max(rect.top(), bounds.top()), bounds.bottom() - rect.height())
    return QRectF(QPointF(left, top), rect.size())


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
        paint_panel(painter, panel, 12, colours.LINE)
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


class Callout(CachedItem[str]):
    """The guide's words, as near to a pile as the felt has room, with a line that leads to it."""

    def __init__(
        self, parent: QGraphicsItem, text: str, pile: QRectF, felt: QRectF, taken: Sequence[QRectF]
    ) -> None:
        self.pile, self._face = pile, font(15)
        places = []
        for width in _CALLOUT_WIDTHS:
            height = height_of(text, self._face, width - 24) + 20
            xs = range(int(felt.left()), int(felt.right() - width) + 1, _CALLOUT_STEP)
            ys = range(int(felt.top()), int(felt.bottom() - height) + 1, _CALLOUT_STEP)
            places += [QRectF(x, y, width, height) for x, y in product(xs, ys)]
        places.sort(key=lambda place: _between(place, pile).length())
        self.area = next((p for p in places if not any(map(p.intersects, taken))), QRectF())
        """Empty if there is no room. The HUD has the same words."""
        super().__init__(parent, grown(self.area.united(pile), 10), text)

    def draw(self, painter: QPainter) -> None:
        if not self.area.isEmpty():
            painter.setPen(pen(colours.HINT, 2.5))
            painter.drawLine(_between(self.area, self.pile))
            paint_panel(painter, self.area, 12, colours.HINT)
            words = self.area.adjusted(12, 6, -12, -6)
            paragraph(painter, words, self.state, self._face, colours.TEXT, LEFT)


def _between(one: QRectF, other: QRectF) -> QLineF:
    """From the edge of one to the edge of the other, aimed at its middle."""

    def nearest(rect: QRectF, point: QPointF) -> QPointF:
        x = min(max(point.x(), rect.left()), rect.right())
        return QPointF(x, min(max(point.y(), rect.top()), rect.bottom()))

    start = nearest(one, other.center())
    return QLineF(start, nearest(other, start))
