"""The log of moves: one entry a turn, in its player's colour and with little cards."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFont, QGuiApplication, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.presentation.game_ui import GameUi
from engine.presentation.screen import News
from engine.presentation.words import TurnCard
from qtclient.art import colours
from qtclient.art.cards import paint_turn, turn_width
from qtclient.art.paint import BOLD, LEFT, SMOOTH, box, font, height_of, paragraph, saved, write
from qtclient.art.theme import scaled
from qtclient.session.session import MOST_LINES

_LINE, _NAME, _INDENT = 26, 66, 11


class LogView(QListWidget):
    """Each row's text is the whole entry in words, which is what is copied or read aloud."""

    def __init__(self, name: str, ui: Callable[[], GameUi]) -> None:
        super().__init__()
        self.entries: list[News] = []
        self.setAccessibleName(name)
        self.setMinimumHeight(40)
        self.setItemDelegate(_EntryDelegate(self, self.entries, ui))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        copy = QAction(self.tr("Copy"), self)
        copy.setShortcut(QKeySequence.StandardKey.Copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        copy.triggered.connect(self.copy)
        self.addAction(copy)
        self._following = True
        self._fitted_width = 0
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(self._scrolled)
        bar.rangeChanged.connect(self._range_changed)

    def add(self, entries: Iterable[News]) -> None:
        """A turn that has grown takes the place of its earlier entry."""
        for entry in entries:
            ids = [each.turn and each.turn.id for each in self.entries]
            row = ids.index(entry.turn.id) if entry.turn and entry.turn.id in ids else len(ids)
            self.entries[row : row + 1] = [entry]
            if row == self.count():
                self.addItem("")
            self._show_row(row)
        if (extra := self.count() - MOST_LINES) > 0:
            self.model().removeRows(0, extra)
            del self.entries[:extra]

    def empty(self) -> None:
        self.clear()
        self.entries.clear()

    def copy(self) -> None:
        """The selected entries, or else all."""
        rows = sorted(index.row() for index in self.selectedIndexes()) or range(self.count())
        QGuiApplication.clipboard().setText("\n".join(_in_words(self.entries[row]) for row in rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._fitted_width:
            self._fitted_width = self.width()
            for row in range(self.count()):
                self._show_row(row)

    def _show_row(self, row: int) -> None:
        rows, entry = self.model(), self.entries[row]  # PySide frees no item that it hands out
        text, width = _remarks(entry), self.width() - _INDENT - 14
        height = height_of(text, _face(), width) + 4 if text else 0
        height += scaled(_LINE) * len(_card_lines(entry, self.width() - 12))
        rows.setData(rows.index(row, 0), _in_words(entry))
        rows.setData(rows.index(row, 0), QSize(1, round(height) + 4), Qt.ItemDataRole.SizeHintRole)

    def _scrolled(self, value: int) -> None:
        self._following = value == self.verticalScrollBar().maximum()

    def _range_changed(self, _least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListWidget, entries: list[News], ui: Callable[[], GameUi]) -> None:
        super().__init__(view)
        self._view = view
        self._entries = entries
        self._ui = ui

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        entry, area = self._entries[index.row()], QRectF(option.rect).adjusted(0, 1, 0, -1)
        area.setWidth(self._view.width() - 12)
        with saved(painter):
            painter.setRenderHints(SMOOTH)
            if option.state & QStyle.StateFlag.State_Selected:
                box(painter, area, 6, colours.LINE)
            line = QRectF(_INDENT, area.top() + 1, scaled(_NAME) - 4, scaled(_LINE))
            if entry.turn is not None:
                shirt = colours.shirt_ink(entry.turn.colour)
                box(painter, area, 6, colours.faded(shirt, 0.1))
                box(painter, QRectF(2, area.top() + 4, 3.5, area.height() - 8), 1.7, shirt)
                write(painter, line, entry.turn.name, font(scaled(14), BOLD), shirt, LEFT)
            for cards in _card_lines(entry, area.width()):
                place = QRectF(line.right() + 4, line.top() + 1.5, area.width(), line.height() - 3)
                paint_turn(painter, self._ui(), place, cards)
                line.translate(0, line.height())
            words = QRectF(_INDENT, line.top(), area.width() - _INDENT - 2, 0)
            words.setBottom(area.bottom())
            if text := _remarks(entry):
                paragraph(painter, words, text, _face(), colours.MUTED, LEFT)


def _face() -> QFont:
    return font(scaled(13))


def _card_lines(entry: News, width: float) -> list[tuple[TurnCard, ...]]:
    if entry.turn is None:
        return []
    cards, room = entry.turn.cards, width - _INDENT - scaled(_NAME)
    across = max(1, int(room / turn_width(1, scaled(_LINE) - 3)))
    return [cards[at : at + across] for at in range(0, max(1, len(cards)), across)]


def _remarks(entry: News) -> str:
    return entry.text if entry.turn is None else "\n".join(entry.turn.remarks)


def _in_words(entry: News) -> str:
    return entry.text if entry.turn is None else ". ".join((*entry.turn.lines, *entry.turn.remarks))
