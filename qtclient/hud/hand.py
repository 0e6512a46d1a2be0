"""One's own hand, which no other seat sees."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from engine.presentation.screen import PileState
from qtclient.art import colours
from qtclient.art.cards import paint_card, paint_shadow
from qtclient.art.paint import box, corner, painting, pen

_LIFT = 9
_GAP = 0.06


class Hand(QWidget):
    def __init__(self, ui: GameUi) -> None:
        super().__init__()
        self.ui = ui
        self.cards: list[Card] = []
        self.states: Sequence[PileState] = ()
        """The state of each place in the hand, empty places included."""
        self.covered = False
        self._hovered: int | None = None
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 102)
        self.setAccessibleName(self.tr("Your hand"))

    def sizeHint(self) -> QSize:
        return QSize(272, 100)

    @property
    def chosen(self) -> int | None:
        return next((i for i, state in enumerate(self.states) if state.mark == "chosen"), None)

    def hold(
        self, ui: GameUi, cards: list[Card], states: Sequence[PileState], *, covered: bool
    ) -> None:
        if (ui, cards, states, covered) != (self.ui, self.cards, self.states, self.covered):
            self.ui, self.cards, self.states, self.covered = ui, cards, states, covered
            self.update()

    def hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.update()

    def height_for(self, width: float, card: float) -> int:
        """In one row if its cards are then this wide, and otherwise in two."""
        places = self.ui.layout.hand_size
        rows = 1 if _across(width, places) >= card or places == 1 else 2
        card = card if places == 1 else _across(width, ceil(places / rows))
        return self.height_of(card, rows)

    def height_of(self, card: float, rows: int = 1) -> int:
        return ceil(rows * (card * self.ui.layout.aspect + _LIFT) + 4)

    def index_at(self, point: QPoint) -> int | None:
        areas = (self.card_rect(i).adjusted(-1, -_LIFT, 1, 0) for i in range(len(self.cards)))
        return next((index for index, area in enumerate(areas) if area.contains(point)), None)

    def rect_of(self, card: Card | None) -> QRectF:
        """Where this card is, or would come to lie."""
        if self.covered:  # where it lands would give its rank away
            return self.card_rect(len(self.cards))
        if self.chosen is not None and self.cards[self.chosen] == card:
            return self.card_rect(self.chosen)
        return self.card_rect(sum(other < (card or 0) for other in self.cards))

    def card_rect(self, index: int) -> QRectF:
        """In one row or in two, whichever gives larger cards."""
        places, aspect = max(self.ui.layout.hand_size, len(self.cards)), self.ui.layout.aspect

        def width_in(rows: int) -> float:
            down = ((self.height() - 4) / rows - _LIFT) / aspect
            return min(_across(self.width(), ceil(places / rows)), down)

        rows = max((1, 2), key=width_in)
        width, columns = width_in(rows), ceil(places / rows)
        row, column = divmod(min(index, places - 1), columns)
        in_row, pitch = min(columns, places - row * columns), width * aspect + _LIFT
        left = (self.width() - width * (in_row + (in_row - 1) * _GAP)) / 2
        top = (self.height() - 4 - rows * pitch) / 2 + row * pitch + _LIFT
        return QRectF(left + column * width * (1 + _GAP), top, width, width * aspect)

    def shown_rect(self, index: int) -> QRectF:
        """A card's rectangle, raised if the card is chosen, hinted or under the pointer."""
        state = self.states[index]
        raised = _LIFT - 2 if state.mark == "chosen" or state.hinted else 0
        if index == self._hovered and state.mark == "source":
            raised = max(raised, 5)
        return self.card_rect(index).translated(0, -raised)

    def paintEvent(self, _event: QPaintEvent) -> None:
        # A hand of one card needs no pink to show which is chosen.
        pink = self.chosen if self.ui.layout.hand_size > 1 else None
        with painting(self) as painter:
            for index, state in enumerate(self.states):
                if not state.cards:
                    rect = self.card_rect(index)
                    box(painter, rect, corner(rect), colours.WINDOW, pen(colours.LINE, 1))
                    continue
                rect = self.shown_rect(index)
                paint_shadow(painter, rect)
                paint_card(painter, self.ui, rect, state.cards[0], chosen=index == pink)
                if state.hinted:
                    box(painter, rect, corner(rect), None, pen(colours.HINT, 4))


def _across(width: float, places: int) -> float:
    return (width - 4) / (places + (places - 1) * _GAP)
