"""The matches that a host can choose, and their wording."""

from typing import Any

from engine.cards.game import Game
from engine.i18n import translate
from engine.table.scoreboard import Match, Scoreboard

_SUGGESTED = Match("wins", 3), Match("games", 5), Match("points", 500)


def match_title(match: Match) -> str:
    if match.kind == "points":
        return translate("Match", "First to {0} points").format(match.goal)
    if match.goal == 1:
        return translate("Match", "First to win a game")
    if match.kind == "wins":
        return translate("Match", "First to {0} wins").format(match.goal)
    return translate("Match", "Most wins in {0} games").format(match.goal)


def match_choices(game: Game[Any], chosen: Match | None) -> dict[Match | None, str]:
    """No match, and one of each kind that suits the game, with the chosen one among them."""
    matches = (chosen if chosen and chosen.kind == each.kind else each for each in _SUGGESTED)
    none: dict[Match | None, str] = {None: translate("Match", "No match")}
    return none | {match: match_title(match) for match in matches if match.suits(game)}


def goal_title(match: Match) -> str:
    return {
        "wins": translate("Match", "Wins needed"),
        "games": translate("Match", "Number of games"),
        "points": translate("Match", "Points needed"),
    }[match.kind]


def dropped_match(game: Game[Any], before: Match | None) -> str:
    """Says so, if a change to this game has switched the match off."""
    if before is None or before.suits(game):
        return ""
    return translate("Match", "This game has no points, so the match is off.")


def lost_scores(board: Scoreboard, wanted: Match | None) -> str:
    """A warning, if choosing this would drop the scores of a match that goes on."""
    if board.match_goes_on and board.games and not board.with_match(wanted).games:
        return translate("Match", "The match under way ends with no champion, and its scores go.")
    return ""
