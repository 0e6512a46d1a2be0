"""What the HUD says: whose turn it is, and what to do next."""

from engine.cards.model import Reason
from engine.i18n import listed, translate
from engine.presentation.reasons import sentence
from engine.presentation.results import headline_for
from engine.presentation.screen import TurnOrder
from engine.presentation.viewer import Viewer


def heading(viewer: Viewer) -> str:
    sitter, in_turn = viewer.state.sitter, viewer.state.in_turn
    if viewer.watching:
        return translate("Prompts", "Watching")
    if viewer.companions and sitter is not None:
        text = translate("Prompts", "{0}’s turn") if in_turn else translate("Prompts", "{0}’s hand")
        return text.format(sitter.name)
    return translate("Prompts", "Your turn") if in_turn else translate("Prompts", "Your hand")


def prompt(viewer: Viewer) -> str:
    state, roster, known = viewer.state, viewer.roster, viewer.known
    if not state.connected:
        return translate(
            "Prompts", "The connection broke. Tableside is looking for the table again."
        )
    if state.begin is None or (viewer.watching and roster and not roster.playing):
        return waiting_prompt(viewer)
    if roster is not None and roster.paused:
        return sentence(Reason("paused"))
    if not viewer.dealt:
        return translate("Prompts", "Dealing…")
    if known.status.winners:
        return waiting_prompt(viewer) if viewer.lacks_partner else headline_for(viewer)
    if viewer.watching and roster is not None and state.watching_as in roster.waiting:
        return translate("Prompts", "You get a seat in the next game, or a bot’s from the host.")
    if viewer.watching:
        return sentence(Reason("watching" if roster and roster.scoreboard else "playing"))
    if state.in_turn and viewer.covered:
        text = translate("Prompts", "Everyone but {0}, please look away.")
        return text.format(viewer.names[known.seat])
    if step := viewer.step or viewer.hint:
        return step.text
    return viewer.ui.words.prompt(known, viewer.chosen, viewer.targets, viewer.names)


def waiting_prompt(viewer: Viewer) -> str:
    """The prompt between games."""
    roster = viewer.roster
    if roster is None:
        return ""
    if roster.countdown is not None:
        return translate("Prompts", "The game is about to start. Anyone can cancel.")
    if not (viewer.may_sit or viewer.hosting):
        return ""
    if viewer.wants_seat:
        return translate("Prompts", "Choose Sit Down to join in.")
    if viewer.lacks_partner:
        return translate("Prompts", "Partners need an even number of players, from four.")
    if len(roster.sitters) >= viewer.ui.game.seats[0]:
        if viewer.between_match_games:  # the legend is not called Start then
            return ""
        return translate("Prompts", "Press Start when everyone is here.")
    if viewer.hosting:
        return translate("Prompts", "Wait for others, or add a bot.")
    return translate("Prompts", "Waiting for more players.")


def turn_order(viewer: Viewer) -> TurnOrder:
    following = viewer.ui.words.next_up(viewer.known) if viewer.dealt else None
    if following is None:
        next_up = ""
    elif following == viewer.you:
        next_up = translate("Prompts", "you are next")
    else:
        next_up = translate("Prompts", "{0} is next").format(viewer.names[following])
    return TurnOrder(_whose_turn(viewer), next_up, viewer.known.status.clockwise)


def _whose_turn(viewer: Viewer) -> str:
    status = viewer.known.status
    if status.winners or not viewer.dealt:
        return ""
    if status.acting == (viewer.you,):
        return translate("Prompts", "Your turn")
    if len(status.acting) == 1:
        return translate("Prompts", "{0}’s turn").format(viewer.names[status.acting[0]])
    if not status.acting:
        return viewer.ui.words.prompt(viewer.known, (), set(), viewer.names)
    if len(status.acting) == status.seats:
        return translate("Prompts", "Everyone’s turn")
    waiting = listed([viewer.names[seat] for seat in status.acting])
    return translate("Prompts", "Waiting for {0}").format(waiting)


def spoken_situation(viewer: Viewer) -> str:
    return translate("Prompts", "{0}: {1}").format(heading(viewer), prompt(viewer))


def spoken_hint(viewer: Viewer) -> str:
    """The hint's sentence after its clicks, for someone who cannot see the marks."""
    if viewer.hint is None:
        return ""
    words = viewer.ui.words
    clicks = (
        words.spot_name(spot, viewer.names) if card is None else words.card_name(card)
        for spot, card in viewer.pointed_out
    )
    return translate("Prompts", "{0}: {1}").format(", ".join(clicks), viewer.hint.text)
