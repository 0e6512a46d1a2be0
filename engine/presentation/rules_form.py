"""The form for a game's house rules, made from what the game declares."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cards.options import HouseRules, Option, Rules, Value
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.table.features import first_features, lacking, rules_for
from engine.table.messages import Configure

PRESET = "preset"
_LONGEST_LIST = 30


class Field(NamedTuple):
    """One choice of the form. A value that is in `numbers` is typed, under the first label."""

    name: str
    title: str
    labels: dict[Value, str]
    numbers: range = range(0)
    usual: int = 0
    """How many of the labels stand apart at the top, if any do."""


class Change(NamedTuple):
    rules: Rules
    note: str = ""
    """What else had to change."""


@dataclass(frozen=True)
class RuleChoices:
    """With `older_host`, only what a host of the first release accepts."""

    ui: GameUi
    older_host: bool = False

    def fields(self) -> list[Field]:
        return [self._field(option) for option in self._house_rules.options]

    def presets(self) -> dict[Value, str]:
        presets = self.ui.game.house_rules.presets
        offered = (name for name, rules in presets.items() if self.allows(rules))
        return {name: self.ui.rules.value(PRESET, name) for name in offered}

    def allows(self, rules: Rules) -> bool:
        game = self.ui.game
        return not (self.older_host and lacking(first_features([game]), game, rules))

    def choose(self, rules: Rules, name: str, value: Value) -> Change:
        if name == PRESET:
            return Change(rules | self.ui.game.house_rules.presets.get(str(value), {}))
        words, changed = self.ui.rules, self._house_rules.changed(rules, name, value)
        text = translate("RulesForm", "That also set “{0}” to “{1}”.")
        notes = (
            text.format(words.option(other), words.value(other, now))
            for other, now in changed.items()
            if other != name and now != rules[other]
        )
        return Change(changed, " ".join(notes))

    def request(self, rules: Rules) -> Configure:
        game = self.ui.game
        known = rules_for(first_features([game]), game, rules) if self.older_host else rules
        return Configure(game.name, known)

    @property
    def _house_rules(self) -> HouseRules:
        first = self.ui.game.first_release
        return first.house_rules if self.older_host and first else self.ui.game.house_rules

    def _field(self, option: Option) -> Field:
        words, name, typed = self.ui.rules, option.name, len(option.numbers) > _LONGEST_LIST
        values = (option.default, *option.choices) if typed else (*option.choices, *option.numbers)
        labels = {value: words.value(name, value) for value in values}
        if typed:
            return Field(name, words.option(name), labels, option.numbers)
        return Field(
            name, words.option(name), labels, usual=len(option.choices) if option.numbers else 0
        )


def custom_rules() -> str:
    """The label of rules that are no preset."""
    return translate("RulesForm", "Custom")
