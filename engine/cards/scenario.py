"""Scenarios: a position and some moves, read from JSON as people save it, and played."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import msgspec

from engine.cards.game import Game, Games, game_named
from engine.cards.model import Seat
from engine.cards.options import Rules
from engine.decoding import MOST_NESTING, decode, nests_too_deeply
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
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        check_size(len(data))
        return read_scenario(decode(data), games, seed)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(f"a scenario may take at most {MOST_BYTES // 1024} kB")


def read_scenario(text: str, games: Games, seed: int) -> Scenario:
    parsed = _parse(text)
    version = parsed.get("version", FORMAT_VERSION) if isinstance(parsed, dict) else None
    if isinstance(version, int) and version != FORMAT_VERSION:
        raise BadInput(f"this is format {version}; this Tableside reads format {FORMAT_VERSION}")
    file = shaped(parsed, _File, "scenario")
    game = game_named(file.game, games)
    rules = game.house_rules.settle(file.options or {})
    position = game.notation.read(file.position, rules, seed)
    return Scenario(game, rules, position, tuple(file.moves or ()), seed)


def play_scenario(scenario: Scenario, level: str | None = None, seed: int = 0) -> dict[str, object]:
    """Play up to the first refusal. With a level, add what that bot would do next."""
    game, position = scenario.game, scenario.position
    refused = None
    for number, words in enumerate(scenario.moves, 1):
        seat = next(iter(game.describe(position).status.acting), 0)
        move = game.notation.read_move(" ".join(words.lower().split()), seat)
        if move is None:
            refused = {"move": number, "reason": f"{words!r} is not a move in {game.name}"}
            break
        if move not in game.legal(position, seat):
            why = game.explain(game.known(position, seat), move)
            refused = {"move": number, "reason": game.notation.reasons[why.key].format(*why.values)}
            break
        position, _ = game.apply(position, seat, move)
    answer: dict[str, object] = {"position": game.notation.write(position), "refused": refused}
    if level is not None:
        answer["suggestion"] = _suggestion(scenario, position, level, seed)
    return answer


def shaped(parsed: object, shape: type[T], name: str) -> T:
    """Check parsed JSON against a struct, for the games' notations too."""
    try:
        return msgspec.convert(parsed, shape)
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
            return game.notation.write_move(bot(known, legal, Random(seed)))
    return None


def _parse(text: str) -> object:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadInput("it is empty")
    if nests_too_deeply(text.encode(errors="replace")):
        raise BadInput(f"brackets nest more than {MOST_NESTING} deep")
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
