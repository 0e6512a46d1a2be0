"""Learns the hard bot's weights from nothing: python -m tests.benchmarks.skippy_tuning

It plays only itself, and never meets a yardstick. After each batch of games the weights are
fitted, by least squares, to what each plan went on to gain: TD(lambda), counted in stock cards
gained on the other players. The result replaces engine/games/skippy/bots/weights.py.
"""

from collections import Counter, defaultdict
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.games.skippy import SKIPPY
from engine.games.skippy.bots import weights as weights_module
from engine.games.skippy.bots.evaluation import STOCK_CARD, Evaluator
from engine.games.skippy.bots.layout import layout_of
from engine.games.skippy.bots.outlook import outlook_of
from engine.games.skippy.bots.plans import Sequel
from engine.games.skippy.bots.traits import aspects

FIRST_SEED = 7_000_000  # far from any seed that is used for measuring
BATCHES = {
    "DUEL": (20, 20, 40, 80, 160, 300, 500, 700, 900),
    "CROWD": (80, 160, 320, 480),
}
SEATS = {"DUEL": (2,), "CROWD": (3, 4, 3, 4, 4, 5, 6, 9)}
RULES = ({"stock": 10}, {"stock": 15}, {"stock": 15, "draw_reach": 3}, {"deck": "classic"})
MOST_PLANS = 600  # an untaught bot may never finish

WIN_BONUS = 3 * STOCK_CARD  # for the win, so that the last stock cards count for more
DISCOUNT = 0.9  # for each round of the table
LAMBDA = 0.4
DECAY = 0.7  # how much the earlier batches still count after each new one
RIDGE = 30  # draws the weights of rare traits towards 0
EXPLORATION = 0.2 * STOCK_CARD  # now and then it plays a worse plan, to learn what that costs

HEADER = '''"""How much each of traits.py's traits counts, in hundredths of a stock card.

Written by tests/benchmarks/skippy_tuning.py. DUEL is for two players, and CROWD for more.
"""
'''


class Step(NamedTuple):
    """A plan that was played: its traits, and its player's lead afterwards."""

    traits: Counter
    lead: float
    ends_turn: bool


def lead(position, seat):
    stocks = [len(player.stock) for player in position.players]
    own = stocks.pop(seat)
    return STOCK_CARD * (sum(stocks) / len(stocks) - own)


def final_lead(position, seat):
    """The losers pay for the prize between them."""
    share = 1 if seat in position.winners else -len(position.winners) / (len(position.players) - 1)
    return lead(position, seat) + WIN_BONUS * share


def explore(evaluator, known, chance):
    """Nearly the best plan, its ending, and the traits of that."""
    outlook = outlook_of(known)
    choice = max(
        evaluator.choices(layout_of(known), outlook),
        key=lambda choice: choice.worth + EXPLORATION * (chance.random() - chance.random()),
    )
    traits = Counter()
    for aspect, *facts in aspects(choice.ending, outlook):
        for row, place, amount in aspect(*facts):
            traits[row, place] += amount
    return choice.plan, choice.ending, traits


def self_play(evaluator, seats, seed):
    """Each player's steps, and the lead that they ended with."""
    chance = Random(seed)
    rules = SKIPPY.house_rules.settle(chance.choice(RULES))
    position, _ = SKIPPY.start(seats, rules, seed)
    steps = [[] for _ in range(seats)]
    for _ in range(MOST_PLANS):
        seat = position.turn
        known = SKIPPY.known(position, seat, rules)
        plan, ending, traits = explore(evaluator, known, chance)
        for play in plan:
            position, events = SKIPPY.apply(position, seat, play.move(known))
            known.apply_events(events)
        if position.winners:
            break
        steps[seat].append(Step(traits, lead(position, seat), ending.sequel is Sequel.WAIT))
    return [(steps[seat], final_lead(position, seat)) for seat in range(seats)]


class Fit:
    """The normal equations of the least squares, and their solution."""

    def __init__(self):
        self.weights = defaultdict(float)
        self.places = defaultdict(count().__next__)
        self.products = defaultdict(lambda: defaultdict(float))
        self.targets = defaultdict(float)

    def learn(self, steps, later_lead):
        gain = later_worth = 0
        for step in reversed(steps):
            later = LAMBDA * gain + (1 - LAMBDA) * later_worth
            gain = later_lead - step.lead + later * (DISCOUNT if step.ends_turn else 1)
            traits = [(self.places[trait], amount) for trait, amount in step.traits.items()]
            for one, amount in traits:
                self.targets[one] += amount * gain
                products = self.products[one]
                for other, other_amount in traits:
                    products[other] += amount * other_amount
            later_lead = step.lead
            later_worth = sum(self.weights[one] * amount for one, amount in traits)

    def solve(self):
        """By Gaussian elimination. RIDGE keeps every pivot above 0."""
        places = range(len(self.places))
        rows = [
            [self.products[one][other] + RIDGE * (one == other) for other in places]
            + [self.targets[one]]
            for one in places
        ]
        for one, pivot in enumerate(rows):
            for row in rows[one + 1 :]:
                ratio = row[one] / pivot[one]
                row[one:] = [a - ratio * b for a, b in zip(row[one:], pivot[one:], strict=True)]
        for one in reversed(places):
            known = sum(rows[one][other] * self.weights[other] for other in places[one + 1 :])
            self.weights[one] = (rows[one][-1] - known) / rows[one][one]

    def fade(self, decay):
        for sums in (self.targets, *self.products.values()):
            for key in sums:
                sums[key] *= decay

    def rows(self):
        rows = defaultdict(list)
        for (row, place), one in sorted(self.places.items()):
            rows[row] += [0] * (place - len(rows[row])) + [round(self.weights[one])]
        return rows


def source(name, fit):
    rows = "".join(f'    "{row}": {tuple(weights)},\n' for row, weights in fit.rows().items())
    return f"\n{name}: dict[str, tuple[int, ...]] = {{\n{rows}}}\n"


def main():
    """The crowd's weights start from the duel's."""
    fit, seeds, text = Fit(), count(FIRST_SEED), HEADER
    for name, batches in BATCHES.items():
        for games in batches:
            evaluator = Evaluator(fit.rows())
            fit.fade(DECAY)
            for game in range(games):
                seats = SEATS[name][game % len(SEATS[name])]
                for steps, last_lead in self_play(evaluator, seats, next(seeds)):
                    fit.learn(steps, last_lead)
            fit.solve()
            print(f"{name}: {games} more games", flush=True)
        text += source(name, fit)
        fit.fade(0)
    Path(weights_module.__file__).write_text(text)


if __name__ == "__main__":
    main()
