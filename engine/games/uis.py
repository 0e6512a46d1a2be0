"""How each game looks and speaks. The window knows games only through a GameUi."""

from collections.abc import Mapping

from engine.games.skippy.ui.layout import SkippyUi
from engine.games.skyjo.ui.layout import SkyjoUi
from engine.presentation.game_ui import GameUi

UIS: Mapping[str, GameUi] = {ui.game.name: ui for ui in (SkippyUi(), SkyjoUi())}
