"""How each player is shown and named: on a stool between games, and in a seat during one."""

from msgspec.structs import replace

from engine.cards.model import MOST_SEATS, Seat
from engine.i18n import translate
from engine.presentation.screen import SeatState, StoolState
from engine.presentation.texts import joined, level_name
from engine.presentation.viewer import Viewer
from engine.table.messages import Sitter, Stool


def seat_states(viewer: Viewer) -> list[SeatState]:
    return [seat_state(viewer, seat) for seat in range(len(viewer.names))]


def seat_state(viewer: Viewer, seat: Seat) -> SeatState:
    begin, known, words = viewer.state.begin, viewer.known, viewer.ui.words
    assert begin is not None
    status, dealt_in = known.status, begin.players[seat]
    sitter = _as_shown(viewer, (viewer.roster and viewer.roster.named(dealt_in.name)) or dealt_in)
    won = seat in status.winners
    tag = translate("Seats", "Winner") if won else translate("Seats", "Away") if sitter.away else ""
    return SeatState(
        sitter,
        translate("Seats", "You") if seat == viewer.you else sitter.name,
        words.detail(known, seat) if viewer.dealt else "",
        tag or (words.tag(known, seat) if viewer.dealt else ""),
        words.count(known, seat, viewer.counting) if viewer.dealt else "",
        known.count(viewer.ui.hand(seat)),
        spin=(1 if status.clockwise else -1) if seat in status.acting else 0,
        won=won,
    )


def stool_states(viewer: Viewer) -> list[StoolState]:
    roster, states = viewer.roster, []
    for stool in range(MOST_SEATS):
        sitter, own = roster.sitter(stool) if roster else None, viewer.is_here(stool)
        role = _role(sitter, own, roster is not None and stool == roster.host)
        offer = _offer(sitter, own, viewer.hosting) if sitter or viewer.may_sit else ""
        states.append(StoolState(sitter and _as_shown(viewer, sitter), role, own, offer))
    return states


def seat_name(state: SeatState) -> str:
    turn = translate("Seats", "in turn") if state.spin else ""
    return joined(state.sitter.name, turn, state.tag, state.sum, state.detail, _ready(state.sitter))


def stool_name(stool: Stool, state: StoolState) -> str:
    sitter, text = state.sitter, translate("Seats", "Stool {0}: {1}")
    if sitter is None:
        return text.format(stool + 1, translate("Seats", "vacant"))
    return joined(text.format(stool + 1, sitter.name), state.role, _ready(sitter))


def _as_shown(viewer: Viewer, sitter: Sitter) -> Sitter:
    """A screen has no use for keys and addresses. A locked phone is away only if waited for."""
    missed = not sitter.web or (viewer.roster is not None and sitter.stool in viewer.roster.waits)
    return replace(sitter, key=None, beside=None, address=None, away=sitter.away and missed)


def _ready(sitter: Sitter) -> str:
    return translate("Seats", "ready") if sitter.ready else translate("Seats", "HUD closed")


def _role(sitter: Sitter | None, own: bool, host: bool) -> str:
    if own:
        return translate("Seats", "you, the host") if host else translate("Seats", "you")
    if host:
        return translate("Seats", "host")
    if sitter and sitter.level:
        return translate("Seats", "bot · {0}").format(level_name(sitter.level))
    return translate("Seats", "bot") if sitter and sitter.bot else ""


def _offer(sitter: Sitter | None, own: bool, hosting: bool) -> str:
    if sitter is None:
        return translate("Seats", "Sit here")
    if own:
        return translate("Seats", "Player Menu")
    if hosting and sitter.level:
        return translate("Seats", "Level, or remove")
    return translate("Seats", "Remove") if hosting else ""
