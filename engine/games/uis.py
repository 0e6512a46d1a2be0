"""Each game's GameUi. Screens know the games only through these."""

from engine.games.skippy.ui import SKIPPY_UI
from engine.games.skyjo.ui import SKYJO_UI
from engine.presentation.game_ui import GameUis

UIS: GameUis = {ui.game.name: ui for ui in (SKIPPY_UI, SKYJO_UI)}
