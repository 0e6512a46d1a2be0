"""Who won most: careers, head-to-head records, matches and wins over time.

Every function takes games as the history lists them, the newest first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import msgspec

from engine.cards.game import Games
from engine.cards.model import Seat
from engine.cards.options import Rules
from engine.errors import BadInput
from engine.store.results import Entry, Played
from engine.table.scoreboard import Match, Scoreboard

Player: TypeAlias = tuple[str, bool]
"""A name, and whether it is a bot's."""

_UNREADABLE = msgspec.DecodeError, BadInput, RecursionError


@dataclass
class Career:
    player: Player
    games: int = 0
    wins: int = 0
    streak: int = 0
    """Wins in a row, up to this player's latest game."""
    best_streak: int = 0
    matches: int = 0
    """How many this player won."""
    total_score: int = 0


class HeadToHead(NamedTuple):
    """Two players' games as opponents. A game counts for the one who won while the other lost."""

    leader: Player
    other: Player
    games: int
    wins: int
    losses: int


class FinishedMatch(NamedTuple):
    last: Entry
    match: Match
    champions: tuple[Player, ...]
    scores: dict[str, int]
    """The highest first."""


def careers(played: Sequence[Played], games: Games) -> list[Career]:
    """People before bots, and then by wins."""
    found: dict[Player, Career] = {}
    for game in reversed(played):
        for result in game.results:
            if (career := found.get(player := (result.name, result.bot))) is None:
                career = found[player] = Career(player)
            career.games += 1
            career.total_score += result.score
            if result.won:
                career.wins += 1
                career.streak += 1
                career.best_streak = max(career.best_streak, career.streak)
            else:
                career.streak = 0
    for match in finished_matches(played, games):
        for champion in match.champions:
            found.setdefault(champion, Career(champion)).matches += 1
    return sorted(found.values(), key=lambda c: (c.player[1], -c.wins, c.games, c.player))


def head_to_head(played: Sequence[Played], games: Games) -> list[HeadToHead]:
    """People's before bots', and then by how often the two met."""
    outcomes = Counter(
        (game.entry.game, game.rules, tuple([(r.name, r.bot, r.won) for r in game.results]))
        for game in played
    )
    rulebook = _Rulebook(games)
    met, beat = Counter[tuple[Player, Player]](), Counter[tuple[Player, Player]]()
    for (name, rules, results), times in outcomes.items():
        players = [result[:2] for result in results]
        for one, other in rulebook.opponents(name, rules, len(results)):
            pair = players[one], players[other]
            met[min(pair), max(pair)] += times
            if results[one][2] != results[other][2]:
                beat[pair if results[one][2] else (pair[1], pair[0])] += times
    records = []
    for (first, second), times in met.items():
        a, b = (first, second) if beat[first, second] >= beat[second, first] else (second, first)
        records.append(HeadToHead(a, b, times, beat[a, b], beat[b, a]))
    return sorted(records, key=lambda r: (r.leader[1] + r.other[1], -r.games, r))


def finished_matches(played: Sequence[Played], games: Games) -> Iterator[FinishedMatch]:
    """A match is known by its last game, whose record has the standings before it."""
    rulebook = _Rulebook(games)
    for entry, results, rules, scoreboard in played:
        if not (scoreboard and results and (game := games.get(entry.game))):
            continue
        try:
            before = msgspec.json.decode(scoreboard, type=Scoreboard)
        except _UNREADABLE:
            continue
        names, scores = [r.name for r in results], [r.score for r in results]
        winners = [seat for seat, result in enumerate(results) if result.won]
        after = before.after_game(game, rulebook.rules(entry.game, rules), names, winners, scores)
        if after.match is not None and after.champions:
            bots = {result.name for result in results if result.bot}
            champions = tuple((name, name in bots) for name in after.champions)
            standings = dict(sorted(after.scores.items(), key=lambda item: -item[1]))
            yield FinishedMatch(entry, after.match, champions, standings)


def win_times(played: Sequence[Played]) -> dict[Player, list[int]]:
    """When each player won, the earliest first."""
    times = defaultdict[Player, list[int]](list)
    for game in reversed(played):
        for result in game.results:
            if result.won:
                times[result.name, result.bot].append(game.entry.ended)
    return times


def most_wins(played: Sequence[Played]) -> tuple[list[Player], int]:
    """Who has them, and how many they are. A bot leads only where no person has won."""
    wins = {player: len(times) for player, times in win_times(played).items()}
    wins = {player: count for player, count in wins.items() if not player[1]} or wins
    most = max(wins.values(), default=0)
    return sorted(player for player, count in wins.items() if count == most), most


class _Rulebook:
    """Games and their stored rules, each read once. Of an unknown game, only its results count."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self.rules = cache(self._read)
        self.opponents = cache(self._opponents)

    def _read(self, name: str, text: str) -> Rules:
        settle = self._games[name].house_rules.settle
        with suppress(*_UNREADABLE):
            return settle(msgspec.json.decode(text, type=dict[str, object]))
        return settle({})

    def _opponents(self, name: str, text: str, seats: int) -> list[tuple[Seat, Seat]]:
        pairs = list(combinations(range(seats), 2))
        if (game := self._games.get(name)) is None:
            return pairs
        return [(a, b) for a, b in pairs if b not in game.side_of(a, seats, self.rules(name, text))]
