"""The form for a game and its house rules, made from what the game declares."""

from typing import NamedTuple

from engine.cards.options import Rules, Value
from engine.i18n import translate
from engine.presentation.game_ui import GameUi


class Field(NamedTuple):
    """One choice of the form. A value that is in `numbers` shows as the first label."""

    name: str
    title: str
    labels: dict[Value, str]
    numbers: range = range(0)


def rule_fields(ui: GameUi) -> list[Field]:
    words, house_rules, fields = ui.rules, ui.game.house_rules, []
    if house_rules.presets:
        presets: dict[Value, str] = {
            name: words.value("preset", name) for name in house_rules.presets
        }
        presets[None] = translate("RulesForm", "Custom")
        fields.append(Field("preset", words.option("preset"), presets))
    for option in house_rules.options:
        choices = (option.default, *option.choices) if option.numbers else option.choices
        labels = {choice: words.value(option.name, choice) for choice in choices}
        fields.append(Field(option.name, words.option(option.name), labels, option.numbers))
    return fields


def field_values(ui: GameUi, rules: Rules) -> Rules:
    return {**rules, "preset": ui.game.house_rules.preset_of(rules)}


def with_choice(ui: GameUi, rules: Rules, name: str, value: Value) -> Rules:
    house_rules = ui.game.house_rules
    if name == "preset":
        return rules | house_rules.presets.get(str(value), {})
    return house_rules.changed(rules, name, value)
