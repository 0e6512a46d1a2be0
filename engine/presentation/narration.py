"""The words for the end of a game."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Moved, Note, Seat, Shuffled, Turned
from engine.presentation.game_ui import GameUi, Names
from engine.presentation.texts import listed, translate
from engine.table.messages import Sitter, Update
from qtclient.art import colours
from qtclient.audio.sounds import Sounds
from qtclient.scene.overlays import Standing
from qtclient.scene.table import TableScene


def headline(known: KnownState, names: Names, you: Seat | None) -> str:
    winners = known.status.winners
    if winners == (you,):
        return translate("Result", "You win!")
    if len(winners) == 1:
        return translate("Result", "{0} wins!").format(names[winners[0]])
    return translate("Result", "{0} share the win!").format(listed([names[s] for s in winners]))


def standings(ui: GameUi, known: KnownState, players: Sequence[Sitter]) -> list[Standing]:
    """Best first. Equal results share a rank."""
    scores = [ui.game.score(known, seat) for seat in range(len(players))]
    rows = (
        Standing(
            1 + sum(other < score for other in scores),
            player.name,
            ui.standing(score),
            colours.shirt(player.figure.colour),
        )
        for player, score in zip(players, scores, strict=True)
    )
    return sorted(rows, key=lambda row: row.rank)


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
