"""What happens at a table, in words and sounds. A live table and a replay share these."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Moved, Note, Seat, Shuffled, Turned
from engine.i18n import listed, translate
from engine.presentation.game_ui import GameUi
from engine.presentation.screen import News, Result, Standing
from engine.presentation.words import Names
from engine.table.messages import Roster, Sitter, Update

_SOUNDS = {Moved: "slide", Turned: "flip", Shuffled: "shuffle"}


def sound_of(event: Event) -> str:
    return _SOUNDS.get(type(event), "")


def banner_of(event: Event, ui: GameUi, names: Names) -> str:
    if not isinstance(event, Note):
        return ""
    return _of_the_table(event, names) or ui.words.announce(event, names)


def lines_of(update: Update, ui: GameUi, names: Names, you: Seat | None = None) -> list[str]:
    """An update's lines for the log of moves."""
    notes = [event for event in update.events if isinstance(event, Note)]
    lines = [text for note in notes if (text := _of_the_table(note, names))]
    if not any(note.key == "undone" for note in notes):
        lines += ui.words.tell(update, names)
    if winners := update.view.status.winners:
        lines.append(headline(winners, names, you))
    return lines


def headline(winners: Sequence[Seat], names: Names, you: Seat | None) -> str:
    if tuple(winners) == (you,):
        return translate("Result", "You win!")
    if len(winners) == 1:
        return translate("Result", "{0} wins!").format(names[winners[0]])
    return translate("Result", "{0} share the win!").format(listed([names[s] for s in winners]))


def result_of(ui: GameUi, known: KnownState, players: Sequence[Sitter], you: Seat | None) -> Result:
    """The standings have the best first, and equal results share a rank."""
    scores = [ui.game.score(known, seat) for seat in range(len(players))]
    rows = (
        Standing(
            1 + sum(other < score for other in scores),
            player.name,
            ui.words.standing(score),
            player.figure.colour,
        )
        for player, score in zip(players, scores, strict=True)
    )
    title = headline(known.status.winners, [player.name for player in players], you)
    return Result(title, tuple(sorted(rows, key=lambda row: row.rank)))


def roster_news(before: Roster, roster: Roster, *, in_game: bool) -> list[News]:
    """Between games the stools show who comes and goes, so that needs no banner."""
    if before.desktop != roster.desktop:  # a new host has a notice of its own
        return []
    news = [News(line, banner=in_game) for line in _comings_and_goings(before, roster)]
    if roster.paused != before.paused and roster.playing and not before.stranded:
        paused = translate("Narration", "The game is paused")
        news.append(News(paused if roster.paused else translate("Narration", "The game goes on")))
    if roster.countdown is not None and before.countdown is None:
        news.append(News(translate("Narration", "Dealing in three seconds"), logged=False))
    return news


def _comings_and_goings(before: Roster, roster: Roster) -> list[str]:
    lines = []
    for sitter in roster.sitters:
        if (was := before.named(sitter.name)) is None:
            text = translate("Narration", "{0} sat down")
        elif sitter.web and sitter.stand_in == was.stand_in:
            continue  # a phone locks whenever it is put down
        elif sitter.away and not was.away:
            text = translate("Narration", "{0} lost the connection")
        elif (was.away or was.stand_in) and not (sitter.away or sitter.stand_in):
            text = translate("Narration", "{0} is back")
        elif sitter.stand_in and not was.stand_in:
            text = translate("Narration", "{0} left, and a bot plays on for them")
        else:
            continue
        lines.append(text.format(sitter.name))
    gone = (was for was in before.sitters if not (roster.named(was.name) or was.stand_in))
    lines += (translate("Narration", "{0} left").format(was.name) for was in gone)
    watchers = (name for name in roster.watchers if name not in before.watchers)
    return lines + [translate("Narration", "{0} is watching").format(name) for name in watchers]


def _of_the_table(note: Note, names: Names) -> str:
    """The notes that the table adds to any game's own."""
    match note:
        case Note("undone", int(seat)):
            return translate("Narration", "{0} took a move back").format(names[seat])
        case Note("timed_out", int(seat)):
            return translate("Narration", "{0} ran out of time").format(names[seat])
        case Note("redealt", int(seat)):
            text = translate(
                "Narration", "{0} took the game over, and hidden cards were dealt afresh"
            )
            return text.format(names[seat])
    return ""
