"""How each game looks and speaks. The window knows games only through a GameUi."""

from collections.abc import Mapping

from qtclient.games.skippy import SkippyUi
from qtclient.games.skyjo import SkyjoUi
from qtclient.look import GameUi

UIS: Mapping[str, GameUi] = {ui.game.name: ui for ui in (SkippyUi(), SkyjoUi())}
