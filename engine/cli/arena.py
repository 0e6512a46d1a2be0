"""`tableside arena`: bots play each other, and their wins are counted."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from engine.arena.runner import Contest, player_named
from engine.arena.tally import Tally
from engine.arena.workers import play_contest
from engine.cards.options import Rules
from engine.cli.output import print_json
from engine.cli.table_options import wishes_in
from engine.errors import BadInput
from engine.games import GAMES


def run(flags: Namespace) -> int:
    game = GAMES[flags.game]
    rules = game.house_rules.settle(wishes_in(flags.set))
    names = [name if ":" in name else name.lower() for name in flags.players]
    if len(names) not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise BadInput(f"--players needs {least} to {most} names, with commas between them")
    if len(names) not in game.seats_under(rules):
        least = game.seats_under(rules)[0]
        raise BadInput(
            f"partners need an even number of --players, from {least}, not {len(names)};"
            " the first half are paired with the second, as in hard,medium,hard,medium"
        )
    for name in names:
        if ":" not in name and name not in game.bots:
            raise BadInput(f"there is no {name!r} bot; use {', '.join(game.bots)} or module:Class")
    seed = secrets.randbelow(1_000_000) if flags.seed is None else flags.seed

    with progress_bar(game.name, flags.games) as played:
        make_contest = partial(_make_contest, game.name, rules, names, seed)
        tallies = play_contest(make_contest, flags.games, flags.workers, played)

    if flags.json:
        contest = {"game": game.name, "options": rules, "games": flags.games, "seed": seed}
        print_json(contest | {"players": list(map(_as_json, names, tallies))})
    else:
        print(f"{game.name}, seed {seed}, games: {flags.games:,}")
        Console().print(_as_table(names, tallies))
        if game.in_pairs(rules):
            print("Partners sit opposite, and each is credited with the pair's wins.")
    return 0


@contextmanager
def progress_bar(title: str, games: int) -> Iterator[Callable[[], None]]:
    """Gives what to call after each game. Only a terminal is shown anything."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        yield partial(progress.advance, progress.add_task(title, total=games))


def _make_contest(game_name: str, rules: Rules, names: Sequence[str], seed: int) -> Contest:
    game = GAMES[game_name]
    return Contest(game, rules, tuple(player_named(name, game) for name in names), seed)


def _as_json(name: str, tally: Tally) -> dict[str, object]:
    return {
        "name": name,
        "wins": round(float(tally.wins), 4),
        "win_rate": round(tally.win_rate, 4),
        "interval": [round(bound, 4) for bound in tally.interval],
        "moves": tally.moves,
        "mean_ms": round(tally.mean_ms, 3),
        "worst_ms": round(tally.worst_ms, 3),
    }


def _as_table(names: Sequence[str], tallies: Sequence[Tally]) -> Table:
    grid = Table(box=None, pad_edge=False)
    grid.add_column("player", overflow="fold")
    for heading in ("wins", "win rate", "95% interval", "mean ms", "worst ms"):
        grid.add_column(heading, justify="right", no_wrap=True)
    for name, tally in zip(names, tallies, strict=True):
        low, high = tally.interval
        wins = f"{float(tally.wins):.1f}".removesuffix(".0")
        rates = f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}"
        grid.add_row(Text(name), wins, *rates, f"{tally.mean_ms:.2f}", f"{tally.worst_ms:.1f}")
    return grid
