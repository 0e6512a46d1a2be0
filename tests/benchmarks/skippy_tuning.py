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

Written by tests/benchmarks/skippy_tuning.py. DUEL is for two players, CROWD for three or four.
"""
'''


class Step(NamedTuple):
    """A plan that was played: its traits, and its player's lead afterwards."""

    traits: Counter
    lead: float
    ends_turn: bool
    usual: Counter | None
    """The mean traits of the plans that might have been played, if they were noted."""


def lead(position, seat):
    own, stocks = position.side_of(seat), [len(player.stock) for player in position.players]
    left = sum(stocks[owner] for owner in own)
    return STOCK_CARD * ((sum(stocks) - left) / (len(stocks) / len(own) - 1) - left)


def final_lead(position, seat):
    """The losers pay for the prize between them."""
    winners = len(position.winners)
    share = 1 if seat in position.winners else -winners / (len(position.players) - winners)
    return lead(position, seat) + WIN_BONUS * share


def traits_of(choice, outlook):
    traits = Counter()
    for aspect, *facts in aspects(choice.ending, outlook):
        for row, place, amount in aspect(*facts):
            traits[row, place] += amount
    return traits


def explore(evaluator, known, chance):
    """Nearly the best choice, its traits, and no alternatives."""
    outlook = outlook_of(known)
    choice = max(
        evaluator.choices(layout_of(known), outlook),
        key=lambda choice: choice.worth + EXPLORATION * (chance.random() - chance.random()),
    )
    return choice, traits_of(choice, outlook), None


def self_play(evaluator, seats, seed, choose=explore, partners=False):
    """Each player's steps, and the lead that they ended with."""
    chance = Random(seed)
    rules = SKIPPY.house_rules.settle(chance.choice(RULES) | {"partners": partners})
    position, _ = SKIPPY.start(seats, rules, seed)
    steps = [[] for _ in range(seats)]
    for _ in range(MOST_PLANS):
        seat = position.turn
        known = SKIPPY.known(position, seat, rules)
        choice, traits, usual = choose(evaluator, known, chance)
        for play in choice.plan:
            position, events = SKIPPY.apply(position, seat, play.move(known))
            known.apply_events(events)
        if position.winners:
            break
        ends_turn = choice.ending.sequel is Sequel.WAIT
        steps[seat].append(Step(traits, lead(position, seat), ends_turn, usual))
    return [(steps[seat], final_lead(position, seat)) for seat in range(seats)]


class Fit:
    """The normal equations of the least squares, and their solution."""

    def __init__(self, rows=None):
        self.weights = defaultdict(float)
        self.places = defaultdict(count().__next__)
        self.products = defaultdict(lambda: defaultdict(float))
        self.targets = defaultdict(float)
        for row, weights in (rows or {}).items():
            self.weights |= {self.places[row, place]: w for place, w in enumerate(weights)}

    def worth(self, traits):
        return sum(self.weights[self.places[trait]] * amount for trait, amount in traits.items())

    def gains(self, steps, later_lead, trace=LAMBDA, discount=DISCOUNT):
        """Each step from the last to the first, with what it went on to gain."""
        gain = later_worth = 0
        for step in reversed(steps):
            later = trace * gain + (1 - trace) * later_worth
            gain = later_lead - step.lead + later * (discount if step.ends_turn else 1)
            yield step, gain
            later_lead, later_worth = step.lead, self.worth(step.traits)

    def learn(self, traits, gain):
        amounts = [(self.places[trait], amount) for trait, amount in traits.items() if amount]
        for one, amount in amounts:
            self.targets[one] += amount * gain
            products = self.products[one]
            for other, other_amount in amounts:
                products[other] += amount * other_amount

    def solve(self, inertia=0):
        """By Gaussian elimination. Rare traits tend to 0, or with `inertia` stay as they are."""
        places = range(len(self.places))
        rows = [
            [self.products[one][other] + (inertia or RIDGE) * (one == other) for other in places]
            + [self.targets[one] + inertia * self.weights[one]]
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
                    for step, gain in fit.gains(steps, last_lead):
                        fit.learn(step.traits, gain)
            fit.solve()
            print(f"{name}: {games} more games", flush=True)
        text += source(name, fit)
        fit.fade(0)
    Path(weights_module.__file__).write_text(text)


if __name__ == "__main__":
    main()
