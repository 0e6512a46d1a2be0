"""Improves the weights for big tables and pairs: python -m tests.benchmarks.skippy_refining

skippy_tuning.py learns which positions are good, and so also credits traits that merely come with
good cards. This learns which choices are good, by a natural policy gradient: the bot picks at
random among its best plans, and the weights are fitted to how much more than usual the pick gained.
The result replaces engine/games/skippy/bots/refined_weights.py.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import count, cycle, islice
from math import exp
from pathlib import Path

from engine.games.skippy.bots import refined_weights
from engine.games.skippy.bots.evaluation import Evaluator
from engine.games.skippy.bots.layout import layout_of
from engine.games.skippy.bots.outlook import outlook_of
from tests.benchmarks.skippy_tuning import DECAY, FIRST_SEED, Fit, self_play, source, traits_of

SEATS = {"BIG_TABLE": (5, 6, 6, 8, 10, 6, 12, 6), "PAIRS": (4, 4, 4, 6, 4, 4, 8)}

TEMPERATURE = 8  # a plan that is worth this much less is picked e times less often
LAMBDA, DISCOUNT = 0.5, 0.95
INERTIA = 400
SLOW_DECAY = 0.9


def pick(evaluator, known, chance):
    """One of the best choices, its traits, and the mean traits of them all."""
    outlook = outlook_of(known)
    choices = evaluator.choices(layout_of(known), outlook)
    best = max(choice.worth for choice in choices)
    near = [choice for choice in choices if choice.worth > best - 3 * TEMPERATURE]
    odds = [exp((choice.worth - best) / TEMPERATURE) for choice in near]
    traits, usual = [traits_of(choice, outlook) for choice in near], Counter()
    for each, share in zip(traits, odds, strict=True):
        usual.update({trait: amount * share / sum(odds) for trait, amount in each.items()})
    [picked] = chance.choices(range(len(near)), odds)
    return near[picked], traits[picked], usual


def refined(name, batches, games, seeds):
    """The first batch teaches only the critic, which says what gain is usual."""
    actor, critic = (Fit(getattr(refined_weights, name)) for _ in range(2))
    for batch in range(batches):
        evaluator = Evaluator(actor.rows())
        actor.fade(SLOW_DECAY)
        critic.fade(DECAY)
        for seats in islice(cycle(SEATS[name]), games):
            for played in self_play(evaluator, seats, next(seeds), pick, name == "PAIRS"):
                for step, gain in critic.gains(*played, LAMBDA, DISCOUNT):
                    critic.learn(step.traits, gain)
                    unusual = step.traits.copy()
                    unusual.subtract(step.usual)
                    actor.learn(unusual, gain - critic.worth(step.usual))
        critic.solve()
        if batch:
            actor.solve(INERTIA)
        print(f"{name}: {games} more games", flush=True)
    return actor


def main():
    parser = ArgumentParser(description="Goes on from the present weights. It takes hours.")
    parser.add_argument("--batches", type=int, default=9)
    parser.add_argument("--games", type=int, default=3000, help="in a batch")
    flags, seeds = parser.parse_args(), count(2 * FIRST_SEED)
    tables = [source(name, refined(name, flags.batches, flags.games, seeds)) for name in SEATS]
    Path(refined_weights.__file__).write_text(f'"""{refined_weights.__doc__}"""\n{"".join(tables)}')


if __name__ == "__main__":
    main()
