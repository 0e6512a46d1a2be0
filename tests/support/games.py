"""Positions to test with, and games played without a table."""

import json
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.cards.model import FINISH_EARLY
from engine.cards.scenario import read_scenario
from engine.games import GAMES
from tests.support.topper import TOPPER

ALL_GAMES = {**GAMES, TOPPER.name: TOPPER}
SCENARIOS = Path(__file__).parents[1] / "scenarios"
SAMPLES = Path(__file__).parents[1] / "samples"

NO_PILES = ["", "", "", ""]


class Step(NamedTuple):
    """The deal is a step with no position before it."""

    before: object
    seat: int | None
    move: object
    events: list
    after: object


def steps(game, seats, seed, rules=None, skill=1.0, head_starts=(), finish_at=None):
    """A whole game. This share of the moves are the medium bot's, and the rest are random.

    Finish Early comes after `finish_at` moves, as a step with no seat.
    """
    chance = Random(seed)
    rules = game.house_rules.settle(rules or {})
    position, events = game.deal(seats, rules, seed, head_starts)
    yield Step(None, None, None, events, position)
    for number in count():
        if (status := game.describe(position).status).winners:
            return
        if number == finish_at:
            after, events = game.finish_early(position)
            yield Step(position, None, FINISH_EARLY, events, after)
            position = after
            continue
        seat = chance.choice(status.acting or range(seats))
        legal = game.legal(position, seat)
        assert legal, "nobody can move"
        if legal[0].is_legend or chance.random() >= skill:
            move = chance.choice(legal)
        else:
            move = game.bot("medium")(game.known(position, seat, rules), legal, chance)
            assert move in legal
        after, events = game.apply(position, seat, move)
        yield Step(position, seat, move, events, after)
        position = after


def scenario(game, position, options=None, moves=()):
    file = {"game": game, "position": position, "options": options, "moves": list(moves)}
    return read_scenario(json.dumps(file), GAMES, 0)


def skippy(*players, draw="9 9 9 9 9 9 9 9 9 9", builds=NO_PILES, options=None, moves=()):
    """Each player is a stock, a hand, and then any discard piles."""
    seats = [
        {"stock": stock, "hand": hand, "discards": [*discards, *NO_PILES][:4]}
        for stock, hand, *discards in players
    ]
    position = {"turn": 1, "draw": draw, "builds": [*builds, *NO_PILES][:4], "players": seats}
    return scenario("skippy", position, options, moves)


def skyjo(*grids, options=None, moves=(), totals=None, **position):
    """Each grid is its columns, with | between them."""
    players = [
        {"grid": [*grid.split("|"), *NO_PILES][:4], "total": totals[seat] if totals else 0}
        for seat, grid in enumerate(grids)
    ]
    position = {"turn": 1, "draw": "1 2 3", "discard": "6", "players": players, **position}
    return scenario("skyjo", position, options, moves)
