"""The second half of a hint in Skyjo: why the marked move is a good one."""

from engine.cards.model import Reason
from engine.i18n import translate
from engine.presentation.texts import signed


def justification(reason: Reason) -> str:
    sentences = _sentences()
    numbers = (signed(int(value)) for value in reason.values)
    return sentences.get(reason.key, sentences["best"]).format(*numbers)


def _sentences() -> dict[str, str]:
    return {
        "opening": translate("Skyjo", "Cards in two columns give you two chances of a pair."),
        "draw": translate("Skyjo", "The draw pile promises more than that {0}."),
        "column": translate("Skyjo", "The {0} completes your column of {0}s."),
        "pair": translate("Skyjo", "The {0} makes a pair, and a third would clear the column."),
        "lower": translate("Skyjo", "The {0} in place of your {1} lowers your sum by {2}."),
        "below_average": translate("Skyjo", "The {0} is lower than the average face-down card."),
        "withhold": translate("Skyjo", "Keep the {0}: it would clear the next player’s column."),
        "uncover": translate("Skyjo", "The {0} is no bargain, but leaves one card less face down."),
        "throw_back": translate("Skyjo", "Turning up a card promises more than keeping the {0}."),
        "wait": translate("Skyjo", "There is no hurry: this saves your face-down cards for later."),
        "stay_open": translate("Skyjo", "This keeps the round open: it is too soon to close."),
        "close_ahead": translate("Skyjo", "This closes the round while your sum looks the lowest."),
        "close_leading": translate("Skyjo", "This closes the round while you lead the game."),
        "close_winning": translate(
            "Skyjo", "This closes the last round while your total looks the lowest."
        ),
        "close_behind": translate("Skyjo", "You are behind, but waiting looks worse: close now."),
        "best": translate("Skyjo", "This gives you the best chance of winning."),
    }
