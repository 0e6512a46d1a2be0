"""The offer to go on with a game that this desktop hosted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QComboBox, QFrame

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.discovery.browser import Listing
from engine.net.failover.split_brain import winner_over
from engine.net.hosting.saved_game import SavedGame, discard_game, keep_as_earlier, resumable_games
from engine.presentation.game_ui import GameUis
from engine.table.text import one_line
from qtclient.widgets.basic import button, column, label, row
from qtclient.widgets.dialog import confirm


class SavedGames(QFrame):
    resume = Signal(object)
    taken_over = Signal(object, object)
    """A Listing, and the SavedGame that goes on there."""
    troubled = Signal(object)

    def __init__(self, uis: GameUis, home: Path) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self._uis = uis
        self._home = home
        self._games: list[SavedGame] = []
        self._offered: set[str] = set()
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Unfinished games"))
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        resume = button(self.tr("Resume"), lambda: self.resume.emit(self._chosen()), "primary")
        top = row(
            label(self.tr("Unfinished games"), "heading", wrap=True),
            button(self.tr("Delete…"), self._ask),
            resume,
        )
        top.setStretch(0, 1)
        self.setLayout(column(top, self.choice, margin=16))
        self.hide()

    def refresh(self) -> None:
        def unreadable(cause: object) -> None:
            self.troubled.emit(Reason("unreadable_store", (str(cause),)))

        try:
            found = resumable_games(self._home, unreadable)
        except BadInput as error:
            found = []
            unreadable(error)
        games = [game for game in found if game.header.deal.game in self._uis]
        if games != self._games:
            self._games = games
            self.choice.clear()
            self.choice.addItems([self._wording(game) for game in games])
        self.setVisible(bool(games))

    def compare_with(self, listings: Sequence[Listing]) -> None:
        live = {listing.table.id for listing in listings}
        for game in self._games:
            fresh = game.id in live and game.id not in self._offered
            if fresh and (heir := winner_over(game, listings)):
                self._offered.add(game.id)  # on a read-only disk it stays as it is
                self.taken_over.emit(heir, game)
                return

    def keep_as_earlier(self, game: SavedGame) -> None:
        keep_as_earlier(self._home, game)
        self.refresh()

    def discard(self, game: SavedGame) -> None:
        discard_game(self._home, game.id)
        self.refresh()

    def _chosen(self) -> SavedGame:
        return self._games[self.choice.currentIndex()]

    def _wording(self, game: SavedGame) -> str:
        began = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(game.began)), QLocale.FormatType.ShortFormat
        )
        ui = self._uis[game.header.deal.game]
        parts = [one_line(game.header.title), ui.words.title(), began]
        if game.header.aside == "earlier":
            parts.insert(1, self.tr("earlier version, move {0}").format(game.progress.number))
        return " · ".join(parts)

    def _ask(self) -> None:
        game = self._chosen()
        delete = partial(self.discard, game)
        confirm(self, self.tr("Delete this game?"), self._wording(game), self.tr("Delete"), delete)
