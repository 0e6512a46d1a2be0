"""Prints the table in a game's lengths.py: python -m tests.benchmarks.lengths --help"""

from argparse import ArgumentParser
from itertools import islice, product
from statistics import mean, median

from msgspec.structs import replace

from engine.games.skippy import SKIPPY
from engine.games.skippy.lengths import SEATS, STOCKS, variant
from engine.games.skyjo import SKYJO
from engine.games.skyjo.position import Phase
from engine.games.skyjo.rounds import scores_of
from tests.support.games import steps

MOST_TURNS = 2000  # over eight hours; a median does not care how long the longest games are
VARIANTS = ({}, {"draw_reach": 3}, {"deck": "classic"})


def skippy_turns(seats, rules, seed):
    played = steps(SKIPPY, seats, seed, rules)
    turns = (s for s in played if s.before is None or s.before.turn != s.after.turn)
    return sum(1 for _ in islice(turns, MOST_TURNS))


def skippy_table(games):
    for partners, wishes in product((False, True), VARIANTS):
        rules = SKIPPY.house_rules.settle(wishes | {"partners": partners})
        sizes = [seats for seats in SEATS if seats in SKIPPY.seats_under(rules)]
        print(f'    ("{variant(rules)}", {partners}): (')
        for stock in STOCKS:
            chosen = rules | {"stock": stock}
            row = (median(skippy_turns(n, chosen, seed) for seed in range(games)) for n in sizes)
            print(f"        {tuple(map(round, row))},", flush=True)
        print("    ),")


def skyjo_round(seats, seed):
    """The position in which a single round is scored."""
    played = steps(SKYJO, seats, seed, {"target": None})
    return next(step.after for step in played if step.after.phase is Phase.SCORING)


def skyjo_table(games):
    """The medium bot plays alike with and without doubling, so each round is scored both ways."""
    for seats in SKYJO.seats:
        ends = [skyjo_round(seats, seed) for seed in range(games)]
        turns, cells = mean(end.turns for end in ends), []
        for doubling in (False, True):
            scores = [scores_of(replace(end, rules={"doubling": doubling})) for end in ends]
            usual = mean(map(mean, scores))
            cells.append(f"Round({turns:.0f}, {usual:.1f}, {mean(map(max, scores)) - usual:.1f})")
        print(f"    ({', '.join(cells)}),", flush=True)


if __name__ == "__main__":
    tables = {"skippy": (skippy_table, 21), "skyjo": (skyjo_table, 100)}
    parser = ArgumentParser(description="Measures games between medium bots.")
    parser.add_argument("game", choices=list(tables))
    parser.add_argument("--games", type=int, help="for each entry (default: 21, or 100 rounds)")
    flags = parser.parse_args()
    table, games = tables[flags.game]
    table(flags.games or games)
