"""What is said about Skippy's house rules, head starts and Finish Early."""

from engine.cards.options import Rules, Value
from engine.games.skippy.lengths import likely_minutes
from engine.i18n import translate
from engine.presentation.length_words import duration
from engine.presentation.rule_words import Advice, RuleWords

_BIG_TABLE = 9


class SkippyRuleWords(RuleWords):
    def option(self, name: str) -> str:
        return {
            "preset": translate("Skippy", "Rules"),
            "stock": translate("Skippy", "Length"),
            "draw_reach": translate("Skippy", "Draw hits"),
            "deck": translate("Skippy", "Deck"),
            "recycle": translate("Skippy", "Full piles"),
            "partners": translate("Skippy", "Partners"),
        }.get(name, name)

    def value(self, name: str, choice: Value) -> str:
        if name == "stock":
            return translate("Skippy", "Stocks of {0}").format(choice)
        labels: dict[tuple[str, Value], str] = {
            ("preset", "basic"): translate("Skippy", "Basic"),
            ("preset", "boxed"): translate("Skippy", "Boxed Game"),
            ("draw_reach", None): translate("Skippy", "Everyone else"),
            ("draw_reach", 3): translate("Skippy", "The next three"),
            ("deck", "skippy"): translate("Skippy", "All action cards"),
            ("deck", "classic"): translate("Skippy", "Classic, Wilds only"),
            ("recycle", False): translate("Skippy", "Stay out"),
            ("recycle", True): translate("Skippy", "Are reshuffled"),
            ("partners", False): translate("Skippy", "None"),
            ("partners", True): translate("Skippy", "Play in pairs"),
        }
        return labels.get((name, choice), str(choice))

    def unavailable(self, name: str, rules: Rules) -> str:
        classic = rules.get("deck") == "classic"
        if name == "recycle" and not classic:
            return translate("Skippy", "Classic deck only")
        if name == "draw_reach" and classic:
            return translate("Skippy", "Not in this deck")
        return ""

    def rules_in_brief(self, rules: Rules) -> list[str]:
        brief = [self.value("stock", rules.get("stock"))]
        if rules.get("partners"):
            brief.append(translate("Skippy", "Partners"))
        if rules.get("deck") == "classic":
            brief.append(translate("Skippy", "Classic deck"))
        elif rules.get("draw_reach"):
            brief.append(translate("Skippy", "Draw hits the next three"))
        if rules.get("recycle"):
            brief.append(translate("Skippy", "Full piles are reshuffled"))
        return brief

    def advice(self, rules: Rules, seats: int) -> Advice | None:
        if seats < _BIG_TABLE or rules.get("draw_reach") or self.unavailable("draw_reach", rules):
            return None
        shorter = rules | {"draw_reach": 3}
        now, then = (duration(likely_minutes(each, seats)) for each in (rules, shorter))
        text = translate(
            "Skippy",
            "With {0} players, expect about {1}. If Draw hits only the next three, about {2}.",
        )
        offer = translate("Skippy", "Use the Shorter Rule")
        return Advice(text.format(seats, now, then), offer, shorter)

    def head_start_unit(self) -> str:
        return translate("Skippy", "Fewer stock cards")

    def head_start_text(self, amount: int) -> str:
        if amount == 1:
            return translate("Skippy", "−1 card")
        return translate("Skippy", "−{0} cards").format(amount)

    def finish_early(self, rules: Rules) -> str:
        turns = translate("Skippy", "This turn is finished, and everyone else gets one more.")
        if rules.get("partners"):
            winner = translate("Skippy", "Then the pair with the fewest stock cards wins.")
        else:
            winner = translate("Skippy", "Then the smallest stock wins.")
        return f"{turns} {winner}"
