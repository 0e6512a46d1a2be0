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

LEAST_GAMES, LEAST_TURNS = 7, 1500  # for each entry, so that short games are played more often
SKYJO_ROUNDS = 60
MOST_TURNS = 1200  # five hours; a median does not care how long the longest games are
VARIANTS = ({}, {"draw_reach": 3}, {"deck": "classic"})


def skippy_turns(seats, rules, seed):
    played = steps(SKIPPY, seats, seed, rules)
    turns = (s for s in played if s.before is None or s.before.turn != s.after.turn)
    return sum(1 for _ in islice(turns, MOST_TURNS))


def usual_turns(seats, rules):
    games = []
    while len(games) < LEAST_GAMES or sum(games) < LEAST_TURNS:
        games.append(skippy_turns(seats, rules, seed=len(games)))
    return round(median(games))


def skippy_table():
    for partners, wishes in product((False, True), VARIANTS):
        rules = SKIPPY.house_rules.settle(wishes | {"partners": partners})
        sizes = [seats for seats in SEATS if seats in SKIPPY.seats_under(rules)]
        print(f'    ("{variant(rules)}", {partners}): (')
        for stock in STOCKS:
            row = tuple(usual_turns(seats, rules | {"stock": stock}) for seats in sizes)
            print(f"        {row},", flush=True)
        print("    ),")


def skyjo_round(seats, seed):
    """The position in which a single round is scored."""
    played = steps(SKYJO, seats, seed, {"target": None})
    return next(step.after for step in played if step.after.phase is Phase.SCORING)


def skyjo_table():
    """The medium bot plays alike with and without doubling, so each round is scored both ways."""
    for seats in SKYJO.seats:
        ends = [skyjo_round(seats, seed) for seed in range(SKYJO_ROUNDS)]
        turns, cells = mean(end.turns for end in ends), []
        for doubling in (False, True):
            scores = [scores_of(replace(end, rules={"doubling": doubling})) for end in ends]
            usual = mean(map(mean, scores))
            cells.append(f"Round({turns:.0f}, {usual:.1f}, {mean(map(max, scores)) - usual:.1f})")
        print(f"    ({', '.join(cells)}),", flush=True)


if __name__ == "__main__":
    tables = {"skippy": skippy_table, "skyjo": skyjo_table}
    parser = ArgumentParser(description="Measures games between medium bots.")
    parser.add_argument("game", choices=list(tables))
    tables[parser.parse_args().game]()
