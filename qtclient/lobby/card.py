"""A table in the lobby, live or saved: its picture, three lines, and two buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from qtclient.art.theme import scaled
from qtclient.lobby.pictures import TablePicture
from qtclient.widgets.basic import Elided, column, label, row

CARD_WIDTH = 350


class Card(QFrame):
    """A click anywhere presses its main button."""

    tallest_people = 160

    def __init__(self, main: QPushButton, other: QPushButton) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.main, self.other = main, other
        for each in (main, other):
            each.setAutoDefault(True)  # so that Enter presses it
        self._felt_height = scaled(21) + 40
        self.picture = TablePicture(self._felt_height)
        buttons = column(None, row(None, other, main))
        buttons.setContentsMargins(0, 0, 30, 7)
        self.picture.setLayout(buttons)
        self.setTabOrder(main, other)
        self.heading, self.aside = Elided(kind="heading"), label(kind="muted")
        self.byline, self.status = Elided(kind="muted"), Elided(kind="key")
        top = row(self.heading, self.aside)
        top.setStretch(0, 1)
        words = column(top, self.byline, self.status, spacing=1)
        words.setContentsMargins(16, 8, 16, 10)
        self.setLayout(column(self.picture, words, spacing=0))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        tallest = self.tallest_people * 100 // scaled(100)  # large text leaves less room
        self.picture.setFixedHeight(self._felt_height + min(tallest, round(self.width() * 0.17)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() is Qt.MouseButton.LeftButton:
            self.main.click()
