"""Scenarios: a position and some moves, read from JSON as people save it, and played."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import msgspec

from engine.cards.game import Game, Games, game_named
from engine.cards.model import Seat
from engine.cards.options import Rules
from engine.decoding import check_json, decode, read_file
from engine.errors import BadInput

FORMAT_VERSION = 1
MOST_BYTES = 256 * 1024

T = TypeVar("T")


class _File(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    position: dict[str, Any]
    options: dict[str, Any] | None = None
    moves: list[str] | None = None
    version: int = FORMAT_VERSION
    about: Any = None
    expect: Any = None


@dataclass(frozen=True)
class Scenario:
    game: Game[Any]
    rules: Rules
    position: Any
    moves: tuple[str, ...] = ()
    seed: int = 0

    @property
    def seats(self) -> int:
        return self.game.describe(self.position).status.seats


def load_scenario(path: Path, games: Games, seed: int) -> Scenario:
    try:
        return read_scenario(decode(read_file(path, MOST_BYTES)), games, seed)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def read_scenario(text: str, games: Games, seed: int) -> Scenario:
    parsed = _parse(text)
    version = _as_whole(parsed.get("version")) if isinstance(parsed, dict) else None
    if isinstance(version, int) and version != FORMAT_VERSION:
        raise BadInput(f"this is format {version}; this Tableside reads format {FORMAT_VERSION}")
    file = shaped(parsed, _File, "scenario")
    game = game_named(file.game, games)
    options = {name: _as_whole(value) for name, value in (file.options or {}).items()}
    rules = game.house_rules.settle(options)
    position = game.notation.read(file.position, rules, seed)
    return Scenario(game, rules, position, tuple(file.moves or ()), seed)


def play_scenario(scenario: Scenario, level: str | None = None, seed: int = 0) -> dict[str, object]:
    """Play up to the first refusal. With a level, add what that bot would do next."""
    game, position = scenario.game, scenario.position
    refused = None
    for number, words in enumerate(scenario.moves, 1):
        status = game.describe(position).status
        seat = next(iter(status.acting), 0)
        move = game.notation.read_move(" ".join(words.lower().split()), seat, status.seats)
        if move is None:
            refused = {"move": number, "reason": f"{words!r} is not a move in {game.name}"}
            break
        if move not in game.legal(position, seat):
            why = game.explain(game.known(position, seat, scenario.rules), move)
            refused = {"move": number, "reason": game.notation.reasons[why.key].format(*why.values)}
            break
        position, _ = game.apply(position, seat, move)
    answer: dict[str, object] = {"position": game.notation.write(position), "refused": refused}
    if level is not None:
        answer["suggestion"] = _suggestion(scenario, position, level, seed)
    return answer


def shaped(parsed: object, shape: type[T], name: str) -> T:
    """Check parsed JSON against a struct. `1.0` and `"1"` both count as a whole number."""
    try:
        return msgspec.convert(parsed, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(f"{name}: {str(error).replace('`$.', '`')}") from error


def read_pile(text: str, read_card: Callable[[str], T | None], where: str) -> tuple[T, ...]:
    cards = []
    for word in text.split():
        card = read_card(word)
        if card is None:
            raise BadInput(f"{where}: {word!r} is not a card")
        cards.append(card)
    return tuple(cards)


def read_seat(number: int, seats: int, where: str) -> Seat:
    if not 1 <= number <= seats:
        raise BadInput(f"{where}: there is no seat {number}; seats are 1 to {seats}")
    return number - 1


def read_word(word: str, meanings: Mapping[str, T], where: str) -> T:
    if word.strip().lower() not in meanings:
        raise BadInput(f"{where}: {word!r} is not {' or '.join(meanings)}")
    return meanings[word.strip().lower()]


def _suggestion(scenario: Scenario, position: object, level: str, seed: int) -> str | None:
    game, bot = scenario.game, scenario.game.bot(level)
    for seat in game.describe(position).status.acting:
        if legal := game.legal(position, seat):
            known = game.known(position, seat, scenario.rules)
            return game.notation.write_move(bot(known, legal, Random(seed)), seat)
    return None


def _as_whole(value: object) -> object:
    """The whole number that `value` spells, or else `value` itself."""
    with suppress(BadInput):
        return shaped(value, int, "number")
    return value


def _parse(text: str) -> object:
    text = text.removeprefix("\ufeff")
    check_json(text.encode(errors="replace"))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"not valid JSON at {place}: {error.msg}") from error
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput("a number has too many digits") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise BadInput(f"the field {key!r} is given twice")
    return dict(pairs)
