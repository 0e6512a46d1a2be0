"""The wording of a match."""

from engine.i18n import translate
from engine.table.scoreboard import Match


def match_title(match: Match) -> str:
    if match.kind == "points":
        return translate("Match", "First to {0} points").format(match.goal)
    if match.goal == 1:
        return translate("Match", "First to win a game")
    if match.kind == "wins":
        return translate("Match", "First to {0} wins").format(match.goal)
    return translate("Match", "Most wins in {0} games").format(match.goal)
