"""House rules, as a game declares them. Forms, flags and files are all checked against this."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from engine.errors import BadInput

Value: TypeAlias = int | str | bool | None
Rules: TypeAlias = dict[str, Value]
"""A value for every option of a game."""


def spelled(name: str, value: Value) -> str:
    """A rule as `--set` takes it."""
    return f"{name}={value if isinstance(value, str) else json.dumps(value)}"


@dataclass(frozen=True)
class Option:
    """One house rule: any of `choices`, or any whole number in `numbers`."""

    name: str
    default: Value
    choices: tuple[Value, ...]
    numbers: range = range(0)

    def read(self, value: object) -> Value:
        wanted = value.strip().lower() if isinstance(value, str) else value
        for choice in self.choices:
            # The types are compared because True == 1.
            if type(choice) is type(wanted) and choice == wanted:
                return choice
        if type(wanted) is int and wanted in self.numbers:
            return wanted
        allowed = [json.dumps(choice) for choice in self.choices if choice not in self.numbers]
        if self.numbers:
            allowed.insert(0, f"{self.numbers[0]} to {self.numbers[-1]}")
        raise BadInput(f"{self.name} cannot be {json.dumps(value)}; use {' or '.join(allowed)}")


@dataclass(frozen=True)
class OnlyWith:
    """`option` may be `value` only while `other` is `other_value`."""

    option: str
    value: Value
    other: str
    other_value: Value

    def broken_by(self, rules: Rules) -> bool:
        return rules[self.option] == self.value and rules[self.other] != self.other_value


@dataclass(frozen=True)
class HouseRules:
    options: tuple[Option, ...] = ()
    presets: Mapping[str, Rules] = field(default_factory=dict)
    only_with: tuple[OnlyWith, ...] = ()

    def settle(self, given: Mapping[str, object]) -> Rules:
        """The defaults, then the preset named under "preset", then the other given values."""
        options = {option.name: option for option in self.options}
        rules = {name: option.default for name, option in options.items()}
        wishes = {name.strip().lower(): value for name, value in given.items()}
        if self.presets and "preset" in wishes:
            preset = Option("preset", None, tuple(self.presets)).read(wishes.pop("preset"))
            rules |= self.presets[str(preset)]
        for name, value in wishes.items():
            if name not in options:
                known = ", ".join(options) or "none"
                raise BadInput(f"there is no option {name!r}; this game has {known}")
            rules[name] = options[name].read(value)
        for tie in self.only_with:
            if tie.broken_by(rules):
                needed = spelled(tie.other, tie.other_value)
                raise BadInput(f"{spelled(tie.option, tie.value)} needs {needed}")
        return rules

    def changed(self, rules: Rules, name: str, value: Value) -> Rules:
        """One option set, and any that then conflicts with it changed to agree."""
        rules = rules | {name: value}
        for tie in self.only_with:
            if tie.broken_by(rules) and name == tie.option:
                rules[tie.other] = tie.other_value
            elif tie.broken_by(rules):
                rules[tie.option] = self.settle({})[tie.option]
        return rules

    def preset_of(self, rules: Rules) -> str | None:
        matching = (name for name, set_ in self.presets.items() if set_.items() <= rules.items())
        return next(matching, None)
