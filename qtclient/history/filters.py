"""Which games the history shows: a period, a game, and whether those against bots count."""

from PySide6.QtCore import QDate, QDateTime, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.presentation.game_ui import GameUis
from engine.store.history import Selection
from qtclient.widgets.basic import row


class Filters(QWidget):
    changed = Signal()

    def __init__(self, uis: GameUis) -> None:
        super().__init__()
        self.period, self.game = QComboBox(), QComboBox()
        self.period.setAccessibleName(self.tr("Period"))
        self.period.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        today = QDate.currentDate()
        self._periods: list[tuple[int | None, int | None]] = [(None, None)]
        self.period.addItem(self.tr("All time"))
        self._add_period(self.tr("Today"), today)
        self._add_period(self.tr("Last 7 days"), today.addDays(-6))
        self._add_period(self.tr("This month"), QDate(today.year(), today.month(), 1))
        self._add_period(self.tr("This year"), QDate(today.year(), 1, 1))
        self._earliest_year = today.year()
        self.game.setAccessibleName(self.tr("Game"))
        self.game.addItem(self.tr("All games"))
        for name, ui in uis.items():
            self.game.addItem(ui.words.title(), name)
        self.among_people = QCheckBox(self.tr("Leave out games against bots alone"))
        self.period.currentIndexChanged.connect(self.changed)
        self.game.currentIndexChanged.connect(self.changed)
        self.among_people.toggled.connect(self.changed)
        self.setLayout(row(self.period, self.game, self.among_people, None))

    @property
    def selection(self) -> Selection:
        since, before = self._periods[self.period.currentIndex()]
        return Selection(since, before, self.game.currentData(), self.among_people.isChecked())

    def offer_years_since(self, seconds: int) -> None:
        first = QDateTime.fromSecsSinceEpoch(seconds).date().year()
        for year in range(self._earliest_year - 1, first - 1, -1):
            self._add_period(str(year), QDate(year, 1, 1), QDate(year + 1, 1, 1))
            self._earliest_year = year

    def _add_period(self, title: str, first: QDate, after: QDate | None = None) -> None:
        end = None if after is None else after.startOfDay().toSecsSinceEpoch()
        self._periods.append((first.startOfDay().toSecsSinceEpoch(), end))
        self.period.addItem(title)
