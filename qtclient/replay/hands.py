"""The hands that a replay may show, a row a player."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.cards.model import Cards, Seat
from engine.presentation.game_ui import GameUi
from engine.presentation.words import Names
from qtclient.art import colours
from qtclient.art.cards import paint_card
from qtclient.art.paint import BOLD, LEFT, box, corner, font, painting, pen, write
from qtclient.art.theme import scaled

_CARD = 30
_GAP = 4


class Hands(QWidget):
    def __init__(self, ui: GameUi, names: Names) -> None:
        super().__init__()
        self.hands: Mapping[Seat, Cards] = {}
        self._ui = ui
        self._names = names
        self._row = round(scaled(_CARD) * ui.layout.aspect) + _GAP + 2
        self.setAccessibleName(self.tr("Hands"))

    def hold(self, hands: Mapping[Seat, Cards]) -> None:
        if hands != self.hands:
            self.hands = hands
            self.setFixedHeight(self._row * len(hands))
            spoken = (
                f"{self._names[seat]}: {', '.join(map(self._ui.words.card_name, sorted(cards)))}"
                for seat, cards in hands.items()
            )
            self.setAccessibleDescription(". ".join(spoken))
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        width, places = scaled(_CARD), self._ui.layout.hand_size
        left = self.width() - places * (width + _GAP)
        with painting(self) as painter:
            for row, (seat, cards) in enumerate(self.hands.items()):
                line = QRectF(0, row * self._row + 1, left - 6, width * self._ui.layout.aspect)
                write(painter, line, self._names[seat], font(scaled(13), BOLD), colours.TEXT, LEFT)
                for place in range(places):
                    rect = QRectF(left + place * (width + _GAP), line.top(), width, line.height())
                    if place < len(cards):
                        paint_card(painter, self._ui, rect, sorted(cards)[place])
                    else:
                        box(painter, rect, corner(rect), colours.WINDOW, pen(colours.LINE, 1))
