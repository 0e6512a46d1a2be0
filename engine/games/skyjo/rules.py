"""Skyjo's turns: the legal moves, and what each move brings about."""

from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from engine.cards.model import (
    NEXT_ROUND,
    Card,
    Event,
    Face,
    Move,
    Moved,
    Note,
    Seat,
    Shuffled,
    Spot,
)
from engine.cards.shuffle import shuffled
from engine.cards.tuples import with_item
from engine.games.skyjo import rounds
from engine.games.skyjo.cards import (
    DISCARD_PILE,
    DRAW,
    DRAW_PILE,
    END_ROUND,
    GRIDS,
    HELD,
    TAKE,
    flip,
    place,
    take_to,
    turn_up,
)
from engine.games.skyjo.grids import clear_columns, turn_cell_up
from engine.games.skyjo.position import Cell, Held, Phase, Position, acting, face_down, with_grid

_LEGENDS = {Phase.SCORING: (END_ROUND,), Phase.SAVED: (NEXT_ROUND,)}

# These moves are indexed by seat, and then by cell.
_TURN_UPS, _PLACES, _FLIPS, _TAKES = (
    [tuple(map(move, grid)) for grid in GRIDS] for move in (turn_up, place, flip, take_to)
)


def legal(position: Position, seat: Seat) -> Sequence[Move]:
    if seat not in acting(position):
        return _LEGENDS.get(position.phase, ())
    grid = position.grids[seat]
    if position.phase is Phase.OPENING:
        return [_TURN_UPS[seat][index] for index in face_down(grid)]
    if position.held is not None:
        hidden = face_down(grid) if position.held.drawn else ()
        return [*compress(_PLACES[seat], grid), *map(_FLIPS[seat].__getitem__, hidden)]
    draws = [DRAW] if position.draw or len(position.discard) > 1 else []
    return [*draws, TAKE, *compress(_TAKES[seat], grid)] if position.discard else draws


def apply(position: Position, seat: Seat, move: Move) -> tuple[Position, list[Event]]:
    events: list[Event] = []
    match move.verb, move.target:
        case "turn_up", Spot() as cell:
            position = turn_cell_up(position, seat, cell.index, events)
            if not acting(position):
                position = rounds.begin_play(position, events)
        case "draw", _:
            position = _draw(position, events)
        case "take", None:
            events.append(Moved(DISCARD_PILE, HELD[seat], position.discard[-1:], Face.UP))
            position = _take(position)
        case "take", Spot() as cell:
            position = _end_turn(_place(_take(position), DISCARD_PILE, cell, events), events)
        case "place", Spot() as cell:
            position = _end_turn(_place(position, HELD[seat], cell, events), events)
        case "flip", Spot() as cell:
            card, position = _release_held(position)
            position = _discard(position, HELD[seat], card, events)
            position = _end_turn(turn_cell_up(position, seat, cell.index, events), events)
        case "end_round", _:
            position = rounds.end_round(position, events)
        case _:
            position = rounds.next_round(position, events)
    return position, events


def _draw(position: Position, events: list[Event]) -> Position:
    if not position.draw:
        occasion = f"round {position.round}, turn {position.turns}"
        draw = shuffled(position.discard[:-1], position.seed, occasion)
        events += Note("reshuffled"), Shuffled(DRAW_PILE, len(draw), DISCARD_PILE)
        position = replace(position, draw=draw, discard=position.discard[-1:])
    events.append(Moved(DRAW_PILE, HELD[position.turn], position.draw[-1:], Face.HELD))
    return replace(position, draw=position.draw[:-1], held=Held(position.draw[-1], drawn=True))


def _take(position: Position) -> Position:
    held = Held(position.discard[-1], drawn=False)
    return replace(position, discard=position.discard[:-1], held=held)


def _place(position: Position, source: Spot, cell: Spot, events: list[Event]) -> Position:
    """The new card slides under the old one, which is turned up and then discarded."""
    seat, (card, position) = position.turn, _release_held(position)
    events.append(Moved(source, cell, (card,), Face.UP, under=True))
    position = turn_cell_up(position, seat, cell.index, events)
    old = position.grids[seat][cell.index]
    assert old is not None
    grid = with_item(position.grids[seat], cell.index, Cell(card, True))
    return _discard(with_grid(position, seat, grid), cell, old.card, events)


def _release_held(position: Position) -> tuple[Card, Position]:
    assert position.held is not None
    return position.held.card, replace(position, held=None)


def _discard(position: Position, source: Spot, card: Card, events: list[Event]) -> Position:
    events.append(Moved(source, DISCARD_PILE, (card,), Face.UP))
    return replace(position, discard=(*position.discard, card))


def _end_turn(position: Position, events: list[Event]) -> Position:
    seat, seats = position.turn, len(position.grids)
    position = clear_columns(position, seat, events)
    if position.closer is None and not face_down(position.grids[seat]):
        events.append(Note("closed", seat))
        position = replace(position, closer=seat)
    turn = (seat + 1) % seats
    # Only a scenario can hold a player who has no cards and is still owed a turn.
    while turn != position.closer and not any(position.grids[turn]):
        turn = (turn + 1) % seats
    position = replace(position, turn=turn, turns=position.turns + 1)
    return rounds.reveal(position, turn, events) if turn == position.closer else position
