"""Writes engine/games/skyjo/bots/weights.py: python -m tests.benchmarks.skyjo_tuning

It needs numba, which the project does not: pip install numba. The network starts from nothing
and learns by temporal differences, in games against itself at every table size and under mixed
house rules. Some of its rivals are made hasty or slow. It never meets the yardsticks.
"""

import argparse
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from engine.games.skyjo import SKYJO
from engine.games.skyjo.bots import traits, weights
from engine.games.skyjo.bots.neural_net import NeuralNet
from engine.games.skyjo.bots.outlook import Outlook
from engine.games.skyjo.bots.prospects import HEADS, Prospects
from engine.games.skyjo.cards import VALUES
from tests.benchmarks import skyjo_lookups as lookups
from tests.benchmarks.skyjo_selfplay import LONGEST_ROUND, Samples, play_round, seed_rounds
from tests.benchmarks.skyjo_weighing import FLIPS, Net, Table, survey, weigh
from tests.support.games import steps

UNITS = 48
MOVES_A_BATCH, STEPS_A_BATCH = 8192, 8
FIRST_RATE, LAST_RATE = 2e-3, 2e-5
SEATS = {2: 56, 3: 12, 4: 14, 5: 5, 6: 4, 7: 2, 8: 3, 9: 1, 10: 1, 11: 1, 12: 1}
"""How often each size of table is played."""

WIDTHS = {
    "table": len(traits.table_traits(*[[0, 0]] * 4, 100, False, traits.NOBODY, 0, 0)),
    **dict.fromkeys(("own", "flipped", "following"), lookups.COLUMN_TRAITS.shape[1]),
    "gift": lookups.GIFT_TRAITS.shape[1],
    "face_down": lookups.FACE_DOWN_TRAITS.shape[2],
    "heads": HEADS,
}


def layers(matrix):
    """All weights are one matrix, with a row for each trait and head."""
    return dict(zip(WIDTHS, np.split(matrix, np.cumsum(list(WIDTHS.values()))[:-1]), strict=True))


def net_of(matrix):
    layer = layers(matrix)
    columns = (lookups.COLUMN_TRAITS @ layer[role] for role in ("own", "flipped", "following"))
    gift, face_down = (
        lookups.GIFT_TRAITS @ layer["gift"],
        lookups.FACE_DOWN_TRAITS @ layer["face_down"],
    )
    return Net(layer["table"], *columns, gift, face_down, layer["heads"])


def rounds(chance):
    """The totals, target, doubling and each player's haste, in one game after another."""
    while True:
        [seats] = chance.choices(list(SEATS), list(SEATS.values()))
        [target] = chance.choices([100, traits.SINGLE_ROUND, chance.randint(20, 250)], [6, 3, 1])
        haste = [chance.uniform(-1, 3) * (chance.random() < 0.3) for _ in range(seats)]
        totals = np.zeros(seats, np.int64)
        game = totals, target, chance.random() < 0.6, np.array(haste)
        yield game
        while totals.max() < target:
            yield game


def gradient(matrix, seen, head, swing, chance):
    """Of the cross-entropy, with more weight on the games that are nearly decided."""
    units, heads = np.maximum(seen @ matrix[:-HEADS], 0), matrix[-HEADS:][head]
    said = 0.5 + 0.5 * np.tanh((units * heads).sum(1) * 5 / swing)
    error = ((said - chance) / np.sqrt(said * (1 - said) + 0.01) / len(said))[:, None]
    by_head = np.eye(HEADS, dtype=np.float32)[head].T @ (error * units)
    return np.vstack([seen.T @ (error * heads * (units > 0)), by_head])


def learn(batches, seed):
    chance, games = np.random.default_rng(seed), rounds(Random(seed))
    seed_rounds(seed)
    matrix = chance.normal(0, 0.1, (sum(WIDTHS.values()), UNITS)).astype(np.float32)
    matrix[-HEADS:] = matrix[-1]
    rows = MOVES_A_BATCH + LONGEST_ROUND
    seen = np.zeros((rows, len(matrix) - HEADS), np.float32)
    samples = Samples(seen, np.zeros(rows, np.int64), *np.zeros((2, rows), np.float32))
    momentum, variance = np.zeros_like(matrix), np.full_like(matrix, 1e-4)
    for batch in range(batches):
        net, moves = net_of(matrix), 0
        while moves < MOVES_A_BATCH:
            moves = play_round(net, *next(games), samples, moves)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - batch / batches) ** 2
        for some in np.array_split(chance.permutation(moves), STEPS_A_BATCH):  # AdamW
            slope = gradient(matrix, *(column[some] for column in samples))
            momentum += 0.1 * (slope - momentum)
            variance += 0.002 * (slope * slope - variance)
            matrix -= rate * (momentum / np.sqrt(variance + 1e-12) + 0.005 * matrix)
    return matrix


def check(matrix):
    """The bot must weigh real positions as its compiled copy does."""
    net, network = net_of(matrix), NeuralNet({n: w.tolist() for n, w in layers(matrix).items()})
    for seats in (2, 4, 8):
        rules = SKYJO.house_rules.settle({"doubling": seats != 4})
        for step in islice(steps(SKYJO, seats, seats, rules), 600):
            if step.move and step.move.verb in ("draw", "take"):
                outlook = Outlook(SKYJO.known(step.before, step.seat, rules))
                prospects, table = Prospects(outlook, network), _table(outlook)
                for card, leads in zip(VALUES, weigh(net, table, survey(table)), strict=True):
                    placed = prospects.best_use(card, drawn=False).merit
                    drawn = prospects.best_use(card, drawn=True).merit
                    assert abs(leads[:FLIPS].max() - placed) < 0.01
                    assert abs(leads - drawn).min() < 0.01


def _table(seen):
    return Table(
        np.array([[lookups.NUMBERS[column] for column in grid] for grid in seen.grids]),
        np.array(seen.totals),
        np.array([seen.odds.get(card, 0.0) for card in VALUES]),
        seen.target,
        seen.doubling,
        traits.NOBODY if seen.closer is None else seen.closer,
        seen.laps,
        seen.reshuffled,
    )


def write(matrix, path):
    lines = [f'"""{weights.__doc__}"""', "", "# ruff: noqa: E501", "THOUSANDTHS = {"]
    for name, layer in layers(matrix).items():
        rows = (" ".join(str(round(weight * 1000)) for weight in row) for row in layer.tolist())
        lines += [f'    "{name}": """', *rows, '""",']
    path.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--to", type=Path, default=Path(weights.__file__))
    options = parser.parse_args()
    learnt = learn(options.batches, options.seed)
    check(learnt)
    write(learnt, options.to)
