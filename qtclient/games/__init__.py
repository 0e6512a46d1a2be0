"""How each game looks and speaks. The window knows games only through a Look."""

from collections.abc import Mapping

from qtclient.games.skippy import SkippyLook
from qtclient.games.skyjo import SkyjoLook
from qtclient.look import Look

LOOKS: Mapping[str, Look] = {look.game.name: look for look in (SkippyLook(), SkyjoLook())}
