"""Each event's sound, words and highlight, at a live table and in a replay."""

from engine.cards.model import Event
from engine.presentation.highlights import Highlight
from engine.presentation.narration import banner_of, sound_of
from engine.presentation.screen import Result
from engine.presentation.viewer import Viewer
from qtclient.scene.table import TableScene


def show_event(scene: TableScene, viewer: Viewer, event: Event, highlight: Highlight | None) -> str:
    """Gives the sound that goes with it."""
    text = banner_of(event, viewer.ui, viewer.names)
    if highlight is None:
        scene.say(text)
        return sound_of(event)
    scene.say(text, icon=highlight.icon, colour=highlight.colour)
    scene.show_highlight(highlight)
    return highlight.sound


def celebrate(scene: TableScene, result: Result) -> str:
    """Gives the sound that goes with it."""
    champion = result.match is not None and bool(result.match.champions)
    scene.celebrate(champion=champion)
    return "champion" if champion else "win"
