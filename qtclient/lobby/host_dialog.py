"""Choosing how to play: for a table to host, or against bots. Only what is accepted is kept."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUi, GameUis
from engine.table.setup import Setup
from engine.table.text import CODE_LENGTHS, LONGEST_TITLE, one_line
from qtclient.config.preferences import favourite_level
from qtclient.config.settings import Settings
from qtclient.lobby.dialogs import code_field
from qtclient.lobby.pictures import Emblem
from qtclient.widgets.basic import column, label, row
from qtclient.widgets.dialog import Dialog
from qtclient.widgets.match_form import MatchForm
from qtclient.widgets.rules_form import RulesForm

_USUAL_SEATS = 4


class HostDialog(Dialog):
    """The rules have a column of their own, so that no choice of game moves the other fields."""

    def __init__(
        self, parent: QWidget, title: str, game: GameUi, uis: GameUis, settings: Settings
    ) -> None:
        heading, yes = (
            translate("HostDialog", "Host a Table"),
            translate("HostDialog", "Open the Table"),
        )
        super().__init__(parent, heading, yes, width=820)
        self._default_title = title
        self._uis = uis
        self._settings = settings
        self.title = QLineEdit(title)
        self.title.setMaxLength(LONGEST_TITLE)
        self.title.setAccessibleName(self.tr("Title"))
        self.code = code_field(self, optional=True)
        self.code.setPlaceholderText(self.tr("None: anyone on this network may join"))
        self.match = MatchForm()
        self.form = _rules_form(self, game, uis, settings, _USUAL_SEATS)
        self.blurb = label(kind="muted", wrap=True)
        self.blurb.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._emblem = Emblem()
        self.form.chosen.connect(self._show_game)
        self._show_game()
        code = self.tr("Code for guests, of {0} characters or more").format(CODE_LENGTHS[0])
        table = column(
            _captioned(self.tr("Title"), self.title),
            _captioned(code, self.code),
            _captioned(self.tr("Match"), self.match),
            self._emblem,
            self.blurb,
            spacing=14,
        )
        table.setStretchFactor(self._emblem, 1)
        columns = row(table, column(self.form, None), spacing=28)
        columns.setStretch(0, 4)
        columns.setStretch(1, 5)
        self.body.addLayout(columns)
        self.title.selectAll()
        self.title.setFocus()

    def setup(self) -> Setup:
        title = one_line(self.title.text()) or self._default_title
        code = one_line(self.code.text()) or None
        level = favourite_level(self._settings, self._uis[self.form.game].game)
        rules, match = self.form.typed_rules(), self.match.match
        return Setup(title, self.form.game, rules, level=level, code=code, match=match)

    def _show_game(self) -> None:
        ui = self._uis[self.form.game]
        self._emblem.show_game(ui)
        self.blurb.setText(ui.words.blurb())
        self.match.show_match(ui.game, self.match.match)


class RulesDialog(Dialog):
    def __init__(
        self, parent: QWidget, game: GameUi, uis: GameUis, settings: Settings, seats: int
    ) -> None:
        title, yes = (
            translate("RulesDialog", "House Rules"),
            translate("RulesDialog", "Use These Rules"),
        )
        super().__init__(parent, title, yes, width=480)
        self.form = _rules_form(self, game, uis, settings, seats)
        self.body.addWidget(self.form)
        self.body.addStretch(1)


def _rules_form(
    dialog: Dialog, game: GameUi, uis: GameUis, settings: Settings, seats: int
) -> RulesForm:
    form = RulesForm(uis, settings)
    form.show_choice(game.game.name, settings.rules(game.game))
    form.show_length(seats)
    dialog.accepted.connect(lambda: settings.keep_rules(form.game, form.typed_rules()))
    return form


def _captioned(caption: str, field: QWidget) -> QBoxLayout:
    return column(label(caption, "muted", wrap=True), field, spacing=4)
