"""The wording of how long a game is likely to last."""

from typing import Any, NamedTuple

from engine.cards.game import Game
from engine.cards.options import Rules
from engine.i18n import translate

VERY_LONG = 120
"""Minutes."""


class Length(NamedTuple):
    text: str
    very_long: bool = False


def likely_length(game: Game[Any], rules: Rules, seats: int) -> Length:
    """For the nearest number of players that could begin."""
    possible = game.seats_under(rules)
    seats = next((count for count in possible if count >= seats), possible[-1])
    minutes = game.likely_minutes(rules, seats)
    if minutes is None:
        return Length("")
    if very_long := _roughly(minutes) >= VERY_LONG:
        text = translate("Length", "A very long game: about {0} with {1} players.")
    else:
        text = translate("Length", "About {0} with {1} players.")
    return Length(text.format(duration(minutes), seats), very_long)


def duration(minutes: float) -> str:
    if _roughly(minutes) >= VERY_LONG:
        return translate("Length", "{0} hours").format(round(minutes / 60))
    return translate("Length", "{0} minutes").format(_roughly(minutes))


def _roughly(minutes: float) -> int:
    return max(2, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
