"""The dialog in which the host gives players a head start, in each game."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.host_choices import HeadStarts
from engine.presentation.texts import joined
from engine.table.messages import SetHeadStart
from qtclient.session.session import TableSession
from qtclient.widgets.basic import Elided, label
from qtclient.widgets.dialog import Dialog
from qtclient.widgets.fields import NumberBox


class HeadStartDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: TableSession, games: Mapping[GameUi, HeadStarts]
    ) -> None:
        title = translate("HeadStartDialog", "Head Starts")
        super().__init__(parent, title, translate("HeadStartDialog", "Apply"), width=520)
        self._session = session
        self._before = {ui.game.name: given.amounts for ui, given in games.items()}
        self.boxes: dict[tuple[str, str], NumberBox] = {}
        """By player and game."""
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for place, ui in enumerate(games, 1):
            grid.addWidget(label(ui.words.title(), "key"), 0, place)
            grid.addWidget(label(ui.rules.head_start_unit(), "muted", wrap=True), 1, place)
        for line, name in enumerate(next(iter(games.values())).amounts, 2):
            grid.addWidget(Elided(name), line, 0)
            for place, (ui, given) in enumerate(games.items(), 1):
                grid.addWidget(self._add_box(name, ui, given), line, place)
        for place in range(len(games) + 1):
            grid.setColumnStretch(place, 1)
        text = self.tr("A head start follows its player from game to game. Everyone sees it.")
        self.body.addWidget(label(text, wrap=True))
        self.body.addLayout(grid)
        self.body.addStretch(1)
        self.accepted.connect(self._apply)
        session.destroyed.connect(self.reject)
        next(iter(self.boxes.values())).setFocus()

    def _add_box(self, name: str, ui: GameUi, given: HeadStarts) -> NumberBox:
        title = joined(name, ui.words.title(), ui.rules.head_start_unit())
        box = self.boxes[name, ui.game.name] = NumberBox("", title, range(given.most + 1))
        box.show_number(given.amounts[name])
        return box

    def _apply(self) -> None:
        roster = self._session.roster  # players may have moved, or gone, meanwhile
        for (name, game), box in self.boxes.items():
            box.interpretText()
            player = roster.named(name) if roster else None
            if player is not None and box.value() != self._before[game][name]:
                self._session.ask_as_host(SetHeadStart(player.stool, game, box.value()))
