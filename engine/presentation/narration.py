"""What happens at a table, in words and sounds. A live table and a replay share these."""

from engine.cards.model import Event, Moved, Note, Shuffled, Turned
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.results import headline_for
from engine.presentation.screen import News
from engine.presentation.timeline import is_deal
from engine.presentation.turns import Told
from engine.presentation.viewer import Viewer
from engine.presentation.words import Names
from engine.table.messages import Roster, Update

_SOUNDS = {Moved: "slide", Turned: "flip", Shuffled: "shuffle"}


def sound_of(event: Event) -> str:
    return _SOUNDS.get(type(event), "")


def banner_of(event: Event, ui: GameUi, names: Names) -> str:
    if not isinstance(event, Note):
        return ""
    return _of_the_table(event, names) or ui.words.announce(event, names)


def update_news(viewer: Viewer, update: Update) -> list[News]:
    """After the viewer has heard the update, which goes into the viewer's log of turns."""
    told, begin, news = _told(update, viewer.ui, viewer.names), viewer.state.begin, []
    dealt = is_deal(update.events)
    if begin is not None and update.mover is not None and told.moves and not dealt:
        player = viewer.players[update.mover]
        turn = viewer.turns.add_move(update, viewer.ui, player, told, begin.seat)
        news.append(News(". ".join([*told.moves, *told.remarks]), turn=turn))
    else:
        news += map(News, told.remarks)
    viewer.turns.follow(update, dealt=dealt)
    news += map(News, told.others)
    return [*news, News(headline_for(viewer))] if update.view.status.winners else news


def _told(update: Update, ui: GameUi, names: Names) -> Told:
    notes = [event for event in update.events if isinstance(event, Note)]
    said = [(note.seat, text) for note in notes if (text := banner_of(note, ui, names))]
    own = [text for seat, text in said if seat is not None and seat == update.mover]
    others = [text for _, text in said if text not in own]
    if any(note.key == "undone" for note in notes):
        return Told(own, (), others)
    return Told(ui.words.tell(update, names), own, others)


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
        case Note("finish_early"):
            return translate("Narration", "The host chose to finish early")
        case Note("redealt", int(seat)):
            text = translate(
                "Narration", "{0} took the game over, and hidden cards were dealt afresh"
            )
            return text.format(names[seat])
    return ""
