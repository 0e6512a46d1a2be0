"""Why a move in Skyjo is not legal."""

from engine.cards.known_state import KnownState
from engine.cards.model import NEXT_ROUND, Move, Reason
from engine.games.skyjo.cards import END_ROUND, GRIDS, HELD
from engine.games.skyjo.position import Phase


def explain(known: KnownState, move: Move) -> Reason:
    return Reason(_too_soon_or_late(known, move) or _wrong_step(known, move))


def _too_soon_or_late(known: KnownState, move: Move) -> str | None:
    phase = known.status.phase
    if phase == Phase.OVER:
        return "game_over"
    if move == END_ROUND:
        return "already_saved" if phase == Phase.SAVED else "cards_still_down"
    if move == NEXT_ROUND:
        return "not_saved"
    if phase in (Phase.SCORING, Phase.SAVED):
        return "round_over"
    if known.seat not in known.status.acting:
        return "opened_already" if phase == Phase.OPENING else "not_your_turn"
    return None


def _wrong_step(known: KnownState, move: Move) -> str:
    seat, cell = known.seat, move.target
    holding = known.count(HELD[seat]) > 0
    if cell is not None and cell not in GRIDS[seat]:
        return "not_your_grid"
    if known.status.phase == Phase.OPENING:
        return "already_up" if move.verb == "turn_up" else "open_first"
    if move.verb in ("draw", "take") and holding:
        return "holding"
    if move.verb not in ("draw", "take") and not holding:
        return "draw_first"
    if cell is None:
        return "nothing_to_draw" if move.verb == "draw" else "nothing_to_take"
    if move.verb == "flip" and known.status.facts["taken"]:
        return "must_place"
    if not known.count(cell):
        return "column_gone"
    if move.verb == "flip":
        return "already_up"
    return "holding" if holding else "nothing_to_take"
