"""Each choice that a player can make about the app, with its default first."""

from math import inf
from typing import Any

from engine.cards.game import DEFAULT_LEVEL, Game
from engine.cards.model import MOST_SEATS
from engine.i18n import LANGUAGES
from engine.presentation.figures import APPEARANCES, SHIRTS
from engine.presentation.finishes import BACKS, FELTS
from engine.presentation.poses import POSES
from engine.table.messages import Figure, Stool
from engine.table.timers import DEFAULT_PACE
from qtclient.art.colours import THEMES
from qtclient.config.settings import Preference, Settings

BELLS = ("chime", "handbell", "marimba", "harp", "bird", "knock")
OWN_BELL, NO_BELL = "own", "none"
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.2, "instant": inf}
PACES = {"slow": 1.35, "normal": DEFAULT_PACE, "fast": 0.21, "instant": 0.0}
"""Of the bots at a table that is hosted here."""

_YES_OR_NO = (False, True)
_UNCHOSEN = -1

THEME = Preference("theme", THEMES[0], THEMES)
FELT = Preference("felt", next(iter(FELTS)), tuple(FELTS))
BACK = Preference("back", next(iter(BACKS)), tuple(BACKS))
TEXT_SIZE = Preference("text_size", 100, (100, 125, 150, 175, 200))
LANGUAGE = Preference("language", "", ("", *LANGUAGES))
SPEED = Preference("speed", "normal", tuple(SPEEDS))
REDUCED_MOTION = Preference("reduced_motion", False, _YES_OR_NO)
KEEP_SUMS = Preference("keep_sums", True, _YES_OR_NO)
WARNINGS = Preference("warnings", False, _YES_OR_NO)
LEVEL = Preference("level", DEFAULT_LEVEL, ("easy", DEFAULT_LEVEL, "hard"))
MUTE_CHAT = Preference("mute_chat", False, _YES_OR_NO)

BELL = Preference("bell", BELLS[0], (*BELLS, OWN_BELL, NO_BELL))
VOLUME = Preference("volume", 80, range(101))
CARD_SOUNDS = Preference("card_sounds", True, _YES_OR_NO)

STOOL = Preference("stool", _UNCHOSEN, range(MOST_SEATS))
POSE = Preference("pose", _UNCHOSEN, range(len(POSES)))
COLOUR = Preference("colour", _UNCHOSEN, range(len(SHIRTS)))
LOOK = Preference("look", _UNCHOSEN, range(len(APPEARANCES)))


def favourite_level(settings: Settings, game: Game[Any]) -> str:
    return settings.get(LEVEL) if settings.get(LEVEL) in game.bots else DEFAULT_LEVEL


def favourite_stool(settings: Settings) -> Stool | None:
    return None if settings.get(STOOL) == _UNCHOSEN else settings.get(STOOL)


def own_figure(settings: Settings) -> Figure | None:
    """None until the player chooses a figure; each table then assigns a distinct one."""
    parts = [settings.get(part) for part in (POSE, COLOUR, LOOK)]
    return None if _UNCHOSEN in parts else Figure(*parts)


def keep_figure(settings: Settings, figure: Figure) -> None:
    for part, value in ((POSE, figure.pose), (COLOUR, figure.colour), (LOOK, figure.look)):
        settings.set(part, value % len(part.choices))
