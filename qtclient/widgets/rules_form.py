"""The widgets of the form for a game and its house rules."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from engine.cards.options import Rules, Value
from engine.presentation.game_ui import GameUis
from engine.presentation.length_words import likely_length
from engine.presentation.rules_form import PRESET, Change, Field, RuleChoices, custom_rules
from engine.presentation.saved_rules import SavedRules, saving_words
from qtclient.art import colours
from qtclient.config.settings import Settings
from qtclient.widgets.basic import announce, button, column, label, set_kind
from qtclient.widgets.dialog import confirm
from qtclient.widgets.fields import ChoiceBox, NumberBox
from qtclient.widgets.saved_rules_dialog import SaveRulesDialog

_FIXED_ROWS = 3


class _Row(NamedTuple):
    field: Field
    box: ChoiceBox
    number: NumberBox | None
    note: QLabel
    """Right below the choice, since a short panel shows only a few rows."""


class _Saved(NamedTuple):
    """Among the presets, rules that were saved under this name."""

    name: str


class RulesForm(QWidget):
    """It stores nothing but what the user saves under a name."""

    chosen = Signal()
    """The user changed `game` or `rules`."""
    noted = Signal(QWidget)
    """A note has appeared below this field."""

    def __init__(self, uis: GameUis, settings: Settings) -> None:
        super().__init__()
        self._uis = uis
        self._settings = settings
        self.game = ""
        self.rules: Rules = {}
        self._older_host = False
        self._seats: int | None = None
        self._chosen_last = ""
        self._change = Change({})
        self._rows: list[_Row] = []
        self._form = QFormLayout()
        self._form.setVerticalSpacing(6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._games = self._add_box("game", self.tr("Game"))
        self._games.chosen.connect(self._choose_game)
        self._presets = self._add_box(PRESET, self.tr("Rules"))
        self._presets.chosen.connect(self._choose_preset)
        self.length = label(wrap=True)
        self._form.addRow(self.length)
        self._saving = button("", self._save_or_delete, "narrow")
        self._saving.setObjectName("save_rules")
        self._saving.setAutoDefault(False)
        self.setLayout(column(self._form, self._saving, spacing=6))

    @property
    def choices(self) -> RuleChoices:
        return RuleChoices(self._uis[self.game], self._older_host)

    def show_choice(self, game: str, rules: Rules, *, older_host: bool | None = None) -> None:
        """With `older_host`, it offers from now on only what the first release accepts."""
        older_host = self._older_host if older_host is None else older_host
        same_fields = (game, older_host) == (self.game, self._older_host)
        if same_fields and rules == self.rules:
            return
        self.game, self.rules, self._older_host = game, dict(rules), older_host
        if not same_fields:
            self._build()
        for row in self._rows:
            self._show_row(row)
        self._show_presets()
        self._show_length()

    def show_length(self, seats: int) -> None:
        """From now on, say how long a game between so many players is likely to last."""
        if seats != self._seats:
            self._seats = seats
            if self.game:
                self._show_length()

    def typed_rules(self) -> Rules:
        """The rules, including a number whose change has not been reported yet."""
        numbers = ((row.field.name, row.number) for row in self._rows)
        return self.rules | {
            name: box.value() for name, box in numbers if box and not box.isHidden()
        }

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.EnabledChange:
            self._saving.setVisible(self.isEnabled())

    # Showing

    def _build(self) -> None:
        games = {
            name: ui.words.title()
            for name, ui in self._uis.items()
            if ui.game.first_release or not self._older_host
        }
        self._games.offer(games, self.game)
        while self._form.rowCount() > _FIXED_ROWS:
            self._form.removeRow(_FIXED_ROWS)
        self._rows = [self._add_row(field) for field in self.choices.fields()]
        self._form.setRowVisible(self._presets, bool(self._rows))
        # New widgets would otherwise come last in the window's tab order.
        boxes = (box for row in self._rows for box in (row.box, row.number) if box is not None)
        for first, second in pairwise([self._presets, *boxes, self._saving]):
            self.setTabOrder(first, second)

    def _add_box(self, key: str, title: str) -> ChoiceBox:
        box, caption = ChoiceBox(key, title), label(title, "muted")
        self._form.addRow(caption, box)
        caption.setMinimumHeight(box.sizeHint().height())  # level with the box's own text
        return box

    def _add_row(self, field: Field) -> _Row:
        box, number = self._add_box(field.name, field.title), None
        box.chosen.connect(partial(self._choose, field.name))
        if field.numbers:
            number = NumberBox(f"{field.name}_number", field.title, field.numbers)
            number.settled.connect(partial(self._choose, field.name))
            self._form.addRow("", number)
        note = label(kind="key", wrap=True)
        note.setObjectName(f"{field.name}_note")
        self._form.addRow(note)
        return _Row(field, box, number, note)

    def _show_row(self, row: _Row) -> None:
        field, box, number, note = row
        changed_here = (self._chosen_last, self._change.rules) == (field.name, self.rules)
        note.setText(self._change.note if changed_here else "")
        self._form.setRowVisible(note, bool(note.text()))
        value = self.rules.get(field.name)
        reason = self._uis[self.game].rules.unavailable(field.name, self.rules)
        box.offer({value: reason} if reason else field.labels, value, field.usual)
        box.setEnabled(not reason)
        box.setToolTip(reason)
        box.setStyleSheet(f"color: {colours.MUTED.name()}" if reason else "")
        if number is not None:
            self._form.setRowVisible(number, isinstance(value, int) and not reason)
            if isinstance(value, int):
                number.show_number(value)

    def _show_presets(self) -> None:
        choices, words = self.choices, saving_words()
        saved = {n: rules for n, rules in self._saved.by_name().items() if choices.allows(rules)}
        name = next((name for name, rules in saved.items() if rules == self.rules), None)
        shown = _Saved(name) if name else choices.ui.game.house_rules.preset_of(self.rules)
        labels: dict[Value | _Saved, str] = dict(choices.presets().items())
        labels |= {_Saved(name): name for name in saved}
        if shown not in labels:
            labels[shown := None] = custom_rules()
        self._presets.offer(labels, shown, len(choices.presets()))
        self._saving.setText(words["delete_rules" if name else "save_rules"] + "…")

    def _show_length(self) -> None:
        if self._seats is not None:
            length = likely_length(self._uis[self.game].game, self.rules, self._seats)
            self.length.setText(length.text)
            set_kind(self.length, "alarm" if length.very_long else "muted")
        self._form.setRowVisible(self.length, bool(self.length.text()))

    # Choosing

    @property
    def _saved(self) -> SavedRules:
        return SavedRules(self._settings, self._uis[self.game].game)

    def _choose_game(self, name: str) -> None:
        choices = RuleChoices(self._uis[name], self._older_host)
        rules = self.rules if name == self.game else self._settings.rules(choices.ui.game)
        defaults = choices.ui.game.house_rules.settle({})
        self._report(name, Change(rules if choices.allows(rules) else defaults))

    def _choose_preset(self, preset: Value | _Saved) -> None:
        if isinstance(preset, _Saved):
            self._report(self.game, Change(self._saved.by_name().get(preset.name, self.rules)))
        else:
            self._choose(PRESET, preset)

    def _choose(self, name: str, value: Value) -> None:
        self._chosen_last = name
        self._report(self.game, self.choices.choose(self.rules, name, value))
        for row in self._rows:
            if row.note.text():
                self.noted.emit(row.box)

    def _report(self, game: str, change: Change) -> None:
        self._change = change
        self.show_choice(game, change.rules)
        self._show_presets()  # a preset may have given the rules that a saved name stands for
        very_long = self.length.property("kind") == "alarm"
        announce(self, f"{change.note} {self.length.text() if very_long else ''}".strip())
        self.chosen.emit()

    def _save_or_delete(self) -> None:
        preset, saved, rules = self._presets.value, self._saved, self.typed_rules()
        if isinstance(preset, _Saved):
            words = saving_words()
            title, question = words["delete_rules"], words["delete_question"].format(preset.name)
            confirm(
                self.window(), title, question, title, partial(self._delete, saved, preset.name)
            )
            return
        brief = " · ".join(self._uis[self.game].rules.rules_in_brief(rules))
        dialog = SaveRulesDialog(self.window(), saved, rules, brief)
        dialog.accepted.connect(self._show_presets)
        dialog.open()

    def _delete(self, saved: SavedRules, name: str) -> None:
        saved.delete(name)
        self._show_presets()
