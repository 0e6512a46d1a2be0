"""Playing on one's own: one button, with the bots and the rules beside it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame

from engine.cards.model import MOST_SEATS
from engine.presentation.game_ui import GameUi
from engine.presentation.length_words import likely_length
from engine.presentation.texts import level_name
from engine.table.messages import Figure
from qtclient.config.preferences import LEVEL
from qtclient.config.settings import Preference, Settings
from qtclient.lobby.pictures import Stools, usual_figure
from qtclient.widgets.basic import button, column, label, row, set_kind

BOTS = Preference("bots", 3, range(1, MOST_SEATS))


class SoloPanel(QFrame):
    play = Signal()
    change_rules = Signal()
    learn = Signal()

    def __init__(self, settings: Settings, *, roomy: bool) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self._settings = settings
        self.picture = Stools(76, 170)
        start = button(self.tr("Play against Bots"), self.play.emit, "primary")
        start.setMinimumHeight(46)
        start.setProperty("large", roomy)
        self.bots, self.level = QComboBox(), QComboBox()
        self.bots.setAccessibleName(self.tr("Number of bots"))
        self.bots.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.bots.setMaxVisibleItems(MOST_SEATS)
        self.bots.activated.connect(lambda: settings.set(BOTS, self.bots.currentData()))
        self.level.setAccessibleName(self.tr("Bots’ level"))
        for level in LEVEL.choices:
            self.level.addItem(level_name(level), level)
        self.level.activated.connect(lambda: settings.set(LEVEL, self.level.currentData()))
        self._change = button(self.tr("Rules…"), self.change_rules.emit)
        self.rules = label(kind="muted", wrap=True)
        guided = button(self.tr("Guided First Game"), self.learn.emit)
        choices = row(self.bots, self.level, self._change)
        layout = column(self.picture, start, choices, self.rules, guided, margin=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.picture.setVisible(roomy)

    @property
    def bot_count(self) -> int:
        return int(self.bots.currentData())

    def show_game(self, ui: GameUi, figure: Figure) -> None:
        """The number of bots is the nearest to the chosen one with which the game can begin."""
        rules, wanted = self._settings.rules(ui.game), self._settings.get(BOTS)
        counts = [seats - 1 for seats in ui.game.seats_under(rules) if seats > 1]
        bots = next((count for count in counts if count >= wanted), counts[-1])
        if counts != [self.bots.itemData(index) for index in range(self.bots.count())]:
            self.bots.clear()
            for count in counts:
                text = self.tr("1 bot") if count == 1 else self.tr("{0} bots").format(count)
                self.bots.addItem(text, count)
        self.bots.setCurrentIndex(counts.index(bots))
        self.level.setCurrentIndex(self.level.findData(self._settings.get(LEVEL)))
        length = likely_length(ui.game, rules, bots + 1)
        self.rules.setText(" · ".join(filter(None, (*ui.rules.rules_in_brief(rules), length.text))))
        set_kind(self.rules, "alarm" if length.very_long else "muted")
        self._change.setAccessibleDescription(self.rules.text())
        rivals = [(usual_figure(stool, bot=True), True) for stool in range(1, bots + 1)]
        self.picture.show_people([(figure, False), *rivals])
