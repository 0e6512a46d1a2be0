"""One's own hand, which no other seat sees."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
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
        self.chosen: int | None = None
        self.carried = False
        self.covered = False
        self.pointed_out: Card | None = None
        self._pressed = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 102)
        self.setAccessibleName(self.tr("Your hand"))

    def sizeHint(self) -> QSize:
        return QSize(272, 100)

    def hold(self, cards: Sequence[Card], chosen: Card | None, *, carried: bool = False) -> None:
        self.cards, self.carried = sorted(cards), carried
        # Of two equal cards, the one that was clicked is the one that rises.
        equal = [index for index, card in enumerate(self.cards) if card == chosen]
        self.chosen = self._pressed if self._pressed in equal else next(iter(equal), None)
        self.update()

    def press(self, point: QPoint) -> Card | None:
        for index in range(len(self.cards)):
            if self.card_rect(index).adjusted(-1, -_LIFT, 1, 0).contains(point):
                return self.touch(index)
        return None

    def touch(self, index: int) -> Card:
        self._pressed = index
        return self.cards[index]

    def rect_of(self, card: Card | None) -> QRectF:
        """Where this card is, or would come to lie."""
        if self.covered:  # where it lands would give its rank away
            return self.card_rect(len(self.cards))
        if self.chosen is not None and self.cards[self.chosen] == card:
            return self.card_rect(self.chosen)
        return self.card_rect(sum(other < (card or 0) for other in self.cards))

    def card_rect(self, index: int) -> QRectF:
        places = max(self.ui.hand_size, len(self.cards))
        across = (self.width() - 4) / (places + (places - 1) * _GAP)
        width = min(across, (self.height() - _LIFT - 6) / self.ui.aspect)
        left = (self.width() - width * (places + (places - 1) * _GAP)) / 2
        top = (self.height() + _LIFT - 2 - width * self.ui.aspect) / 2
        index = min(index, places - 1)
        return QRectF(left + index * width * (1 + _GAP), top, width, width * self.ui.aspect)

    def shown_rect(self, index: int) -> QRectF:
        """A card that is chosen or pointed out stands higher."""
        pointed_out = self.cards[index] == self.pointed_out and not self.covered
        raised = index == self.chosen or pointed_out
        return self.card_rect(index).translated(0, 2 - _LIFT if raised else 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index in range(max(self.ui.hand_size, len(self.cards))):
                rect, chosen = self.card_rect(index), index == self.chosen
                if index >= len(self.cards) or (chosen and self.carried):
                    box(painter, rect, corner(rect), colours.WINDOW, pen(colours.LINE, 1))
                    continue
                rect = self.shown_rect(index)
                paint_shadow(painter, rect)
                card = None if self.covered else self.cards[index]
                forced = self.ui.hand_size == 1  # the only card needs no pink to stand out
                paint_card(painter, self.ui, rect, card, chosen=chosen and not forced)
                if card is not None and card == self.pointed_out:
                    box(painter, rect, corner(rect), None, pen(colours.HINT, 4))
