"""The history: every finished game, who won most, and opening, importing and exporting records."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QDate, QSaveFile, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QMenu, QPlainTextEdit, QWidget

from engine.errors import BadInput
from engine.i18n import translate
from engine.net.hosting.history import from_history
from engine.net.hosting.record_files import (
    ARCHIVE_SUFFIX,
    export_records,
    file_stem,
    import_records,
)
from engine.presentation.game_ui import GameUis
from engine.store.history import History
from engine.store.results import Entry
from engine.table.records import write_record
from engine.table.replay import Replay, load_replay
from engine.table.text import RECORD_SUFFIX
from qtclient.art.theme import scaled
from qtclient.history.filters import Filters
from qtclient.history.tabs import HistoryTabs
from qtclient.history.transfer import Outcome, TransferBar
from qtclient.widgets.basic import announce, button, label, set_kind
from qtclient.widgets.dialog import Dialog, confirm


class HistoryDialog(Dialog):
    chosen = Signal(object)
    """Carries the Replay to open."""

    def __init__(self, parent: QWidget, home: Path, uis: GameUis) -> None:
        title, replay = translate("HistoryDialog", "History"), translate("HistoryDialog", "Replay")
        super().__init__(parent, title, replay, width=1000, height=640)
        self._history = History(home)
        self.destroyed.connect(self._history.close)  # with its window, and so without `done`
        self._games = {name: ui.game for name, ui in uis.items()}
        self.filters = Filters(uis)
        self.filters.changed.connect(self._list_games)
        self.tabs = HistoryTabs(self._history, uis)
        self.tabs.currentChanged.connect(self._show_tab)
        self.games = self.tabs.games
        self.games.doubleClicked.connect(self.accept)
        self.transfer = TransferBar()
        self.message = label(wrap=True)
        self.faults = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.faults.setAccessibleName(self.tr("Files that were left out"))
        self.faults.setFixedHeight(scaled(72))
        for widget in (self.filters, self.tabs, self.transfer, self.message, self.faults):
            self.body.addWidget(widget, int(widget is self.tabs))
        self._add_buttons()
        self._list_games()
        self.games.setFocus()

    def accept(self) -> None:
        with self._reporting_errors():
            if self.yes.isEnabled():
                self._watch(Replay(from_history(self._history, self._entry()), self._games))

    def done(self, result: int) -> None:
        self.transfer.stop()
        super().done(result)
        self._history.close()

    def open_file(self, name: str) -> None:
        with self._reporting_errors():
            self._watch(load_replay(Path(name), self._games))

    def import_files(self, names: Sequence[str]) -> None:
        def report(outcome: Outcome) -> None:
            self._list_games()
            text = self.tr("New games: {0}. Here already: {1}.")
            self._report(text.format(outcome.copied, outcome.known), outcome)

        self.transfer.start(import_records(self._history, [*map(Path, names)], self._games), report)

    def export_to(self, name: str) -> None:
        """A failure leaves any older file of that name as it was."""
        with self._reporting_errors():
            data, file = write_record(from_history(self._history, self._entry())), QSaveFile(name)
            written = file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
            if not (written and file.commit()):
                raise BadInput(f"{name}: {file.errorString()}")
            self._show_message(self.tr("Saved as {0}").format(name))

    def export_all_to(self, name: str) -> None:
        def report(outcome: Outcome) -> None:
            saved = self.tr("Saved as {0}").format(name)
            self._report(saved if outcome.complete else self.tr("Nothing was saved."), outcome)

        self.transfer.start(export_records(self._history, self.tabs.entries, Path(name)), report)

    def _add_buttons(self) -> None:
        self.export = button(self.tr("Export"), lambda: None)
        menu = QMenu(self.export)
        self._export_one = menu.addAction(self.tr("This Game…"), self._ask_to_export)
        menu.addAction(self.tr("All Listed Games…"), self._ask_to_export_all)
        self.export.setMenu(menu)
        self.delete = button(self.tr("Delete…"), self._ask_to_delete)
        opening = button(self.tr("Open a File…"), self._ask_to_open)
        importing = button(self.tr("Import…"), self._ask_to_import)
        for extra in (opening, importing, self.export, self.delete):
            self.buttons.addButton(extra, QDialogButtonBox.ButtonRole.ResetRole)
        if self.no is not None:
            self.no.setText(self.tr("Close"))

    def _watch(self, replay: Replay) -> None:
        super().accept()
        self.chosen.emit(replay)

    def _entry(self) -> Entry:
        return self.tabs.entries[max(0, self.games.currentIndex().row())]

    def _list_games(self) -> None:
        with self._reporting_errors():
            self.tabs.select(self.filters.selection)
            if (first := self._history.first_ended()) is None:
                text = self.tr("No games yet. Every game that you play to its end is kept here.")
            else:
                self.filters.offer_years_since(first)
                text = self.tr("Games: {0}").format(len(self.tabs.entries))
            self._show_message(text)
        self._show_tab()

    def _show_tab(self) -> None:
        self.export.setEnabled(bool(self.tabs.entries))
        listing = self.tabs.currentWidget() is self.games
        for needs_a_game in (self.yes, self._export_one, self.delete):
            needs_a_game.setEnabled(listing and bool(self.tabs.entries))
        with self._reporting_errors():
            self.tabs.fill_current()

    def _ask_to_open(self) -> None:
        dialog = self._file_dialog(self.tr("Open a Recorded Game"), RECORD_SUFFIX)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def _ask_to_import(self) -> None:
        dialog = self._file_dialog(self.tr("Import Games"), RECORD_SUFFIX, ARCHIVE_SUFFIX)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(self.import_files)
        dialog.open()

    def _ask_to_export(self) -> None:
        stem = file_stem(self._entry())
        self._ask_to_save(self.tr("Export This Game"), stem, RECORD_SUFFIX, self.export_to)

    def _ask_to_export_all(self) -> None:
        stem = f"tableside-games-{QDate.currentDate().toString(Qt.DateFormat.ISODate)}"
        self._ask_to_save(
            self.tr("Export All Listed Games"), stem, ARCHIVE_SUFFIX, self.export_all_to
        )

    def _ask_to_save(self, title: str, stem: str, suffix: str, save: Callable[[str], None]) -> None:
        dialog = self._file_dialog(title, suffix)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(stem + suffix)
        dialog.fileSelected.connect(save)
        dialog.open()

    def _file_dialog(self, title: str, *suffixes: str) -> QFileDialog:
        records, every = self.tr("Recorded games"), self.tr("All files")
        kinds = f"{records} ({' '.join(f'*{suffix}' for suffix in suffixes)});;{every} (*)"
        dialog = QFileDialog(self, title, str(Path.home()), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._reporting_errors():
                self._history.forget(entry.id)
                self._list_games()

        entry = self._entry()
        text = self.tr("Its replay goes, and it no longer counts among anyone’s results.")
        confirm(self, self.tr("Delete this game?"), text, self.tr("Delete"), delete)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._report("", Outcome(error=error))

    def _report(self, text: str, outcome: Outcome) -> None:
        if outcome.error is not None:
            text += " " + self.tr("That did not work: {0}").format(outcome.error)
        if outcome.faults:
            text += " " + self.tr("These were left out:")
        self._show_message(text.strip(), "alarm" if outcome.error or outcome.faults else "muted")
        self.faults.setPlainText("\n".join(outcome.faults))
        self.faults.setVisible(bool(outcome.faults))

    def _show_message(self, text: str, kind: str = "muted") -> None:
        self.message.setText(text)
        set_kind(self.message, kind)
        self.faults.hide()
        announce(self, text)
