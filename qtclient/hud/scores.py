"""The score sheet: a row a round, the totals, and remarks."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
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
from qtclient.art.paint import BOLD, LEFT, SMOOTH, box, font, saved, write
from qtclient.art.theme import scaled
from qtclient.hud.score_chart import ScoreChart
from qtclient.widgets.basic import column, label, scrolling

_ROW = 24
_MOST_UPRIGHT = 4
"""With more players than this, their names are written sideways."""


class _NamesHeader(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.players: Sequence[Sitter] = ()
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setMinimumSectionSize(scaled(19))

    def sizeHint(self) -> QSize:
        return QSize(0, scaled(28 if len(self.players) <= _MOST_UPRIGHT else 62))

    def paintSection(self, painter: QPainter, section: QRect, seat: int) -> None:
        rect, player, face = QRectF(section), self.players[seat], font(scaled(12), BOLD)
        with saved(painter):
            painter.setRenderHints(SMOOTH)
            stripe = QRectF(rect.left() + 2, rect.bottom() - 4, rect.width() - 4, 3)
            box(painter, stripe, 1.5, colours.shirt(player.figure.colour))
            if len(self.players) <= _MOST_UPRIGHT:
                write(painter, rect.adjusted(2, 0, -2, -4), player.name, face, colours.TEXT)
                return
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            sideways = QRectF(9, 0, rect.height() - 9, rect.width())
            write(painter, sideways, player.name, face, colours.TEXT, LEFT, shrink=0.9)


class ScoreSheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: Sheet | None = None
        self._names = _NamesHeader()
        self.table = QTableWidget()
        self.table.setHorizontalHeader(self._names)
        self.table.setShowGrid(False)
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(self.tr("Score sheet"))
        rows = self.table.verticalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(scaled(_ROW))
        rows.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.chart = ScoreChart()
        self.remarks = label(kind="muted", wrap=True)
        self.setLayout(column(scrolling(column(self.table, self.chart, self.remarks, None))))

    def show_sheet(self, sheet: Sheet, players: Sequence[Sitter]) -> None:
        if (sheet, players) == (self.sheet, self._names.players):
            return
        self.sheet, self._names.players = sheet, players
        rows: list[tuple[str, Sequence[int], Sequence[int]]] = []
        if any(sheet.carried):
            rows.append(("…", sheet.carried, ()))
        numbers = map(str, range(1, len(sheet.rounds) + 1))
        rows += zip(numbers, sheet.rounds, sheet.round_winners, strict=True)
        totals = [sum(scores) for scores in zip(sheet.carried, *sheet.rounds, strict=True)]
        self.table.setColumnCount(len(players))
        self.table.setHorizontalHeaderLabels([player.name for player in players])
        self.table.setRowCount(len(rows) + 1)
        self.table.setVerticalHeaderLabels([*(name for name, _, _ in rows), "Σ"])
        for row, (_, scores, winners) in enumerate(rows):
            for seat, score in enumerate(scores):
                if seat in winners:
                    self._set_cell(
                        row, seat, score, colours.GOLD, colours.faded(colours.GOLD, 0.16)
                    )
                else:
                    self._set_cell(row, seat, score, colours.MUTED)
        for seat, total in enumerate(totals):
            self._set_cell(len(rows), seat, total, colours.TEXT, colours.RAISED)
        self.table.setFixedHeight(
            self._names.sizeHint().height() + scaled(_ROW) * (len(rows) + 1) + 10
        )
        self.chart.show_sheet(sheet, players)
        key = (
            self.tr("Gold marks each round’s winner.")
            if sheet.rounds
            else self.tr("No round has been saved yet.")
        )
        self.remarks.setText("\n".join((*sheet.remarks, key)))

    def _set_cell(
        self, row: int, seat: int, score: int, ink: QColor, paper: QColor | None = None
    ) -> None:
        item, size = (
            QTableWidgetItem(signed(score)),
            scaled(14 if self.table.columnCount() <= 7 else 11),
        )
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setFont(font(size) if paper is None else font(size, BOLD))
        item.setForeground(ink)
        if paper is not None:
            item.setBackground(paper)
        self.table.setItem(row, seat, item)
