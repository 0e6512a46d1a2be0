"""The score sheet: a row a player, with their total and then each round, the newest first."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from engine.presentation.texts import signed
from engine.presentation.words import Sheet
from engine.table.messages import Sitter
from qtclient.art import colours
from qtclient.art.icons import icon_pixmap
from qtclient.art.paint import BOLD, font
from qtclient.art.theme import scaled
from qtclient.hud.score_chart import ScoreChart
from qtclient.widgets.basic import column, label, scrolling

_ROW, _NAME, _SCORE = 24, 96, 38


class ScoreSheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: Sheet | None = None
        self._players: Sequence[Sitter] = ()
        self._filled_with: object = None
        self.table = QTableWidget()
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(self.tr("Score sheet"))
        names, rounds = self.table.verticalHeader(), self.table.horizontalHeader()
        for header, size in ((names, _ROW), (rounds, _SCORE)):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(scaled(size))
            header.setDefaultSectionSize(scaled(size))
        names.setFixedWidth(scaled(_NAME))
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        rounds.setFixedHeight(scaled(_ROW))
        self.chart = ScoreChart()
        self.remarks = label(kind="muted", wrap=True)
        self.setLayout(column(scrolling(column(self.table, self.chart, self.remarks, None))))

    def show_sheet(self, sheet: Sheet, players: Sequence[Sitter]) -> None:
        """Filling the table delays a frame, so a hidden sheet waits until it is shown."""
        self.sheet, self._players = sheet, players
        if self.isVisible():
            self._fill()

    def showEvent(self, _event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        sheet, players = self.sheet, self._players
        names = [(player.name, player.figure.colour) for player in players]
        if sheet is None or (sheet, names) == self._filled_with:
            return
        self._filled_with = sheet, names
        columns: list[tuple[str, Sequence[int], Sequence[int]]] = []
        if any(sheet.carried):
            columns.append(("…", sheet.carried, ()))
        numbers = map(str, range(1, len(sheet.rounds) + 1))
        columns += zip(numbers, sheet.rounds, sheet.round_winners, strict=True)
        columns.reverse()
        self.table.setRowCount(len(players))
        self.table.setColumnCount(1 + len(columns))
        self.table.setHorizontalHeaderLabels(["Σ", *(name for name, _, _ in columns)])
        for seat, (name, colour) in enumerate(names):
            named = _item(name, colours.TEXT, bold=True)
            named.setIcon(
                icon_pixmap("dot", scaled(12), self.devicePixelRatioF(), colours.shirt(colour))
            )
            self.table.setVerticalHeaderItem(seat, named)
            total = signed(sum(scores[seat] for _, scores, _ in columns))
            self._set_cell(seat, 0, _item(total, colours.TEXT, bold=True), colours.RAISED)
            for place, (_, scores, winners) in enumerate(columns, 1):
                won = seat in winners
                item = _item(signed(scores[seat]), colours.GOLD if won else colours.MUTED, bold=won)
                self._set_cell(seat, place, item, colours.faded(colours.GOLD, 0.16 * won))
        self.table.setFixedHeight(scaled(_ROW) * (len(players) + 1) + 14)
        self.chart.show_sheet(sheet, players)
        key = (
            self.tr("Gold marks each round’s winner.")
            if sheet.rounds
            else self.tr("No round has been saved yet.")
        )
        self.remarks.setText("\n".join((*sheet.remarks, key)))

    def _set_cell(self, row: int, place: int, item: QTableWidgetItem, paper: QColor) -> None:
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setBackground(paper)
        self.table.setItem(row, place, item)


def _item(text: str, ink: QColor, *, bold: bool) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setFont(font(scaled(14), BOLD) if bold else font(scaled(14)))
    item.setForeground(ink)
    return item
