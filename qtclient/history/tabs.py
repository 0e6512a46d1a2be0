"""The history's tabs. Each is worked out only when it is looked at."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QTabWidget, QWidget

from engine.i18n import listed
from engine.presentation.game_ui import GameUis
from engine.presentation.history_tables import (
    Notation,
    career_table,
    game_table,
    head_to_head_table,
    match_table,
    player_name,
)
from engine.presentation.statistics import most_wins
from engine.store.database import StoreError
from engine.store.history import History, Selection
from engine.store.results import Entry, Played
from qtclient.history.chart import WinsChart
from qtclient.history.text_view import TextView
from qtclient.widgets.basic import Elided, column, frame, label
from qtclient.widgets.dates import date_and_time


class HistoryTabs(QTabWidget):
    def __init__(self, history: History, uis: GameUis) -> None:
        super().__init__()
        self._history = history
        self._games = {name: ui.game for name, ui in uis.items()}
        self._notation = Notation(
            date_and_time,
            lambda number: QLocale().toString(number, "f", 1).replace("-", "−"),
            lambda game: uis[game].words.title() if game in uis else game,
        )
        self.entries: list[Entry] = []
        self._selection = Selection()
        self._played: Sequence[Played] | None = None
        self._filled: set[int] = set()
        self.games, self.players = TextView(self.tr("Games")), TextView(self.tr("Players"))
        self.pairs, self.matches = TextView(self.tr("Head to Head")), TextView(self.tr("Matches"))
        self.chart = WinsChart()
        self.leader = Elided(kind="heading")
        self.addTab(self.games, self.games.accessibleName())
        self._add_page(
            self.players,
            self.tr("A streak is wins in a row. In every game, the lower score is the better."),
            self.leader,
        )
        self._add_page(
            self.pairs,
            self.tr("A game counts when one of the two won it. Partners are not opponents."),
        )
        self._add_page(self.matches, self.tr("A match is listed once it has a champion."))
        self.addTab(self.chart, self.tr("Over Time"))

    def select(self, selection: Selection) -> None:
        """Raises StoreError, and then lists nothing."""
        self._selection, self._played, self._filled, self.entries = selection, None, set(), []
        try:
            self.entries = self._history.entries(selection)
        finally:
            self.games.show_table(game_table(len(self.entries), self._game_at, self._notation))
            self.games.selectRow(0)

    def fill_current(self) -> None:
        """Raises StoreError."""
        page = self.currentWidget()
        if page is self.games or self.currentIndex() in self._filled:
            return
        if self._played is None:
            self._played = self._history.played(self._selection)
        if page is self.chart:
            self.chart.show_games(self._played)
        elif page.isAncestorOf(self.players):
            self.players.show_table(career_table(self._played, self._games, self._notation))
            self._name_leader(self._played)
        elif page.isAncestorOf(self.pairs):
            self.pairs.show_table(head_to_head_table(self._played, self._games))
        else:
            self.matches.show_table(match_table(self._played, self._games, self._notation))
        self._filled.add(self.currentIndex())

    def _add_page(self, view: TextView, note: str, *above: QWidget) -> None:
        page = column(*above, view, label(note, "muted", wrap=True))
        self.addTab(frame(page), view.accessibleName())

    def _game_at(self, number: int) -> Played:
        with suppress(StoreError):  # opening the game reports the damage
            return Played(self.entries[number], self._history.results(self.entries[number].id))
        return Played(self.entries[number], ())

    def _name_leader(self, played: Sequence[Played]) -> None:
        leaders, wins = most_wins(played)
        names = listed(list(map(player_name, leaders)))
        self.leader.setText(self.tr("Most wins: {0}, with {1}").format(names, wins))
        self.leader.setVisible(bool(leaders))
