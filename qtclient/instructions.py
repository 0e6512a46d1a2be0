"""How to play each game, with pictures of its cards."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from engine.cards.vocabulary import Card
from qtclient.cardart import paint_card, paint_shadow
from qtclient.look import Lesson, Look
from qtclient.paint import painting
from qtclient.widgets import Dialog, column, label, row, scrolling
from qtclient.words import translate

_CARD = 50
_STEP = 55


class _Cards(QWidget):
    def __init__(self, look: Look, cards: tuple[Card | None, ...]) -> None:
        super().__init__()
        self._look = look
        self._cards = cards
        self.setFixedSize(3 * _STEP + 4, round(_CARD * look.aspect) + 10)

    def paintEvent(self, _event: QPaintEvent) -> None:
        left = (self.width() - len(self._cards) * _STEP + _STEP - _CARD) / 2
        with painting(self) as painter:
            for index, card in enumerate(self._cards):
                rect = QRectF(left + index * _STEP, 3, _CARD, _CARD * self._look.aspect)
                paint_shadow(painter, rect)
                paint_card(painter, self._look, rect, card)


class Instructions(Dialog):
    def __init__(self, parent: QWidget, looks: Mapping[str, Look], first: Look) -> None:
        title, close = translate("Instructions", "How to Play"), translate("Instructions", "Close")
        super().__init__(parent, title, close, cancel=False)
        self.tabs = QTabWidget()
        for look in looks.values():
            lessons = (_lesson(look, lesson) for lesson in look.lessons())
            page = scrolling(column(*lessons, None, spacing=18, margin=12))
            self.tabs.addTab(page, look.title())
            if look is first:
                self.tabs.setCurrentWidget(page)
        self.body.addWidget(self.tabs)
        self.resize(760, min(820, parent.height() - 60))


def _lesson(look: Look, lesson: Lesson) -> QLayout:
    text = label(lesson.text, "muted", wrap=True)
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    words = column(label(lesson.heading, "heading"), text, spacing=4)
    words.setStretch(1, 1)
    return row(_Cards(look, lesson.cards), words, spacing=18)
