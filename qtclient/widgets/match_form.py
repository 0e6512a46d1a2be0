"""The widgets for choosing a match."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.cards.game import Game
from engine.presentation.match_words import dropped_match, goal_title, match_choices
from engine.table.scoreboard import HIGHEST_GOAL, Match
from qtclient.art.theme import scaled
from qtclient.widgets.basic import announce, column, label, row
from qtclient.widgets.fields import ChoiceBox, NumberBox


class MatchForm(QWidget):
    chosen = Signal()
    """The user changed `match`."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game[Any] | None = None
        self._match: Match | None = None
        self.kind = ChoiceBox("match", self.tr("Match"))
        self.kind.chosen.connect(self._choose)
        self.goal = NumberBox("match_goal", "", range(1, HIGHEST_GOAL + 1))
        self.goal.settled.connect(lambda: self._choose(self.match))
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(row(self.kind, self.goal, spacing=6), self.note, spacing=6))
        self.goal.hide()
        self.note.hide()

    @property
    def match(self) -> Match | None:
        """With a goal whose change has not been reported yet."""
        return Match(self._match.kind, self.goal.value()) if self._match else None

    def show_match(self, game: Game[Any], match: Match | None) -> None:
        """A match that does not suit the game is switched off, with a note that says so."""
        if game is self._game and match == self._match:
            return
        self.note.setText(dropped_match(game, match or self._match))
        self.note.setVisible(bool(self.note.text()))
        announce(self, self.note.text())
        self._game = game
        self._match = match = match if match and match.suits(game) else None
        self.kind.offer(match_choices(game, match), match)
        self.goal.setVisible(match is not None)
        if match is not None:
            self.goal.setAccessibleName(goal_title(match))
            self.goal.setMaximumWidth(scaled(66 if match.goal < 100 else 84))
            self.goal.show_number(match.goal)

    def _choose(self, match: Match | None) -> None:
        if self._game is not None and match != self._match:
            self.show_match(self._game, match)
            self.chosen.emit()
