"""Skyjo in scenario files."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.cards.game import Notation
from engine.cards.model import Card, Cards, Move, Note, Seat
from engine.cards.options import Rules
from engine.cards.scenario import read_pile, read_seat, read_word, shaped
from engine.errors import BadInput
from engine.games.skyjo import cards
from engine.games.skyjo.cards import COLUMN_CELLS, COLUMNS, GRIDS, ROWS, VALUES
from engine.games.skyjo.position import SEATS, Cell, Grid, Held, Phase, Position, face_down, showing
from engine.games.skyjo.rounds import lowest, scores_of

_CARDS = {str(card): card for card in VALUES}
_PHASES = {phase.value: phase for phase in Phase if phase is not Phase.OPENING}
_DRAWN = {"draw": True, "discard": False}
_PLAIN_MOVES = {"draw": cards.DRAW, "take": cards.TAKE, "end round": cards.END_ROUND}
_GRID_MOVES = {"place": cards.place, "flip": cards.flip}
_GRID_MOVE = re.compile(r"(place|flip) ([1-4]) ([1-3])")

_Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class _Player(Struct, forbid_unknown_fields=True):
    grid: Annotated[list[str], Meta(min_length=COLUMNS, max_length=COLUMNS)]
    total: _Score = 0


class _Held(Struct, forbid_unknown_fields=True):
    card: Annotated[int, Meta(ge=VALUES[0], le=VALUES[-1])]
    source: str = field(name="from")


class _Position(Struct, forbid_unknown_fields=True):
    turn: int
    draw: str
    discard: str
    players: Annotated[list[_Player], Meta(min_length=SEATS[0], max_length=SEATS[-1])]
    phase: str = "play"
    held: _Held | None = None
    closer: int | None = None
    count: Any = None
    round_scores: list[_Score] | None = None
    winners: list[int] = []


def read(parsed: object, rules: Rules, seed: int) -> Position:
    written = shaped(parsed, _Position, "position")
    seats, held = len(written.players), written.held
    position = Position(
        rules,
        seed,
        grids=tuple(_read_grid(p.grid, f"player {n}") for n, p in enumerate(written.players, 1)),
        totals=tuple(player.total for player in written.players),
        phase=read_word(written.phase, _PHASES, "phase"),
        turn=read_seat(written.turn, seats, "turn"),
        draw=read_pile(written.draw, _read_card, "draw"),
        discard=read_pile(written.discard, _read_card, "discard"),
        held=Held(held.card, read_word(held.source, _DRAWN, "held")) if held else None,
        closer=None if written.closer is None else read_seat(written.closer, seats, "closer"),
        winners=tuple(read_seat(seat, seats, "winners") for seat in written.winners),
    )
    if position.winners and position.phase is not Phase.OVER:
        raise BadInput('winners: there are none until the phase is "over"')
    if any(position.totals):
        position = replace(position, record=(Note("carried", None, position.totals, True),))
    if position.phase is not Phase.PLAY:
        return _scored(position, written.round_scores)
    if not any(position.grids[position.turn]):
        raise BadInput(f"turn: player {written.turn} has no cards left to play with")
    return position


def write(position: Position) -> object:
    held = position.held
    return {
        "phase": position.phase.value,
        "turn": position.turn + 1,
        "draw": _write_pile(position.draw),
        "discard": _write_pile(position.discard),
        "held": held and {"card": held.card, "from": "draw" if held.drawn else "discard"},
        "closer": None if position.closer is None else position.closer + 1,
        "players": [
            {"grid": _write_grid(grid), "total": total}
            for grid, total in zip(position.grids, position.totals, strict=True)
        ],
        "count": [showing(grid) for grid in position.grids],
        "round_scores": list(position.scores) or None,
        "winners": [seat + 1 for seat in position.winners],
    }


def read_move(words: str, seat: Seat, _seats: int) -> Move | None:
    if match := _GRID_MOVE.fullmatch(words):
        cell = COLUMN_CELLS[int(match[2]) - 1][int(match[3]) - 1]
        return _GRID_MOVES[match[1]](GRIDS[seat][cell])
    return _PLAIN_MOVES.get(words)


def write_move(move: Move, _seat: Seat) -> str:
    if move.target is None:
        return move.verb.replace("_", " ")
    column, row = divmod(move.target.index, ROWS)
    return f"{move.verb} {column + 1} {row + 1}"


def _scored(position: Position, given: list[int] | None) -> Position:
    if position.held or any(map(face_down, position.grids)):
        raise BadInput(f"phase: no card is face down or held once it is {position.phase.value!r}")
    if given is not None and len(given) != len(position.grids):
        raise BadInput(f"round_scores: {len(position.grids)} players need a score each")
    position = replace(position, scores=scores_of(position) if given is None else tuple(given))
    if position.phase is Phase.OVER and not position.winners:
        return replace(position, winners=lowest(position.totals))
    return position


def _read_grid(columns: list[str], who: str) -> Grid:
    grid: Grid = ()
    for number, text in enumerate(columns, 1):
        where = f"{who}'s column {number}"
        column = read_pile(text, _read_cell, where)
        if len(column) not in (0, ROWS):
            raise BadInput(f"{where} has {len(column)} cards; it needs {ROWS}, or none")
        grid += column or (None,) * ROWS
    return grid


def _read_cell(word: str) -> Cell | None:
    card = _read_card(word.removeprefix("?"))
    return None if card is None else Cell(card, up=not word.startswith("?"))


def _read_card(word: str) -> Card | None:
    # Word processors turn a hyphen into a minus sign or a dash.
    return _CARDS.get(word.replace("−", "-").replace("–", "-"))


def _write_grid(grid: Grid) -> list[str]:
    words = [f"{'' if cell.up else '?'}{cell.card}" if cell else "" for cell in grid]
    return [" ".join(words[cell] for cell in column).strip() for column in COLUMN_CELLS]


def _write_pile(pile: Cards) -> str:
    return " ".join(map(str, pile))


NOTATION = Notation(
    read,
    write,
    read_move,
    write_move,
    reasons={
        "game_over": "the game is over",
        "already_saved": "this round has been saved already",
        "cards_still_down": "the round cannot end until every card is face up",
        "not_saved": "the next round is dealt only after End Round",
        "round_over": "the round is over",
        "opened_already": "this player has turned up two cards already",
        "not_your_turn": "it is not this player's turn",
        "not_your_grid": "a card goes only into its player's own grid",
        "already_up": "that card is face up already",
        "open_first": "everyone turns up two cards first",
        "holding": "the card in hand must be placed or discarded first",
        "draw_first": "a card must be drawn or taken first",
        "nothing_to_draw": "there is no card to draw",
        "nothing_to_take": "there is no discard to take",
        "column_gone": "that column has been removed",
        "must_place": "a card taken from the discard pile must be placed",
    },
)
