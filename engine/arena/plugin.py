"""A user's own bot: found by `module:Class`, and given the types of api.py."""

import importlib
import reprlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Any

from engine.arena import api
from engine.cards.game import Bot, Game
from engine.cards.known_state import KnownState
from engine.cards.model import Move, Spot
from engine.errors import BadInput

_NOT_THE_USERS = Path(__file__).parent, Path(importlib.__file__).parent


def load_bot_class(name: str, game: Game[Any]) -> Callable[[], Bot]:
    """Imports the class at once. Each call of the result makes one bot, for one game."""
    module, _, class_name = name.partition(":")
    if module.endswith(".py") or not all(map(str.isidentifier, (*module.split("."), class_name))):
        raise BadInput(f"{name!r} is not module:Class; for class Mine in mine.py, use mine:Mine")
    sys.path.insert(0, str(Path.cwd()))
    with _as_bad_input(f"{name} cannot be imported:"):
        kind = getattr(importlib.import_module(module), class_name)
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise BadInput(f"{name} is not a class with a method choose(self, view, moves, chance)")

    def make_bot() -> Bot:
        with _as_bad_input(f"{name} cannot be made:"):
            return partial(_ask, name, kind(), game)

    return make_bot


def _ask(
    name: str,
    bot: api.Bot,
    game: Game[Any],
    known: KnownState,
    legal: Sequence[Move],
    chance: Random,
) -> Move:
    view = _view(game.name, known)
    offered = [_move(move, game.notation.write_move(move, known.seat)) for move in legal]
    with _as_bad_input(f"{name} raised"):
        chosen = bot.choose(view, list(offered), chance)  # a copy, which it may sort or empty
        if chosen in offered:
            return legal[offered.index(chosen)]
    shown = repr(chosen.text) if isinstance(chosen, api.Move) else reprlib.repr(chosen)
    raise BadInput(f"{name} returned {shown}, which is not one of the moves that it was given")


def _view(game: str, known: KnownState) -> api.View:
    status = known.status
    piles = {_spot(spot): tuple(cards) for spot, cards in known.piles.items()}
    rules, facts = dict(known.rules), dict(status.facts)
    return api.View(game, rules, known.seat, status.seats, status.clockwise, facts, piles)


@cache
def _move(move: Move, text: str) -> api.Move:
    source, target = (_spot(spot) if spot else None for spot in (move.source, move.target))
    return api.Move(move.verb, source, target, move.card, text)


@cache
def _spot(spot: Spot) -> api.Spot:
    return api.Spot(spot.zone, spot.seat, spot.index)


@contextmanager
def _as_bad_input(prefix: str) -> Iterator[None]:
    """Whatever the user's code raises becomes one line, which points into that code."""
    try:
        yield
    except (Exception, SystemExit) as error:
        what = f"{type(error).__name__}: {error}".removesuffix(": ")
        raise BadInput(f"{prefix} {what}{_place(error)}") from error


def _place(error: BaseException) -> str:
    for frame in reversed(extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.suffix == ".py" and file.parent not in _NOT_THE_USERS:
            return f" ({file.name}, line {frame.lineno})"
    return ""
