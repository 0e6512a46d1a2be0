"""How Skippy looks, is played and is explained, on any screen."""

from engine.games.skippy import SKIPPY
from engine.games.skippy.ui import guide, hints, lessons
from engine.games.skippy.ui.gestures import SkippyInput
from engine.games.skippy.ui.highlights import highlight
from engine.games.skippy.ui.layout import SkippyLayout
from engine.games.skippy.ui.rule_words import SkippyRuleWords
from engine.games.skippy.ui.words import SkippyWords
from engine.presentation.game_ui import GameHelp, GameUi

SKIPPY_UI = GameUi(
    SKIPPY,
    SkippyLayout(),
    SkippyInput(),
    SkippyWords(),
    GameHelp(lessons.lessons, guide.steps, hints.justification),
    SkippyRuleWords(),
    highlight=highlight,
)
