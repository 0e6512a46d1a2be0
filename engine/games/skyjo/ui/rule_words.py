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
        }.get(name, name)

    def value(self, name: str, choice: Value) -> str:
        if name == "target":
            return (
                translate("Skyjo", "A single round")
                if choice is None
                else translate("Skyjo", "A total of")
            )
        labels: dict[Value, str] = {
            "basic": translate("Skyjo", "Basic"),
            "boxed": translate("Skyjo", "Boxed Game"),
            False: translate("Skyjo", "Never doubles"),
            True: translate("Skyjo", "Doubles unless lowest"),
            "random": translate("Skyjo", "A random player"),
            "highest": translate("Skyjo", "Highest pair, then closer"),
        }
        return labels.get(choice, str(choice))

    def rules_in_brief(self, rules: Rules) -> list[str]:
        target = rules.get("target")
        brief = [
            translate("Skyjo", "To {0}").format(target) if target else self.value("target", None)
        ]
        if rules.get("doubling"):
            brief.append(translate("Skyjo", "The closer may double"))
        if rules.get("starter") == "highest":
            brief.append(translate("Skyjo", "Highest pair begins"))
        return brief

    def head_start_text(self, amount: int) -> str:
        return translate("Skyjo", "starts at −{0}").format(amount)
