"""What is said about Skippy's house rules, head starts and Finish Early."""

from engine.cards.options import Rules, Value
from engine.games.skippy.lengths import likely_turns
from engine.i18n import translate
from engine.presentation.rule_words import Advice, RuleWords

_MINUTES_A_TURN = 0.25


class SkippyRuleWords(RuleWords):
    def option(self, name: str) -> str:
        return {
            "stock": translate("Skippy", "Game length"),
            "draw_reach": translate("Skippy", "Draw hits"),
            "deck": translate("Skippy", "Deck"),
        }.get(name, name)

    def value(self, name: str, choice: Value) -> str:
        if name == "stock":
            return translate("Skippy", "Stocks of {0}").format(choice)
        labels: dict[Value, str] = {
            None: translate("Skippy", "Everyone else"),
            3: translate("Skippy", "The next three"),
            "skippy": translate("Skippy", "All action cards"),
            "classic": translate("Skippy", "Classic, Wilds only"),
        }
        return labels.get(choice, str(choice))

    def rules_in_brief(self, rules: Rules) -> list[str]:
        brief = [self.value("stock", rules.get("stock"))]
        if rules.get("deck") == "classic":
            brief.append(translate("Skippy", "Classic deck"))
        elif rules.get("draw_reach"):
            brief.append(translate("Skippy", "Draw hits the next three"))
        return brief

    def advice(self, rules: Rules, seats: int) -> Advice | None:
        turns = likely_turns(rules, seats)
        if turns is None:
            return None
        text = translate("Skippy", "With {0} players, expect about {1} turns, or {2} minutes.")
        text = text.format(seats, _roughly(turns), _roughly(turns * _MINUTES_A_TURN))
        shorter = rules | {"draw_reach": 3}
        if shorter == rules:
            return Advice(text)
        more = translate("Skippy", "If Draw hits only the next three, it is about {0} minutes.")
        more = more.format(_roughly((likely_turns(shorter, seats) or 0) * _MINUTES_A_TURN))
        return Advice(f"{text} {more}", translate("Skippy", "Use the Shorter Rule"), shorter)

    def head_start_text(self, amount: int) -> str:
        if amount == 1:
            return translate("Skippy", "−1 card")
        return translate("Skippy", "−{0} cards").format(amount)


def _roughly(number: float) -> int:
    return 5 * round(number / 5)
