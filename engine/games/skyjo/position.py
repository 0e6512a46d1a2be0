"""A moment in a game of Skyjo, and the house rules that it is played under."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.cards.known_state import KnownState
from engine.cards.model import MOST_SEATS, Card, Cards, Face, Note, Seat
from engine.cards.options import HouseRules, Option, Rules
from engine.cards.tuples import with_item
from engine.cards.visibility import FullState, Pile, Status
from engine.games.skyjo.cards import DISCARD_PILE, DRAW_PILE, GRIDS, HELD, OPENING_CARDS

SEATS = range(2, MOST_SEATS + 1)

LARGEST_HEAD_START = 50

HOUSE_RULES = HouseRules(
    options=(
        Option("target", 100, (None,), range(1, 1_000_001)),
        Option("doubling", False, (False, True)),
        Option("starter", "random", ("random", "highest")),
        Option("rounds", None, (None,), range(1, 21)),
    ),
    presets={
        "basic": {"target": 100, "doubling": False, "starter": "random", "rounds": None},
        "boxed": {"target": 100, "doubling": True, "starter": "highest", "rounds": None},
    },
)


class Phase(StrEnum):
    OPENING = "opening"  # everyone turns up two cards
    PLAY = "play"
    SCORING = "scoring"  # all cards are up, and End Round is live
    SAVED = "saved"  # Start deals the next round
    OVER = "over"


class Cell(NamedTuple):
    card: Card
    up: bool


Grid: TypeAlias = tuple[Cell | None, ...]
"""The cells of a removed column are None."""


class Held(NamedTuple):
    card: Card
    drawn: bool


class Position(Struct, frozen=True):
    rules: Rules
    seed: int
    grids: tuple[Grid, ...]
    totals: tuple[int, ...]
    phase: Phase = Phase.OPENING
    turn: Seat = 0
    draw: Cards = ()
    discard: Cards = ()
    held: Held | None = None
    closer: Seat | None = None
    last_closer: Seat | None = None
    scores: tuple[int, ...] = ()
    """This round's scores, from the scoring phase on."""
    winners: tuple[Seat, ...] = ()
    round: int = 1
    turns: int = 0
    """How many turns have been taken in this round."""
    record: tuple[Note, ...] = ()
    finishing: bool = False


def fixed_rounds(rules: Rules) -> int | None:
    """How many rounds the game has, unless it goes on until a total reaches the target."""
    rounds = rules.get("rounds")
    return rounds if isinstance(rounds, int) else 1 if rules.get("target", 100) is None else None


def with_grid(position: Position, seat: Seat, grid: Grid) -> Position:
    return replace(position, grids=with_item(position.grids, seat, grid))


def showing(grid: Grid) -> int:
    return sum(cell.card for cell in grid if cell and cell.up)


def face_down(grid: Grid) -> list[int]:
    return [index for index, cell in enumerate(grid) if cell and not cell.up]


def acting(position: Position) -> tuple[Seat, ...]:
    if position.phase is Phase.OPENING:
        up = (len(grid) - len(face_down(grid)) for grid in position.grids)
        return tuple(seat for seat, cards in enumerate(up) if cards < OPENING_CARDS)
    return (position.turn,) if position.phase is Phase.PLAY else ()


def total(known: KnownState, seat: Seat) -> int:
    return known.status.facts["totals"][seat]


def describe(position: Position) -> FullState:
    piles = [
        Pile(DRAW_PILE, position.draw, Face.DOWN),
        Pile(DISCARD_PILE, position.discard, Face.UP),
    ]
    for seat, grid in enumerate(position.grids):
        held = position.held if seat == position.turn else None
        face = Face.UP if held and not held.drawn else Face.HELD
        piles.append(Pile(HELD[seat], (held.card,) if held else (), face))
        piles += (
            Pile(spot, (cell.card,) if cell else (), Face.UP if cell and cell.up else Face.DOWN)
            for spot, cell in zip(GRIDS[seat], grid, strict=True)
        )
    facts = {
        "round": (position.round,),
        "turns": (position.turns,),
        "count": tuple(map(showing, position.grids)),
        "totals": position.totals,
        "scores": position.scores,
        "closer": () if position.closer is None else (position.closer,),
        "last_closer": () if position.last_closer is None else (position.last_closer,),
        "taken": (position.held.card,) if position.held and not position.held.drawn else (),
    }
    status = Status(
        seats=len(position.grids),
        acting=acting(position),
        winners=position.winners,
        phase=position.phase.value,
        facts=facts,
        finishing=position.finishing,
    )
    return FullState(piles, status, position.record)
