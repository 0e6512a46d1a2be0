"""What a table keeps from game to game: each player's wins, the match, and head starts."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.cards.game import Game
from engine.cards.model import Count, Key, Seat
from engine.cards.options import Rules
from engine.table.text import Name

MOST_NAMES = 48
"""Past this, a scoreboard forgets the absent player who has the least."""
HIGHEST_GOAL = 100_000

_LARGEST_COUNT = 1_000_000

MatchKind: TypeAlias = Literal["wins", "games", "points"]
Tally: TypeAlias = Annotated[dict[Name, Count], Meta(max_length=MOST_NAMES)]


class Match(Struct, frozen=True):
    """The first to `goal` wins or points, or the most wins in `goal` games."""

    kind: MatchKind
    goal: Annotated[int, Meta(ge=1, le=HIGHEST_GOAL)]

    def suits(self, game: Game[Any]) -> bool:
        return self.kind != "points" or game.points is not None


class Scoreboard(Struct, frozen=True, omit_defaults=True):
    """Players go by their names, so whoever leaves and comes back keeps what they had."""

    wins: Tally = {}
    """Since the table opened, in any game."""
    match: Match | None = None
    scores: Tally = {}
    """In the match."""
    games: Count = 0
    """How many games of the match have been finished."""
    champions: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    counted: Count | None = None
    """The serial of the last game that was counted."""
    head_starts: Annotated[dict[Key, Tally], Meta(max_length=16)] = {}
    """By game, and then by player."""

    @property
    def match_goes_on(self) -> bool:
        return self.match is not None and not self.champions

    def head_start(self, game: Game[Any], rules: Rules, name: str) -> int:
        given = self.head_starts.get(game.name, {}).get(name, 0)
        return min(given, game.head_start.most(rules)) if game.head_start else 0

    def with_head_start(self, game: str, name: str, amount: int) -> "Scoreboard":
        given = {n: h for n, h in (self.head_starts.get(game, {}) | {name: amount}).items() if h}
        games = self.head_starts | {game: _trimmed(given, [name])}
        return replace(self, head_starts={key: tally for key, tally in games.items() if tally})

    def with_match(self, match: Match | None) -> "Scoreboard":
        """A match that goes on keeps its scores if only its goal changes."""
        if match and self.match and self.match_goes_on and match.kind == self.match.kind:
            return replace(self, match=match)
        return replace(self, match=match, scores={}, games=0, champions=())

    def before_game(self) -> "Scoreboard":
        """The game after a match begins another like it."""
        return self.with_match(self.match) if self.champions else self

    def after_game(
        self,
        game: Game[Any],
        rules: Rules,
        names: Sequence[str],
        winners: Sequence[Seat],
        scores: Sequence[int],
    ) -> "Scoreboard":
        wins = {name: int(seat in winners) for seat, name in enumerate(names)}
        board = replace(self, wins=_added(self.wins, wins))
        if self.match is None or self.champions:
            return board
        sides = [game.side_of(seat, len(names), rules) for seat in range(len(names))]
        gains = dict(wins)
        if self.match.kind == "points" and game.points is not None:
            for seat in winners:
                opposing = [score for other, score in enumerate(scores) if other not in sides[seat]]
                gains[names[seat]] = game.points(opposing)
        totals, games = _added(self.scores, gains), min(self.games + 1, _LARGEST_COUNT)
        best = max(totals.values())
        leaders = [name for name, total in totals.items() if total == best]
        alone = len(leaders) == 1 or any({*leaders} == {names[s] for s in side} for side in sides)
        reached = (games if self.match.kind == "games" else best) >= self.match.goal
        champions = tuple(leaders) if alone and reached else ()
        return replace(board, scores=totals, games=games, champions=champions)


def _added(tally: dict[str, int], gains: dict[str, int]) -> dict[str, int]:
    sums = {n: max(0, min(tally.get(n, 0) + gain, _LARGEST_COUNT)) for n, gain in gains.items()}
    return _trimmed(tally | sums, list(gains))


def _trimmed(tally: dict[str, int], present: Sequence[str]) -> dict[str, int]:
    kept = sorted(tally, key=lambda name: (name not in present, -tally[name]))[:MOST_NAMES]
    return {name: count for name, count in tally.items() if name in kept}
