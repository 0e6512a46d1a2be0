"""The legends on the felt: what each says, and whether it can be pressed."""

from engine.i18n import translate
from engine.presentation.gestures import CLEAR, COUNT, START
from engine.presentation.screen import Button
from engine.presentation.texts import joined
from engine.presentation.viewer import Viewer


def legend_states(viewer: Viewer) -> dict[str, Button]:
    roster, ui = viewer.roster, viewer.ui
    if roster is None:
        return {}
    due = {move.verb for move in viewer.state.legal if move.is_legend}
    enough = len(roster.sitters) in ui.game.seats_under(roster.rules) or offers_bot(viewer)
    if roster.countdown is not None or (not roster.playing and (enough or viewer.wants_seat)):
        due.add(START)
    enabled = due | {CLEAR} | ({COUNT} if viewer.dealt else set())
    texts = {START: _start_text(viewer), **ui.words.legends()}
    if not (viewer.may_sit or viewer.hosting):
        del texts[START]
    if viewer.known.status.winners:
        texts[CLEAR] = translate("Legends", "Clear Table")
    return {key: Button(text, key in enabled, key in due) for key, text in texts.items()}


def offers_bot(viewer: Viewer) -> bool:
    """Start gives way to this offer while a player has no partner."""
    return viewer.lacks_partner and viewer.hosting and not viewer.wants_seat


def legend_name(text: str, enabled: bool) -> str:
    return joined(text, "" if enabled else translate("Legends", "not now"))


def countdown_text() -> str:
    """Start's text while it counts down. {0} is the seconds that are left."""
    return translate("Legends", "{0} · Cancel")


def _start_text(viewer: Viewer) -> str:
    roster = viewer.roster
    assert roster is not None
    if roster.countdown is not None and viewer.state.connected:
        return translate("Legends", "Cancel Start")
    if viewer.wants_seat and not roster.playing:
        return translate("Legends", "Sit Down")
    if offers_bot(viewer):
        return translate("Legends", "Add a Bot")
    board, over = viewer.scoreboard, viewer.known.status.winners
    if board is not None and viewer.between_match_games:
        again = translate("Legends", "New Match")
        return again if board.champions else translate("Legends", "Next Game")
    return translate("Legends", "Play Again") if over else translate("Legends", "Start")
