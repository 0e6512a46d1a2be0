"""How each player is shown and named: on a stool between games, and in a seat during one."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.cards.model import MOST_SEATS, Card, Seat
from engine.cards.partners import PAIRED_SEATS, opposite
from engine.i18n import translate
from engine.presentation.pairs import in_pair_colours
from engine.presentation.screen import Badges, SeatState, StoolState
from engine.presentation.texts import joined, level_name
from engine.presentation.viewer import Viewer
from engine.table.messages import Sitter, Stool


def seat_states(viewer: Viewer) -> list[SeatState]:
    begin, known, words, players = viewer.state.begin, viewer.known, viewer.ui.words, viewer.players
    if begin is None:
        return []
    status, dealt, states = known.status, viewer.dealt, []
    won = status.winners or (words.round_winners(known) if dealt else ())
    following = words.next_up(known) if dealt else None
    for seat, player in enumerate(players):
        sitter, turn = _as_shown(viewer, player), viewer.turns.last.get(seat)
        total = words.sum_of(known, seat) if dealt else None
        state = SeatState(
            sitter,
            translate("Seats", "You") if seat == viewer.you else sitter.name,
            words.detail(known, seat) if dealt else "",
            _tag(viewer, seat, sitter, won=seat in won),
            total if total and (total.final or viewer.counting) else None,
            known.count(viewer.ui.hand(seat)),
            spin=(1 if status.clockwise else -1) if seat in status.acting else 0,
            won=seat in won,
            next_up=seat == following,
            partner="".join(players[other].name for other in viewer.side_of(seat)[1:]),
            last_turn=turn.cards if turn else (),
            badges=_badges(viewer, player, begin.head_starts[seat] if begin.head_starts else 0),
            mood="cheer" if seat in won else "",
        )
        states.append(state)
    return states


def stool_sitters(viewer: Viewer) -> list[Sitter]:
    """Clockwise, and partners in one colour."""
    if (roster := viewer.roster) is None:
        return []
    return in_pair_colours(roster.sitters) if _has_pairs(viewer) else list(roster.sitters)


def stool_states(viewer: Viewer) -> list[StoolState]:
    roster, board, sitters, states = viewer.roster, viewer.scoreboard, stool_sitters(viewer), []
    places = {sitter.stool: place for place, sitter in enumerate(sitters)}
    for stool in range(MOST_SEATS):
        sitter, own = sitters[places[stool]] if stool in places else None, viewer.is_here(stool)
        offer = _offer(sitter, own, viewer.hosting) if sitter or viewer.may_sit else ""
        if sitter is None or roster is None:
            states.append(StoolState(own=own, offer=offer))
            continue
        role = _role(sitter, own, stool == roster.host)
        if _has_pairs(viewer):
            partner = sitters[opposite(places[stool], len(sitters))]
            role = translate("Seats", "with {0}").format(partner.name)
        ahead = board.head_start(viewer.ui.game, roster.rules, sitter.name) if board else 0
        badges = _badges(viewer, sitter, ahead)
        states.append(StoolState(_as_shown(viewer, sitter), badges, role, own, offer))
    return states


def seat_name(state: SeatState, card_name: Callable[[Card], str]) -> str:
    cards = ", ".join(card_name(each.card) for each in state.last_turn)
    return joined(
        state.sitter.name,
        translate("Seats", "in turn") if state.spin else "",
        translate("Seats", "next") if state.next_up else "",
        state.tag,
        state.sum.text if state.sum else "",
        state.detail,
        state.partner and translate("Seats", "with {0}").format(state.partner),
        cards and translate("Seats", "last turn: {0}").format(cards),
        _badge_names(state.badges),
        _ready(state.sitter),
    )


def stool_name(stool: Stool, state: StoolState) -> str:
    sitter, text = state.sitter, translate("Seats", "Stool {0}: {1}")
    if sitter is None:
        return text.format(stool + 1, translate("Seats", "vacant"))
    named = text.format(stool + 1, sitter.name)
    return joined(named, state.role, _badge_names(state.badges), _ready(sitter))


def _has_pairs(viewer: Viewer) -> bool:
    roster = viewer.roster
    if roster is None or not viewer.ui.game.in_pairs(roster.rules):
        return False
    return len(roster.sitters) in PAIRED_SEATS


def _tag(viewer: Viewer, seat: Seat, sitter: Sitter, *, won: bool) -> str:
    if won:
        over = viewer.known.status.winners
        return translate("Seats", "Winner") if over else translate("Seats", "Best")
    if sitter.away:
        return translate("Seats", "Away")
    if seat == viewer.partner:
        return translate("Seats", "Partner")
    return viewer.ui.words.tag(viewer.known, seat) if viewer.dealt else ""


def _badges(viewer: Viewer, sitter: Sitter, head_start: int) -> Badges:
    board = viewer.scoreboard
    return Badges(
        None if board is None else board.wins.get(sitter.name, 0),
        board.scores.get(sitter.name, 0) if board and board.match else None,
        viewer.ui.rules.head_start_text(head_start) if head_start else "",
    )


def _badge_names(badges: Badges) -> str:
    score = badges.match_score
    return joined(
        translate("Seats", "wins: {0}").format(badges.wins) if badges.wins else "",
        "" if score is None else translate("Seats", "in the match: {0}").format(score),
        badges.head_start and translate("Seats", "head start: {0}").format(badges.head_start),
    )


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
