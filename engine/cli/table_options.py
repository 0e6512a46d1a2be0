"""From the table options of `host` and `serve` to a table's setup."""

import json
import secrets
from argparse import Namespace
from collections.abc import Iterable

from engine.cards.scenario import Scenario, load_scenario
from engine.decoding import nests_too_deeply
from engine.errors import BadInput
from engine.games import GAMES
from engine.table.setup import Setup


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
    return Setup(
        title=flags.title or default_title,
        game=game.name,
        rules=scenario.rules if scenario else game.house_rules.settle(wishes_in(flags.set)),
        bots=flags.bots,
        level=flags.level,
        pace=flags.pace,
        start_at=flags.start_at,
        deal_at_once=scenario is not None,
        scenario=scenario,
        games=getattr(flags, "games", None),
        code=flags.code,
        hints=flags.hints,
    )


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
