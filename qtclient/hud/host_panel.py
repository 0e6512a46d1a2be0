"""The table's game and house rules, which everyone sees, and the host's buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.cards.model import Reason
from engine.cards.options import Rules
from engine.i18n import listed
from engine.presentation.game_ui import GameUis
from engine.presentation.host_choices import waiting_text
from engine.presentation.host_warnings import WARNINGS
from engine.presentation.match_words import lost_scores
from engine.presentation.rule_words import Advice
from engine.table import messages as m
from engine.table.text import one_line
from qtclient.art.theme import scaled
from qtclient.config.settings import Settings
from qtclient.session.session import TableSession
from qtclient.widgets.basic import action_button, button, column, frame, label, row, scrolling
from qtclient.widgets.dialog import confirm
from qtclient.widgets.match_form import MatchForm
from qtclient.widgets.rules_form import RulesForm

TURN_TIMES = (15, 30, 60, 120)


class HostPanel(QWidget):
    def __init__(self, session: TableSession, uis: GameUis, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._uis = uis
        self._settings = settings
        self._advice: Advice | None = None
        self.unsaved = label(self.tr("This game is not being saved."), "alarm", wrap=True)
        self.advice = label(wrap=True)
        self._offer = button("", self._take_advice, "primary")
        self._offer.setObjectName("take_advice")
        self._notice = frame(column(self.advice, self._offer, margin=10), "notice")
        self.form = RulesForm(uis, settings)
        self.form.chosen.connect(lambda: self._configure(self.form.rules))
        self.match = MatchForm()
        self.match.chosen.connect(self._choose_match)
        self.timer = QComboBox()
        self.timer.setAccessibleName(self.tr("Turn timer"))
        self.timer.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.timer.addItem(self.tr("No turn timer"), 0)
        for seconds in TURN_TIMES:
            self._offer_time(seconds)
        self.timer.activated.connect(
            lambda: self._session.ask_as_host(m.SetTimer(self.timer.currentData() or None))
        )
        self.hints = QCheckBox(self.tr("Allow hints"))
        self.hints.clicked.connect(lambda on: self._session.ask_as_host(m.SetHints(on)))
        self.watchers = label(kind="muted", wrap=True)
        self.address = label(kind="muted", wrap=True)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons, self._lower_buttons = column(spacing=6), column(spacing=6)
        self.waiting = label(wrap=True)
        above = self.unsaved, self.address, self.waiting, self._buttons, self._notice
        choices = self.match, self.form, self._lower_buttons, self.timer, self.hints
        self._area = scrolling(column(*above, *choices, self.watchers, None, spacing=6))
        self.form.noted.connect(self._show_note_of)
        self.setLayout(column(self._area))

    def add_buttons(self, actions: Sequence[QAction], *, below_rules: bool = False) -> None:
        """One row of them, or with large text a column."""
        line = row if scaled(100) < 150 else column
        (self._lower_buttons if below_rules else self._buttons).addLayout(
            line(*(action_button(action, self) for action in actions), spacing=6)
        )

    def show_roster(self, roster: m.Roster) -> None:
        hosting, address = self._session.host is not None, self._session.owner.connection.address
        board = roster.scoreboard
        self.form.show_choice(roster.game, roster.rules, older_host=board is None)
        self.form.show_length(len(roster.sitters))
        self.form.setEnabled(hosting and not roster.playing)
        self.match.show_match(self._uis[roster.game].game, board.match if board else None)
        self.match.setEnabled(self.form.isEnabled())
        self.match.setVisible(board is not None)
        if self.timer.findData(roster.timer or 0) < 0 and roster.timer:
            self._offer_time(roster.timer)
        self.timer.setCurrentIndex(self.timer.findData(roster.timer or 0))
        self.timer.setEnabled(hosting)
        self.hints.setChecked(roster.hints)
        self.hints.setEnabled(hosting)
        self._show_advice(roster)
        self.unsaved.setVisible(roster.unsaved)
        self.waiting.setText(waiting_text(roster))
        self.waiting.setVisible(bool(roster.waiting))
        watchers = [name for name in roster.watchers if name not in roster.waiting]
        self.watchers.setText(self.tr("Watching: {0}").format(listed(watchers)))
        self.watchers.setVisible(bool(watchers))
        if address and roster.code:
            text = self.tr("Address: {0}\nCode: {1}").format(address, one_line(roster.code))
            self.address.setText(text)
        elif address:
            self.address.setText(self.tr("Address: {0}").format(address))
        else:
            self.address.setText(self.tr("This table is not on the network."))

    def asks_about(self, reason: Reason) -> bool:
        """Whether this refusal is a warning, after which the host may insist."""
        session = self._session
        if reason.key not in WARNINGS or session.roster is None:
            return False
        self.show_roster(session.roster)
        if warning := (session.host or session.owner).connection.warnings.take(reason):
            insist = partial(self._ask, warning.requests)
            confirm(self.window(), warning.title, warning.text, warning.yes, insist)
        return True

    def _ask(self, requests: Sequence[m.HostRequest]) -> None:
        for request in requests:
            self._session.ask_as_host(request)

    def _configure(self, rules: Rules) -> None:
        self._settings.keep_rules(self.form.game, rules)
        self._session.ask_as_host(self.form.choices.request(rules))

    def _choose_match(self) -> None:
        roster, match = self._session.roster, self.match.match
        choose = partial(self._session.ask_as_host, m.SetMatch(match))
        if roster and roster.scoreboard and (text := lost_scores(roster.scoreboard, match)):
            self.show_roster(roster)
            confirm(self.window(), self.tr("End this match?"), text, self.tr("End Match"), choose)
        else:
            choose()

    def _show_note_of(self, field: QWidget) -> None:
        middle = self.form.y() + field.geometry().center().y()
        self._area.ensureVisible(0, middle, 0, scaled(90))

    def _show_advice(self, roster: m.Roster) -> None:
        ui = self._uis[roster.game]
        self._advice = advice = ui.rules.advice(roster.rules, len(roster.sitters))
        self._notice.setVisible(advice is not None and self.form.isEnabled())
        if advice is not None:
            self.advice.setText(advice.text)
            self._offer.setText(advice.offer)

    def _take_advice(self) -> None:
        if self._advice is not None:
            self._configure(self._advice.rules)

    def _offer_time(self, seconds: int) -> None:
        self.timer.addItem(self.tr("%n seconds a turn", "", seconds), seconds)
