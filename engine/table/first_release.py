"""The house rules and facts of the first release, whose guests do not list what they know.

This describes a released program, so it never changes. A game is recognised by having these rules.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.cards.game import Game
from engine.table.messages import Feature


class _Released(NamedTuple):
    rules: tuple[Feature, ...]
    """With the values that each had besides its default."""
    facts: tuple[str, ...]


_GAMES = (
    _Released(
        (
            Feature("", "stock", (15, 20, 30), ties=((30, "deck", "classic"),)),
            Feature("", "draw_reach", (3,)),
            Feature("", "deck", ("classic",)),
        ),
        (),
    ),
    _Released(
        (
            Feature("", "target", (None,), (1, 1_000_000)),
            Feature("", "doubling", (True,)),
            Feature("", "starter", ("highest",)),
        ),
        ("round", "turns", "count", "totals", "scores", "closer", "last_closer", "taken"),
    ),
)


def first_features(games: Iterable[Game[Any]]) -> tuple[Feature, ...]:
    features = []
    for game in games:
        defaults, released = game.house_rules.settle({}), _as_released(game)
        for rule in released.rules if released else ():
            values = defaults[rule.rule], *rule.values
            features.append(replace(rule, game=game.name, values=values))
    return tuple(features)


def first_facts(game: Game[Any]) -> tuple[str, ...] | None:
    """Code that reads any other fact must manage without it. None for a later game."""
    released = _as_released(game)
    return released.facts if released else None


def _as_released(game: Game[Any]) -> _Released | None:
    names = {option.name for option in game.house_rules.options}
    return next((each for each in _GAMES if all(f.rule in names for f in each.rules)), None)
