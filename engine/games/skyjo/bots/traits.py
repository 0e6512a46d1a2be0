"""The numbers by which the hard bot's network knows a position. Most lie between -1 and 1.

Self-play calls these very functions. Numba compiles `table_traits` and what it calls, so those
keep to plain arithmetic. A change here needs new weights: see tests/benchmarks/skyjo_tuning.py.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import exp, log, sqrt

from engine.cards.model import Card
from engine.games.skyjo.bots.columns import Column, is_complete, pair_in, worth
from engine.games.skyjo.cards import ROWS, VALUES

TYPICAL_CARD = 5
MOST_OUTS = 10
SINGLE_ROUND = -1000
"""A target that everyone has reached already."""
NOBODY = -1
PRIDE, FINAL_SWING = 0.1, 25
"""A finished game counts a little by its margin too, so that a decided one is still played well."""

_LANDMARKS = (-2, 0, 3, 6, 9, 12)
_FARTHEST = 50
"""A bot that is further ahead or behind than this plays on as if the game were still open."""


def column_traits(column: Column, outs: int, upstream: bool) -> list[float]:
    """`outs` in 60 unseen cards would complete it; `upstream`, the player before shows one."""
    pair, gone = pair_in(column), is_complete(column)
    loose = [] if gone else [card for card in column if card != pair]
    traits = [worth(column, TYPICAL_CARD) / 10, gone, not column]
    for shown in (1, 2, 3):
        traits += _spread(loose if len(column) == shown and pair is None else [])
    traits += _spread([] if pair is None else loose)
    for shown in (2, 3):
        if pair is not None and len(column) == shown:
            plenty = outs / 4 - 1
            traits += [*_spread([pair]), plenty, plenty * pair / 10, upstream, upstream * pair / 10]
        else:
            traits += [*_spread([]), 0, 0, 0, 0]
    return traits


def face_down_traits(count: int, tenths: int) -> list[float]:
    """One's own face-down cards, each worth so many tenths of a point."""
    surplus = count * (tenths / 10 - TYPICAL_CARD)
    return [count / 5, surplus / 10, *(count == few for few in range(7))]


def gift_traits(card: Card, highest: Card, clears: int, pairs: bool) -> list[float]:
    """What a discard does for the next player: it replaces, clears so many points, or pairs."""
    saves = max(highest - card, 0)
    column = [clears > 0, clears / 20, max(clears - saves, 0) / 20]
    return [*_spread([card]), saves / 10, *column, pairs, pairs * card / 10]


def highest_in(grid: Iterable[Column]) -> Card:
    """The card that its player would most like to be rid of, face-down ones included."""
    lying = [column for column in grid if not is_complete(column)]
    unknown = [TYPICAL_CARD for column in lying if len(column) < ROWS]
    return max([*unknown, *(column[-1] for column in lying if column)], default=VALUES[0])


def swing(to_target: float) -> float:
    """The lead that multiplies the odds of winning by e, this far below the target."""
    return 10 * sqrt(0.6 + min(max(to_target, 0), 150) / 25)


def gaps_in(totals: Sequence[int]) -> list[int]:
    """How far each player is behind the first."""
    return [min(max(total - totals[0], -_FARTHEST), _FARTHEST) for total in totals]


def table_traits(
    sums: Sequence[float],
    face_down: Sequence[int],
    highest: Sequence[int],
    totals: Sequence[int],
    target: int,
    doubling: bool,
    closer: int,
    laps: float,
    draw_mean: float,
) -> list[float]:
    """The rivals, the score sheet and the rules. Players are counted as in an Outlook."""
    seats = len(sums)
    rivals = range(1, seats)
    luck = swing(target - max(totals))
    gaps = gaps_in(totals)
    ends = [gaps[rival] + sums[rival] for rival in rivals]
    field = -luck * log(sum([exp(-end / luck) for end in ends]))
    overshoot = max([totals[rival] + sums[rival] for rival in rivals]) - target
    by_haste = sorted([(face_down[rival], rival) for rival in rivals])
    fewest, hastiest = by_haste[0]
    return [
        1.0,
        # The game
        field / 30 - 1,
        min(ends) / 30 - 1,
        ends[0] / 30 - 1,
        ends[hastiest - 1] / 30 - 1,
        min(gaps[1:]) / 30,
        min(max(overshoot, -60), 30) / 30,
        min(max(overshoot, -10), 10) / 10,
        min(max(target - totals[0], 0), 60) / 30 - 1,
        10 / luck,
        # The round
        min(sums[1:]) / 20 - 1,
        min([sums[rival] - highest[rival] / 2 for rival in rivals]) / 20 - 1,
        sum(sums[1:]) / (seats - 1) / 20 - 1,
        sums[hastiest] / 20 - 1,
        highest[1] / 10,
        draw_mean / 2 - 2.5,
        # How long it will last
        fewest / 5,
        1.0 if fewest == 1 else 0.0,
        1.0 if fewest == 2 else 0.0,
        1.0 if fewest == 3 else 0.0,
        by_haste[min(1, seats - 2)][0] / 5,
        sum(face_down[1:]) / (seats - 1) / 5,
        min(max(laps - 20, 0), 30) / 20,
        0.0 if closer == NOBODY else (closer - 1) / (seats - 1),
        # The table
        1 / (seats - 1),
        seats / 12,
        1.0 if doubling else 0.0,
    ]


def _spread(cards: Iterable[Card]) -> list[float]:
    """Each card is shared between the landmarks around it, so that like cards count alike."""
    shares = [0.0] * len(_LANDMARKS)
    for card in cards:
        for below, (low, high) in enumerate(pairwise(_LANDMARKS)):
            if card <= high:
                shares[below] += (high - card) / (high - low)
                shares[below + 1] += (card - low) / (high - low)
                break
    return shares
