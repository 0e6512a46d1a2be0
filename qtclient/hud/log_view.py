"""A scrolling list of plain text, for the log of moves and the chat."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from qtclient.art import colours
from qtclient.session.session import MOST_LINES


class LogView(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(40)
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._following = True
        self._newest = 0
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(self._scrolled)
        bar.rangeChanged.connect(self._range_changed)

    def add(self, lines: Iterable[str]) -> None:
        """The newest lines are bright, and the rest dim."""
        if not (lines := list(lines)):
            return
        rows = self.model()  # PySide never frees an item that it has handed to Python
        for row in range(max(0, self.count() - self._newest), self.count()):
            rows.setData(rows.index(row, 0), colours.MUTED, Qt.ItemDataRole.ForegroundRole)
        self.addItems(lines)
        self._newest = len(lines)
        rows.removeRows(0, max(0, self.count() - MOST_LINES))

    def _scrolled(self, value: int) -> None:
        self._following = value == self.verticalScrollBar().maximum()

    def _range_changed(self, _least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)
