"""The offer to go on with a game that this desktop hosted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.discovery.browser import Listing
from engine.net.failover.split_brain import winner_over
from engine.net.hosting.saved_game import SavedGame, discard_game, keep_as_earlier, resumable_games
from engine.presentation.game_ui import GameUi, GameUis
from engine.presentation.match_words import match_title
from engine.table.text import one_line
from qtclient.art.theme import scaled
from qtclient.lobby.card import CARD_WIDTH, Card
from qtclient.widgets.basic import column, label, set_kind
from qtclient.widgets.dates import date_and_time
from qtclient.widgets.dialog import confirm
from qtclient.widgets.grid import Grid


class SavedCard(Card):
    tallest_people = 80

    def __init__(self, game: SavedGame, ui: GameUi) -> None:
        super().__init__(QPushButton(), QPushButton())
        self.main.setText(self.tr("Resume"))
        self.other.setText(self.tr("Delete…"))
        set_kind(self.main, "primary")
        deal, board = game.header.deal, game.header.deal.scoreboard
        self.picture.show_table(ui, [(p.figure, p.bot and not p.stand_in) for p in deal.players])
        self.heading.setText(one_line(game.header.title))
        self.aside.setText(date_and_time(game.began))
        about, names = [ui.words.title()], [player.name for player in deal.players]
        if game.header.aside == "earlier":
            about.append(self.tr("earlier version, move {0}").format(game.progress.number))
        if board.match is None:
            self.status.setText(", ".join(map(one_line, names)))
            set_kind(self.status, "")
        else:
            between_games = board.counted == deal.serial
            stage = self.tr("game {0} is next") if between_games else self.tr("in game {0}")
            about += match_title(board.match), stage.format(board.games + 1)
            scores = sorted((dict.fromkeys(names, 0) | board.scores).items(), key=lambda s: -s[1])
            self.status.setText(" · ".join(f"{one_line(name)} {score}" for name, score in scores))
        self.byline.setText(" · ".join(about))
        lines = self.heading, self.byline, self.aside, self.status
        self.wording = " · ".join(line.text() for line in lines)
        for each in (self.main, self.other):
            each.setAccessibleDescription(self.wording)


class SavedGames(QWidget):
    offered = Signal(bool)
    """Whether there are any."""
    resume = Signal(object)
    taken_over = Signal(object, object)
    """A Listing, and the SavedGame that goes on there."""
    troubled = Signal(object)

    def __init__(self, uis: GameUis, home: Path) -> None:
        super().__init__()
        self._uis = uis
        self._home = home
        self._games: list[SavedGame] = []
        self._offered: set[str] = set()
        self.cards: list[SavedCard] = []
        self._grid = Grid(scaled(CARD_WIDTH), spacing=12)
        self._grid.fill_width(False)
        heading = label(self.tr("Games to resume"), "felt_heading", wrap=True)
        self.setLayout(column(heading, self._grid))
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
            self.cards = list(map(self._new_card, games))
            self._grid.show_widgets(self.cards)
        self.setVisible(bool(games))
        self.offered.emit(bool(games))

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

    def _new_card(self, game: SavedGame) -> SavedCard:
        card = SavedCard(game, self._uis[game.header.deal.game])
        card.main.clicked.connect(lambda: self.resume.emit(game))
        card.other.clicked.connect(lambda: self._ask_to_delete(game, card.wording))
        return card

    def _ask_to_delete(self, game: SavedGame, wording: str) -> None:
        delete = partial(self.discard, game)
        confirm(self.window(), self.tr("Delete this game?"), wording, self.tr("Delete"), delete)
