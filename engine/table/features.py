"""Which games and house rules a program knows, so that no guest is dealt a game it would misread.

A program's features are read off its games, so a new rule or value needs no entry here.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.cards.game import Game, Games
from engine.cards.options import HouseRules, Rules, Value, spelled
from engine.table import messages as m

N = TypeVar("N", bound=m.Notice)


def features_of(games: Games) -> tuple[m.Feature, ...]:
    return tuple(f for game in games.values() for f in _features(game.name, game.house_rules))


def first_features(games: Iterable[Game[Any]]) -> tuple[m.Feature, ...]:
    """Those of a guest who lists none."""
    released = ((game.name, game.first_release) for game in games)
    return tuple(f for name, first in released if first for f in _features(name, first.house_rules))


def knows_game(features: Sequence[m.Feature], game: str) -> bool:
    return any(feature.game == game for feature in features)


def lacking(features: Sequence[m.Feature], game: Game[Any], rules: Rules) -> str:
    """The rules that such a guest would misread, as `--set` spells them. Empty if there are none.

    A guest who does not know the game at all notices that by itself.
    """
    known = {feature.rule: feature for feature in features if feature.game == game.name}
    defaults = game.house_rules.settle({})
    missing = (
        spelled(name, value)
        for name, value in rules.items()
        if not (_allows(known[name], value, rules) if name in known else value == defaults[name])
    )
    return ", ".join(missing) if known else ""


def rules_for(features: Sequence[m.Feature], game: Game[Any], rules: Rules) -> Rules:
    """Without the defaults of rules that such a guest lacks, which it could not host or replay."""
    known = {feature.rule for feature in features if feature.game == game.name}
    if not known or known >= rules.keys():
        return rules
    defaults = game.house_rules.settle({})
    return {name: v for name, v in rules.items() if name in known or v != defaults[name]}


def with_defaults(games: Games, notice: N) -> N:
    """An older host sends no value for a rule that it lacks."""
    if isinstance(notice, m.Roster | m.Begin) and notice.game in games:
        rules = games[notice.game].house_rules.settle({}) | notice.rules
        return replace(notice, rules=rules)
    return notice


def _features(game: str, house_rules: HouseRules) -> Iterator[m.Feature]:
    for option in house_rules.options:
        numbers = (option.numbers[0], option.numbers[-1]) if option.numbers else None
        tied = (tie for tie in house_rules.only_with if tie.option == option.name)
        ties = tuple((tie.value, tie.other, tie.other_value) for tie in tied)
        yield m.Feature(game, option.name, option.choices, numbers, ties)
    if not house_rules.options:
        yield m.Feature(game)


def _allows(feature: m.Feature, value: Value, rules: Rules) -> bool:
    # The types are compared because True == 1.
    listed = any(type(known) is type(value) and known == value for known in feature.values)
    least, most = feature.numbers or (1, 0)
    untied = all(value != own or rules.get(rule) == other for own, rule, other in feature.ties)
    return untied and (listed or (type(value) is int and least <= value <= most))
