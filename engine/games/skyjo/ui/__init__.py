"""How Skyjo looks, is played and is explained, on any screen."""

from engine.games.skyjo import SKYJO
from engine.games.skyjo.ui import guide, hints, lessons
from engine.games.skyjo.ui.gestures import SkyjoInput
from engine.games.skyjo.ui.highlights import highlight
from engine.games.skyjo.ui.layout import SkyjoLayout
from engine.games.skyjo.ui.rule_words import SkyjoRuleWords
from engine.games.skyjo.ui.words import SkyjoWords
from engine.presentation.game_ui import GameHelp, GameUi

SKYJO_UI = GameUi(
    SKYJO,
    SkyjoLayout(),
    SkyjoInput(),
    SkyjoWords(),
    GameHelp(lessons.lessons, guide.steps, hints.justification),
    SkyjoRuleWords(),
    highlight=highlight,
)
