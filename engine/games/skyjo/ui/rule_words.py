"""What is said about Skyjo's house rules, head starts and Finish Early."""

from engine.cards.options import Rules, Value
from engine.i18n import translate
from engine.presentation.rule_words import RuleWords


class SkyjoRuleWords(RuleWords):
    def option(self, name: str) -> str:
        return {
            "preset": translate("Skyjo", "Rules"),
            "target": translate("Skyjo", "Play to"),
            "doubling": translate("Skyjo", "Closer"),
            "starter": translate("Skyjo", "Starter"),
            "rounds": translate("Skyjo", "Rounds"),
        }.get(name, name)

    def value(self, name: str, choice: Value) -> str:
        if name == "target" and choice is not None:
            return translate("Skyjo", "A total of")
        if name == "target" or (name, choice) == ("rounds", 1):
            return translate("Skyjo", "A single round")
        if name == "rounds" and choice is not None:
            return translate("Skyjo", "{0} rounds").format(choice)
        labels: dict[tuple[str, Value], str] = {
            ("preset", "basic"): translate("Skyjo", "Basic"),
            ("preset", "boxed"): translate("Skyjo", "Boxed Game"),
            ("doubling", False): translate("Skyjo", "Never doubles"),
            ("doubling", True): translate("Skyjo", "Doubles unless lowest"),
            ("starter", "random"): translate("Skyjo", "A random player"),
            ("starter", "highest"): translate("Skyjo", "Highest pair, then closer"),
            ("rounds", None): translate("Skyjo", "Not fixed"),
        }
        return labels.get((name, choice), str(choice))

    def unavailable(self, name: str, rules: Rules) -> str:
        fixed = name == "target" and rules.get("rounds")
        return translate("Skyjo", "Rounds are fixed") if fixed else ""

    def rules_in_brief(self, rules: Rules) -> list[str]:
        if rounds := rules.get("rounds"):
            brief = [self.value("rounds", rounds)]
        elif target := rules.get("target"):
            brief = [translate("Skyjo", "To {0}").format(target)]
        else:
            brief = [self.value("target", None)]
        if rules.get("doubling"):
            brief.append(translate("Skyjo", "The closer may double"))
        if rules.get("starter") == "highest":
            brief.append(translate("Skyjo", "Highest pair begins"))
        return brief

    def head_start_unit(self) -> str:
        return translate("Skyjo", "Points off the total")

    def head_start_text(self, amount: int) -> str:
        return translate("Skyjo", "starts at −{0}").format(amount)

    def finish_early(self, rules: Rules) -> str:
        return translate(
            "Skyjo",
            "This round is the last, and then the lowest total wins. Between rounds, the game "
            "ends at once.",
        )
