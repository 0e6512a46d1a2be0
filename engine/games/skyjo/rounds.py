"""A Skyjo round: its deal, its first player, its reveal and its scores."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards.model import Event, Face, Moved, Note, Seat, Shuffled
from engine.cards.options import Rules
from engine.cards.shuffle import one_of, shuffled
from engine.games.skyjo.cards import COLUMNS, DISCARD_PILE, DRAW_PILE, GRIDS, ROWS, cards_for
from engine.games.skyjo.grids import clear_columns, turn_cell_up
from engine.games.skyjo.position import Cell, Phase, Position, face_down, fixed_rounds, showing

_ROW_BY_ROW = [column * ROWS + row for row in range(ROWS) for column in range(COLUMNS)]


def start(
    seats: int, rules: Rules, seed: int, head_starts: Sequence[int] = ()
) -> tuple[Position, list[Event]]:
    totals = tuple(-points for points in head_starts) or (0,) * seats
    record = (Note("carried", None, totals, lasting=True),) if any(totals) else ()
    events: list[Event] = [*record]
    return _deal(Position(rules, seed, ((),) * seats, totals, record=record), events), events


def next_round(position: Position, events: list[Event]) -> Position:
    for seat, grid in enumerate(position.grids):
        lying = [(spot, cell) for spot, cell in zip(GRIDS[seat], grid, strict=True) if cell]
        events += (Moved(spot, DRAW_PILE, (cell.card,), Face.DOWN) for spot, cell in lying)
    events.append(Moved(DISCARD_PILE, DRAW_PILE, position.discard, Face.DOWN))
    kept = position.rules, position.seed, position.grids, position.totals
    fresh = Position(
        *kept, last_closer=position.closer, round=position.round + 1, record=position.record
    )
    return _deal(fresh, events)


def begin_play(position: Position, events: list[Event]) -> Position:
    card, starter = position.draw[-1], _starter(position)
    events += Moved(DRAW_PILE, DISCARD_PILE, (card,), Face.UP), Note("starter", starter)
    return replace(
        position, phase=Phase.PLAY, turn=starter, draw=position.draw[:-1], discard=(card,)
    )


def reveal(position: Position, closer: Seat, events: list[Event]) -> Position:
    seats = len(position.grids)
    for seat in ((closer + step) % seats for step in range(seats)):
        if hidden := face_down(position.grids[seat]):
            events.append(Note("reveal", seat))
            for index in hidden:
                position = turn_cell_up(position, seat, index, events)
        position = clear_columns(position, seat, events)
    position = replace(position, phase=Phase.SCORING, scores=scores_of(position))
    events += _doubling(position, lasting=False)
    events.append(Note("scored", None, position.scores))
    return position


def scores_of(position: Position) -> tuple[int, ...]:
    sums, closer = [showing(grid) for grid in position.grids], position.closer
    if position.rules["doubling"] and closer is not None:
        rivals_best = min(sums[:closer] + sums[closer + 1 :])
        if sums[closer] > 0 and sums[closer] >= rivals_best:
            sums[closer] *= 2
    return tuple(sums)


def end_round(position: Position, events: list[Event]) -> Position:
    notes = (Note("saved", None, position.scores, lasting=True), *_doubling(position, lasting=True))
    events += notes
    totals = tuple(map(sum, zip(position.totals, position.scores, strict=True)))
    position = replace(position, totals=totals, record=position.record + notes)
    return (
        _game_over(position) if _was_last_round(position) else replace(position, phase=Phase.SAVED)
    )


def finish_early(position: Position) -> tuple[Position, list[Event]]:
    position = replace(position, finishing=True)
    if position.phase is Phase.SAVED:
        return _game_over(position), []
    return position, [Note("last_round")]


def lowest(scores: tuple[int, ...]) -> tuple[Seat, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == min(scores))


def _was_last_round(position: Position) -> bool:
    rounds, target = fixed_rounds(position.rules), position.rules["target"]
    if rounds is None and isinstance(target, int):
        return position.finishing or max(position.totals) >= target
    return position.finishing or position.round >= (rounds or 1)


def _game_over(position: Position) -> Position:
    return replace(position, phase=Phase.OVER, winners=lowest(position.totals))


def _doubling(position: Position, *, lasting: bool) -> list[Note]:
    closer = position.closer
    if closer is None or position.scores[closer] == showing(position.grids[closer]):
        return []
    values = showing(position.grids[closer]), position.scores[closer]
    return [Note("doubled_in_saved" if lasting else "doubled", closer, values, lasting)]


def _deal(position: Position, events: list[Event]) -> Position:
    seats = len(position.grids)
    draw = list(shuffled(cards_for(seats), position.seed, f"round {position.round}"))
    events += Note("round", None, (position.round,)), Shuffled(DRAW_PILE, len(draw))
    dealt = {GRIDS[seat][index]: draw.pop() for index in _ROW_BY_ROW for seat in range(seats)}
    events += (Moved(DRAW_PILE, spot, (card,), Face.DOWN) for spot, card in dealt.items())
    grids = tuple(tuple(Cell(dealt[spot], False) for spot in grid) for grid in GRIDS[:seats])
    return replace(position, grids=grids, draw=tuple(draw))


def _starter(position: Position) -> Seat:
    candidates = list(range(len(position.grids)))
    if position.rules["starter"] == "highest":
        if position.last_closer is not None:
            return position.last_closer
        pairs = [showing(grid) for grid in position.grids]
        candidates = [seat for seat in candidates if pairs[seat] == max(pairs)]
    return candidates[one_of(len(candidates), position.seed, f"starter {position.round}")]
