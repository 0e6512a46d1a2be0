"""From the table options of `host` and `serve` to a table's setup."""

import json
import secrets
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

import msgspec

from engine.cards.game import Game
from engine.cards.scenario import Scenario, load_scenario
from engine.decoding import nests_too_deeply
from engine.errors import BadInput
from engine.games import GAMES
from engine.table.scoreboard import HIGHEST_GOAL, Match
from engine.table.setup import Setup
from engine.table.timers import DEFAULT_PACE


def setup_from(flags: Namespace, default_title: str, *, people: int) -> Setup:
    """`people` is how many seats are spoken for besides the bots'."""
    scenario = _scenario(flags) if flags.scenario else None
    game = scenario.game if scenario else GAMES[flags.game or next(iter(GAMES))]
    game.bot(flags.level)
    seats = scenario.seats if scenario else game.seats[-1]
    if flags.bots + people > seats:
        raise BadInput(f"--bots {flags.bots} is too many: there is room for {seats - people}")
    if flags.start_at is not None and not game.seats[0] <= flags.start_at <= seats:
        raise BadInput(f"--start-at must be from {game.seats[0]} to {seats} at this table")
    rules = scenario.rules if scenario else game.house_rules.settle(wishes_in(flags.set))
    if not scenario and flags.start_at not in (None, *game.seats_under(rules)):
        raise BadInput("--start-at must be an even number from 4 for a game with partners")
    return Setup(
        title=flags.title or default_title,
        game=game.name,
        rules=rules,
        bots=flags.bots,
        level=flags.level,
        pace=DEFAULT_PACE if flags.pace is None else flags.pace,
        start_at=flags.start_at,
        deal_at_once=scenario is not None,
        scenario=scenario,
        games=getattr(flags, "games", None),
        code=flags.code,
        hints=flags.hints,
        match=None if flags.match is None else _match(flags.match, game),
    )


def _match(text: str, game: Game[Any]) -> Match:
    kind, _, goal = (part.strip() for part in text.lower().partition(":"))
    try:
        match = msgspec.convert({"kind": kind, "goal": goal}, Match, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        kinds = f"wins:N, games:N or points:N, with N from 1 to {HIGHEST_GOAL}"
        raise BadInput(f"--match needs {kinds}, not {text!r}") from None
    if not match.suits(game):
        raise BadInput(f"{game.name} has no match points; use wins:N or games:N")
    return match


def _scenario(flags: Namespace) -> Scenario:
    scenario = load_scenario(flags.scenario, GAMES, secrets.randbits(128))
    game, position = scenario.game, scenario.position
    if flags.game not in (None, game.name):
        raise BadInput(f"{flags.scenario} is a game of {game.name}, not {flags.game}")
    if flags.set:
        raise BadInput("a scenario brings its own options, so --set cannot go with it")
    if not any(game.legal(position, seat) for seat in range(scenario.seats)):
        raise BadInput(f"{flags.scenario}: nobody has a move in this position")
    return scenario


def wishes_in(settings: Iterable[str]) -> dict[str, object]:
    wishes: dict[str, object] = {}
    for setting in settings:
        option, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set needs OPTION=VALUE, not {setting!r}")
        wishes[option] = _value(value)
    return wishes


def _value(text: str) -> object:
    try:
        return text if nests_too_deeply(text.encode()) else json.loads(text.lower())
    except ValueError:
        return text
