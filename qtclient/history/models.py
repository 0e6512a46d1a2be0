"""The rows of the history's two tables. A game's results are read only when its row is shown."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from engine.i18n import listed, translate
from engine.presentation.game_ui import GameUis
from engine.store.database import StoreError
from engine.store.history import Career, Entry, History, Result
from engine.table.text import one_line

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Rows(QAbstractTableModel):
    """A read-only model of text. The columns from `numbers_from` on are right-aligned."""

    def __init__(
        self,
        parent: QObject,
        headings: Sequence[str],
        count: int,
        row: Callable[[int], Sequence[str]],
        numbers_from: int,
    ) -> None:
        super().__init__(parent)
        self._headings = headings
        self._count = count
        self._row = lru_cache(maxsize=200)(row)
        self._numbers_from = numbers_from

    def rowCount(self, _parent: _Index = _ROOT) -> int:
        return self._count

    def columnCount(self, _parent: _Index = _ROOT) -> int:
        return len(self._headings)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._row(index.row())[index.column()]
        return self._alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal:
            return self._headings[section]
        return self._alignment(section, role)

    def _alignment(self, column: int, role: int) -> object:
        if role != Qt.ItemDataRole.TextAlignmentRole:
            return None
        number, flags = column >= self._numbers_from, Qt.AlignmentFlag
        return (flags.AlignRight if number else flags.AlignLeft) | flags.AlignVCenter


def game_rows(parent: QObject, history: History, entries: Sequence[Entry], uis: GameUis) -> Rows:
    def row(number: int) -> Sequence[str]:
        entry, results = entries[number], list[Result]()
        with suppress(StoreError):  # opening the game reports the damage
            results = history.results(entry.id)
        ended = QDateTime.fromSecsSinceEpoch(min(max(entry.ended, 0), 2**33))
        return (
            QLocale().toString(ended, QLocale.FormatType.ShortFormat),
            _title(entry.game, uis),
            one_line(entry.title),
            listed([one_line(result.name) for result in results if result.won]),
            ", ".join(one_line(result.name) for result in results),
        )

    headings = (
        translate("History", "Ended"),
        translate("History", "Game"),
        translate("History", "Table"),
        translate("History", "Winner"),
        translate("History", "Players"),
    )
    return Rows(parent, headings, len(entries), row, len(headings))


def career_rows(parent: QObject, careers: Sequence[Career], uis: GameUis) -> Rows:
    def row(number: int) -> Sequence[str]:
        career, locale, name = careers[number], QLocale(), one_line(careers[number].name)
        return (
            _title(career.game, uis),
            translate("History", "{0} (bot)").format(name) if career.bot else name,
            locale.toString(career.games),
            locale.toString(career.wins),
            f"{round(100 * career.wins / career.games)} %",
            locale.toString(career.average, "f", 1).replace("-", "−"),
        )

    headings = (
        translate("History", "Game"),
        translate("History", "Player"),
        translate("History", "Played"),
        translate("History", "Wins"),
        translate("History", "Win rate"),
        translate("History", "Average score"),
    )
    return Rows(parent, headings, len(careers), row, 2)


def _title(game: str, uis: GameUis) -> str:
    return uis[game].words.title() if game in uis else one_line(game)
