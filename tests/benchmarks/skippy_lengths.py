"""Prints the table in engine/games/skippy/lengths.py: python -m tests.benchmarks.skippy_lengths"""

from statistics import median

from engine.games.skippy import SKIPPY
from tests.support.games import steps

GAMES = 41
MOST_TURNS = 3000  # a median does not care how long the longest games are


def turns(seats, rules, seed):
    taken = 0
    for step in steps(SKIPPY, seats, seed, rules):
        taken += step.before is None or step.before.turn != step.after.turn
        if taken == MOST_TURNS:
            break
    return taken


if __name__ == "__main__":
    for reach in (None, 3):
        for stock in (10, 15, 20):
            rules = {"stock": stock, "draw_reach": reach}
            row = (median(turns(n, rules, seed) for seed in range(GAMES)) for n in range(9, 13))
            print(f"    ({stock}, {reach}): {tuple(row)},", flush=True)
