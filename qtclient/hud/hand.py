"""One's own hand, which no other seat sees."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from engine.presentation.screen import PileState
from qtclient.art import colours
from qtclient.art.cards import corner, paint_card, paint_shadow
from qtclient.art.paint import box, painting, pen

_LIFT = 10
_GAP = 0.07


class Hand(QWidget):
    def __init__(self, ui: GameUi) -> None:
        super().__init__()
        self.ui = ui
        self.cards: list[Card] = []
        self.states: Sequence[PileState] = ()
        """The state of each place in the hand, empty places included."""
        self.covered = False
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
        self.ui, self.cards, self.states, self.covered = ui, cards, states, covered
        self.update()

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
        places = max(self.ui.layout.hand_size, len(self.cards))
        across = (self.width() - 4) / (places + (places - 1) * _GAP)
        width = min(across, (self.height() - _LIFT - 6) / self.ui.layout.aspect)
        left = (self.width() - width * (places + (places - 1) * _GAP)) / 2
        top = (self.height() + _LIFT - 2 - width * self.ui.layout.aspect) / 2
        index = min(index, places - 1)
        return QRectF(left + index * width * (1 + _GAP), top, width, width * self.ui.layout.aspect)

    def shown_rect(self, index: int) -> QRectF:
        """A card's rectangle, raised if the card is chosen or hinted."""
        raised = self.states[index].mark == "chosen" or self.states[index].hinted
        return self.card_rect(index).translated(0, 2 - _LIFT if raised else 0)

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
