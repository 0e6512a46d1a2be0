"""Prints how strong the bots are: python -m tests.benchmarks.bots --help"""

from argparse import ArgumentParser
from functools import partial
from importlib import import_module

from engine.arena.runner import Contest, Player, player_named
from engine.arena.workers import play_contest
from engine.cli.arena import progress_bar
from engine.games import GAMES

RULES = {"skippy": {"stock": 15}, "skyjo": {"target": 100, "doubling": True}}

ROWS = (
    "hard,greedy",
    "hard,planner",
    "hard,planner,planner,planner",
    "hard,medium",
    "medium,easy",
    "medium,planner",
    "planner,greedy",
)


def arrange(game_name, names, seed):
    game = GAMES[game_name]
    yardsticks = import_module(f"tests.benchmarks.{game_name}_yardsticks")
    fixed = {
        "greedy": Player("greedy", lambda: yardsticks.GREEDY),
        "planner": Player("planner", lambda: yardsticks.PLANNER),
    }
    players = tuple(fixed.get(name) or player_named(name, game) for name in names)
    referee = getattr(yardsticks, "referee", Contest.referee)
    return Contest(game, game.house_rules.settle(RULES[game_name]), players, seed, referee)


def measure(game, row, flags):
    first, *others = names = row.split(",")
    with progress_bar(row, flags.games) as played:
        contest = partial(arrange, game, names, flags.seed)
        tally = play_contest(contest, flags.games, flags.workers, played)[0]
    low, high = tally.interval
    wins = f"{tally.win_rate:.1%} | {low:.1%} to {high:.1%}"
    time = f"{tally.mean_ms:.2f} | {tally.worst_ms:.0f}"
    return f"| {game} | {first} | {', '.join(others)} | {wins} | {time} |"


def main(arguments=None):
    parser = ArgumentParser(description="Measures the first player of each row.")
    parser.add_argument("--game", choices=list(RULES), help="default: each in turn")
    parser.add_argument("--rows", nargs="+", default=ROWS, help=f"default: {' '.join(ROWS)}")
    parser.add_argument("--games", type=int, default=2000, help="a row (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=2027, help="tune on any but %(default)s")
    parser.add_argument("--workers", type=int, help="default: one for each core")
    flags = parser.parse_args(arguments)
    print(f"{flags.games} games a row, seed {flags.seed}\n")
    print("| game | bot | against | wins | 95% interval | mean ms | worst ms |")
    print("|---|---|---|---|---|---|---|")
    for game in [flags.game] if flags.game else RULES:
        for row in flags.rows:
            print(measure(game, row, flags), flush=True)


if __name__ == "__main__":
    main()
