"""A table of text in a view, which words only the rows that it shows."""

from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from engine.presentation.history_tables import TextTable
from qtclient.art.theme import scaled

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_MEASURED_ROWS = 30
_WIDEST_COLUMN = 340


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.table = TextTable("", (), 0, lambda _: (), 0)

    def replace(self, table: TextTable) -> None:
        self.beginResetModel()
        self.table = table._replace(row=lru_cache(maxsize=200)(table.row))
        self.endResetModel()

    def rowCount(self, _parent: _Index = _ROOT) -> int:
        return self.table.size

    def columnCount(self, _parent: _Index = _ROOT) -> int:
        return len(self.table.headings)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.table.row(index.row())[index.column()]
        return self._alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal:
            return self.table.headings[section]
        return self._alignment(section, role)

    def _alignment(self, column: int, role: int) -> object:
        if role != Qt.ItemDataRole.TextAlignmentRole:
            return None
        number, flags = column >= self.table.numbers_from, Qt.AlignmentFlag
        return (flags.AlignRight if number else flags.AlignLeft) | flags.AlignVCenter


class TextView(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self._widths: list[int] = []
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setProperty("kind", "list")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setDefaultSectionSize(scaled(32))
        self.verticalHeader().hide()

    def show_table(self, table: TextTable) -> None:
        """Each column is as wide as its first rows need, and has a share of what is left."""
        self._rows.replace(table)
        self.ensurePolished()
        rows = list(map(self._rows.table.row, range(min(table.size, _MEASURED_ROWS))))
        header, metrics, self._widths = self.horizontalHeader(), self.fontMetrics(), []
        for column in range(len(table.headings)):
            widest = max((metrics.horizontalAdvance(row[column]) for row in rows), default=0)
            width = min(widest, scaled(_WIDEST_COLUMN)) + scaled(24)
            self._widths.append(max(width, header.sectionSizeHint(column)))
        self._stretch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stretch()

    def _stretch(self) -> None:
        """Qt's own stretching would squeeze the columns, instead of scrolling."""
        needed = sum(self._widths)
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width * max(needed, self.viewport().width()) // needed)
