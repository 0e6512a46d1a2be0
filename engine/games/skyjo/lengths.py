"""How long a game is likely to last, from measured rounds."""

from math import sqrt
from typing import NamedTuple

from engine.cards.options import Rules
from engine.games.skyjo.position import SEATS, fixed_rounds

MINUTES_A_TURN = 0.15
MINUTES_BETWEEN_ROUNDS = 1.0
"""For the deal, the opening cards and the scores."""


class Round(NamedTuple):
    turns: float
    mean: float
    """Of all players' scores."""
    excess: float
    """How far the highest score lies above the mean."""


# The average round between medium bots for each of SEATS, without doubling and with it.
# tests/benchmarks/lengths.py prints this table.
_ROUNDS = (
    (Round(28, 14.9, 5.4), Round(28, 16.1, 6.6)),
    (Round(41, 16.7, 8.7), Round(41, 17.6, 9.2)),
    (Round(52, 17.1, 10.5), Round(52, 18.2, 10.5)),
    (Round(66, 16.2, 12.4), Round(66, 16.7, 12.1)),
    (Round(81, 16.1, 14.1), Round(81, 16.5, 13.7)),
    (Round(94, 18.4, 14.8), Round(94, 18.8, 14.6)),
    (Round(107, 24.1, 17.7), Round(107, 24.8, 17.3)),
    (Round(114, 18.2, 16.0), Round(114, 18.6, 15.8)),
    (Round(125, 18.0, 17.3), Round(125, 18.2, 17.0)),
    (Round(141, 17.6, 17.2), Round(141, 17.9, 16.9)),
    (Round(149, 18.2, 18.8), Round(149, 18.4, 18.6)),
)


def likely_minutes(rules: Rules, seats: int) -> float:
    usual = _ROUNDS[min(max(seats, SEATS[0]), SEATS[-1]) - SEATS[0]][bool(rules["doubling"])]
    rounds = fixed_rounds(rules) or _rounds_to(rules["target"], usual)
    return rounds * (usual.turns * MINUTES_A_TURN + MINUTES_BETWEEN_ROUNDS)


def _rounds_to(target: object, usual: Round) -> float:
    """After n rounds the highest total is about n * mean + sqrt(n) * excess.

    The round in which it passes the target is played out, which adds half a round on average.
    """
    assert isinstance(target, int)
    root = (sqrt(usual.excess**2 + 4 * usual.mean * target) - usual.excess) / (2 * usual.mean)
    return max(1, root**2 + 0.5)
