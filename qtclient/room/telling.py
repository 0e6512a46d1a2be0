"""A move in words and in sound, at a live table and in a replay alike."""

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Moved, Note, Seat, Shuffled, Turned
from engine.table.messages import Update
from qtclient.audio.sounds import Sounds
from qtclient.look import GameUi, Names
from qtclient.room.result import headline
from qtclient.scene.table import TableScene
from qtclient.words import translate

_SOUNDS = {Moved: "slide", Turned: "flip", Shuffled: "shuffle"}


def cue(event: Event, ui: GameUi, names: Names, scene: TableScene, sounds: Sounds) -> None:
    if not isinstance(event, Note):
        sounds.card(_SOUNDS[type(event)])
    elif text := _of_the_table(event, names) or ui.announce(event, names):
        scene.say(text)


def lines_of(update: Update, ui: GameUi, names: Names, you: Seat | None = None) -> list[str]:
    notes = [event for event in update.events if isinstance(event, Note)]
    lines = [text for note in notes if (text := _of_the_table(note, names))]
    if not any(note.key == "undone" for note in notes):
        lines += ui.tell(update, names)
    if update.view.status.winners:
        lines.append(headline(KnownState(0, update.view), names, you))
    return lines


def _of_the_table(note: Note, names: Names) -> str:
    """The notes that the table adds to any game's own."""
    match note:
        case Note("undone", int(seat)):
            return translate("EventLog", "{0} took a move back").format(names[seat])
        case Note("timed_out", int(seat)):
            return translate("EventLog", "{0} ran out of time").format(names[seat])
        case Note("redealt", int(seat)):
            text = translate(
                "EventLog", "{0} took the game over, and hidden cards were dealt afresh"
            )
            return text.format(names[seat])
    return ""
