"""The widgets of the form for a game and its house rules."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from engine.cards.options import Rules, Value
from engine.presentation.game_ui import GameUi, GameUis
from engine.presentation.rules_form import Field, field_values, rule_fields, with_choice
from qtclient.config.settings import Settings
from qtclient.widgets.basic import label


class RulesForm(QWidget):
    chosen = Signal()
    """The user changed `game` or `rules`."""

    def __init__(self, uis: GameUis, settings: Settings) -> None:
        super().__init__()
        self._uis = uis
        self._settings = settings
        self.game = ""
        self.rules: Rules = {}
        self._choices: dict[str, tuple[QComboBox, list[Value]]] = {}
        self._numbers: dict[str, QSpinBox] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_choice("game", self.tr("Game"), {n: ui.words.title() for n, ui in uis.items()})

    def show_choice(self, game: str, rules: Rules) -> None:
        if (game, rules) == (self.game, self.rules):
            return
        ui = self._uis[game]
        if game != self.game:
            self._build(ui)
        self.game, self.rules = game, dict(rules)
        values = {**field_values(ui, rules), "game": game}
        for name, (box, choices) in self._choices.items():
            value = values.get(name)
            if name in self._numbers:
                self._show_number(self._numbers[name], value)
            box.setCurrentIndex(choices.index(value) if value in choices else 0)

    def typed_rules(self) -> Rules:
        """The rules, including a number whose change has not been reported yet."""
        typed = {name: box.value() for name, box in self._numbers.items() if not box.isHidden()}
        return self.rules | typed

    def _build(self, ui: GameUi) -> None:
        while self._form.rowCount() > 1:
            self._form.removeRow(1)
        self._choices, self._numbers = {"game": self._choices["game"]}, {}
        for field in rule_fields(ui):
            self._add_choice(field.name, field.title, field.labels)
            if field.numbers:
                self._add_number(field)
        # New widgets would otherwise come last in the window's tab order.
        fields = [w for w in self.findChildren(QWidget) if isinstance(w, QComboBox | QSpinBox)]
        for first, second in pairwise(fields):
            self.setTabOrder(first, second)

    def _add_choice(
        self, name: str, title: str, labels: Mapping[Value, str] | Mapping[str, str]
    ) -> None:
        box = QComboBox()
        box.setObjectName(name)
        box.setAccessibleName(title)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems(list(labels.values()))
        choices: list[Value] = list(labels)
        box.activated.connect(lambda index: self._choose(name, choices[index]))
        self._choices[name] = box, choices
        name_label = label(title, "muted")
        name_label.setMinimumHeight(box.sizeHint().height())  # level with the box's own text
        self._form.addRow(name_label, box)

    def _add_number(self, field: Field) -> None:
        box = self._numbers[field.name] = QSpinBox()
        box.setObjectName(f"{field.name}_number")
        box.setRange(field.numbers[0], field.numbers[-1])
        box.setAccessibleName(self._choices[field.name][0].accessibleName())
        box.setKeyboardTracking(False)
        # A held arrow would otherwise tell the table of every number on the way.
        debounce = QTimer(box, interval=250, singleShot=True)
        debounce.timeout.connect(lambda: self._choose(field.name, box.value()))
        box.valueChanged.connect(lambda: debounce.start())
        self._form.addRow("", box)

    def _show_number(self, box: QSpinBox, value: Value) -> None:
        self._form.setRowVisible(box, isinstance(value, int))
        if isinstance(value, int):
            with QSignalBlocker(box):
                box.setValue(value)

    def _choose(self, name: str, value: Value) -> None:
        game = self.game
        if name == "game":
            game = str(value)
            rules = self.rules if game == self.game else self._settings.rules(self._uis[game].game)
        else:
            rules = with_choice(self._uis[game], self.rules, name, value)
        self.show_choice(game, rules)
        self._settings.keep_rules(game, rules)
        self.chosen.emit()
