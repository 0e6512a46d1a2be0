"""`tableside history`: this machine's finished games, and who won most."""

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import starmap

from rich.cells import cell_len

from engine.cli.output import print_json
from engine.games import GAMES
from engine.presentation.history_tables import (
    Notation,
    TextTable,
    career_table,
    game_table,
    head_to_head_table,
    match_table,
)
from engine.store.history import History, Selection
from engine.store.paths import home
from engine.store.results import Played


def run(flags: Namespace) -> int:
    with closing(History(home())) as history:
        played = history.played(Selection(flags.since, None, flags.game, flags.among_people))
    if flags.json:
        print_json({"games": list(map(_as_json, played)), "players": _players(played)})
    elif played:
        _print_tables(played)
    else:
        print("No finished games were found.")
    return 0


def _as_json(game: Played) -> dict[str, object]:
    return {
        "title": game.entry.title,
        "game": game.entry.game,
        "ended": game.entry.ended,
        "players": [result.name for result in game.results],
        "winners": [result.name for result in game.results if result.won],
    }


def _players(played: Sequence[Played]) -> list[dict[str, object]]:
    """By name alone, since the games' lists do not say who is a bot either."""
    results = [result for game in played for result in game.results]
    games, wins = Counter(r.name for r in results), Counter(r.name for r in results if r.won)
    ranked = sorted(games, key=lambda name: (-wins[name], games[name], name))
    return [{"name": name, "games": games[name], "wins": wins[name]} for name in ranked]


def _print_tables(played: Sequence[Played]) -> None:
    """The ranking comes last, where a terminal stops scrolling."""
    notation = Notation(_date, lambda number: f"{number:.1f}", str)
    tables = (
        game_table(len(played), played.__getitem__, notation),
        match_table(played, GAMES, notation),
        head_to_head_table(played, GAMES),
        career_table(played, GAMES, notation),
    )
    print("\n\n".join(_as_text(table) for table in tables if table.size))


def _as_text(table: TextTable) -> str:
    """Laid out by hand, since rich takes many seconds over thousands of rows."""
    rows = [table.headings, *map(table.row, range(table.size))]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - cell_len(text))
        return gap + text if column >= table.numbers_from else text + gap

    lines = ("  ".join(starmap(padded, enumerate(row))).rstrip() for row in rows)
    return "\n".join((table.title.upper(), *lines))


def _date(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
