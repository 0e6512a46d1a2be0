"""How to play each game, with pictures of its cards."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi, GameUis, Lesson
from qtclient.art.cards import paint_card, paint_shadow
from qtclient.art.paint import painting
from qtclient.art.theme import scaled
from qtclient.widgets.basic import column, label, row, scrolling

_CARD = 50
_STEP = 55


class _Cards(QWidget):
    def __init__(self, ui: GameUi, cards: tuple[Card | None, ...]) -> None:
        super().__init__()
        self._ui = ui
        self._cards = cards
        self.setFixedSize(3 * _STEP + 4, round(_CARD * ui.layout.aspect) + 10)

    def paintEvent(self, _event: QPaintEvent) -> None:
        left = (self.width() - len(self._cards) * _STEP + _STEP - _CARD) / 2
        with painting(self) as painter:
            for index, card in enumerate(self._cards):
                rect = QRectF(left + index * _STEP, 3, _CARD, _CARD * self._ui.layout.aspect)
                paint_shadow(painter, rect)
                paint_card(painter, self._ui, rect, card)


class Instructions(QTabWidget):
    def __init__(self, uis: GameUis, first: GameUi) -> None:
        super().__init__()
        for ui in uis.values():
            lessons = (_lesson(ui, lesson) for lesson in ui.help.lessons())
            page = scrolling(column(*lessons, None, spacing=16, margin=6), focus=True)
            self.addTab(page, ui.words.title())
            if ui is first:
                self.setCurrentWidget(page)

    def sizeHint(self) -> QSize:
        return QSize(scaled(400), scaled(380))


def _lesson(ui: GameUi, lesson: Lesson) -> QLayout:
    text = label(lesson.text, "muted", wrap=True)
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    words = column(label(lesson.heading, "heading"), text, spacing=4)
    words.setStretch(1, 1)
    return row(_Cards(ui, lesson.cards), words, spacing=18)
