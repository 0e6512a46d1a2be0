"""What a game says about the host's choices: house rules, head starts and Finish Early."""

from typing import NamedTuple

from engine.cards.options import Rules, Value
from engine.i18n import translate


class Advice(NamedTuple):
    """Other rules that the host might prefer: why, and the button that takes them."""

    text: str
    offer: str
    rules: Rules


class RuleWords:
    def option(self, name: str) -> str:
        """The label of a house rule."""
        return name

    def value(self, name: str, choice: Value) -> str:
        """The label of one of its choices. A preset is a value of the option "preset"."""
        return str(choice)

    def unavailable(self, name: str, rules: Rules) -> str:
        """In a few words, why the other rules leave no choice about this one. Else empty."""
        return ""

    def rules_in_brief(self, rules: Rules) -> list[str]:
        return [f"{self.option(name)}: {self.value(name, value)}" for name, value in rules.items()]

    def advice(self, rules: Rules, seats: int) -> Advice | None:
        return None

    def head_start_unit(self) -> str:
        """What a head start's number counts."""
        return ""

    def head_start_text(self, amount: int) -> str:
        """Short, for a seat's label."""
        return translate("RuleWords", "head start {0}").format(amount)

    def finish_early(self, rules: Rules) -> str:
        """What Finish Early does in this game."""
        return ""
