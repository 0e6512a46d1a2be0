"""The history: every finished game, each player's wins, and opening a replay."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QDateTime, QSaveFile, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QTableView,
    QTabWidget,
    QWidget,
)

from engine.errors import BadInput
from engine.i18n import translate
from engine.net.hosting.history import from_history
from engine.presentation.game_ui import GameUis
from engine.store.history import Entry, History
from engine.table.records import write_record
from engine.table.replay import Replay, load_replay
from engine.table.text import RECORD_SUFFIX
from qtclient.art.theme import scaled
from qtclient.history.models import career_rows, game_rows
from qtclient.widgets.basic import announce, button, column, frame, label, set_kind
from qtclient.widgets.dialog import Dialog, confirm


class HistoryDialog(Dialog):
    chosen = Signal(object)
    """Carries the Replay to open."""

    def __init__(self, parent: QWidget, home: Path, uis: GameUis) -> None:
        title, replay = translate("HistoryDialog", "History"), translate("HistoryDialog", "Replay")
        super().__init__(parent, title, replay, width=860)
        self._history = History(home)
        self._uis = uis
        self._games = {name: ui.game for name, ui in uis.items()}
        self._entries: list[Entry] = []
        self.games, self.players = _table(self.tr("Games")), _table(self.tr("Players"))
        self.games.doubleClicked.connect(self.accept)
        key = self.tr(
            "In every game, the lower score is the better. Players are told apart by name."
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, self.tr("Games"))
        careers = column(self.players, label(key, "muted", wrap=True))
        self.tabs.addTab(frame(careers), self.tr("Players"))
        self.tabs.setMinimumHeight(380)
        self.tabs.currentChanged.connect(self._show_tab)
        self.message = label(wrap=True)
        self.body.addWidget(self.tabs, 1)
        self.body.addWidget(self.message)
        self.export = button(self.tr("Export…"), self._ask_to_export)
        self.delete = button(self.tr("Delete…"), self._ask_to_delete)
        for extra in (button(self.tr("Open a File…"), self._ask_to_open), self.export, self.delete):
            self.buttons.addButton(extra, QDialogButtonBox.ButtonRole.ResetRole)
        if self.no is not None:
            self.no.setText(self.tr("Close"))
        self._list_games()
        self.games.setFocus()

    def accept(self) -> None:
        with self._reporting_errors():
            if self.yes.isEnabled():
                self._watch(Replay(from_history(self._history, self._entry()), self._games))

    def done(self, result: int) -> None:
        super().done(result)
        self._history.close()

    def open_file(self, name: str) -> None:
        with self._reporting_errors():
            self._watch(load_replay(Path(name), self._games))

    def export_to(self, name: str) -> None:
        """A failure leaves any older file of that name as it was."""
        with self._reporting_errors():
            data, file = write_record(from_history(self._history, self._entry())), QSaveFile(name)
            written = file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
            if not (written and file.commit()):
                raise BadInput(f"{name}: {file.errorString()}")
            self._show_message(self.tr("Saved as {0}").format(name))

    def _watch(self, replay: Replay) -> None:
        super().accept()
        self.chosen.emit(replay)

    def _entry(self) -> Entry:
        return self._entries[max(0, self.games.currentIndex().row())]

    def _list_games(self) -> None:
        self._entries = []
        with self._reporting_errors():
            self._entries = self._history.entries()
            none = self.tr("No games yet. Every game that you play to its end is kept here.")
            self._show_message("" if self._entries else none)
        self.games.setModel(game_rows(self, self._history, self._entries, self._uis))
        for index, width in enumerate((150, 80, 170, 130)):
            self.games.setColumnWidth(index, scaled(width))
        self.games.selectRow(0)
        self._show_tab()

    def _show_tab(self) -> None:
        listing = self.tabs.currentWidget() is self.games
        for needs_a_game in (self.yes, self.export, self.delete):
            needs_a_game.setEnabled(listing and bool(self._entries))
        if not listing:
            with self._reporting_errors():
                self.players.setModel(career_rows(self, self._history.careers(), self._uis))
            self.players.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def _ask_to_open(self) -> None:
        dialog = self._file_dialog(self.tr("Open a Recorded Game"), self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _ask_to_export(self) -> None:
        dialog = self._file_dialog(self.tr("Export This Game"), self.export_to)
        ended = QDateTime.fromSecsSinceEpoch(self._entry().ended).toString("yyyy-MM-dd-hhmm")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(RECORD_SUFFIX)
        dialog.selectFile(f"tableside-{ended}{RECORD_SUFFIX}")
        dialog.open()

    def _file_dialog(self, title: str, chosen: Callable[[str], None]) -> QFileDialog:
        records, every = self.tr("Recorded games"), self.tr("All files")
        kinds = f"{records} (*{RECORD_SUFFIX});;{every} (*)"
        dialog = QFileDialog(self, title, str(Path.home()), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(chosen)
        return dialog

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._reporting_errors():
                self._history.forget(self._entry().id)
                self._list_games()

        text = self.tr("Its replay goes, and it no longer counts among anyone’s results.")
        confirm(self, self.tr("Delete this game?"), text, self.tr("Delete"), delete)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._show_message(self.tr("That did not work: {0}").format(error), "alarm")

    def _show_message(self, text: str, kind: str = "muted") -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        set_kind(self.message, kind)
        announce(self, text)


def _table(name: str) -> QTableView:
    table = QTableView()
    table.setAccessibleName(name)
    table.setProperty("kind", "list")
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.horizontalHeader().setStretchLastSection(True)
    table.horizontalHeader().setHighlightSections(False)
    table.verticalHeader().setDefaultSectionSize(scaled(32))
    table.verticalHeader().hide()
    return table
