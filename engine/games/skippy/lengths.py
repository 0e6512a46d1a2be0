"""How long a game is likely to last, interpolated between measured ones."""

from bisect import bisect_left
from collections.abc import Sequence
from math import log

from engine.cards.options import Rules
from engine.games.skippy.position import in_pairs, stock_size

MINUTES_A_TURN = 0.25

STOCKS = (5, 10, 20, 30)
SEATS = (2, 4, 6, 8, 10, 12)

# The median turns between medium bots, with a row for each of STOCKS and a column for each of
# SEATS. Pairs have no column for two seats. tests/benchmarks/lengths.py prints this table.
_TURNS: dict[tuple[str, bool], tuple[tuple[int, ...], ...]] = {
    ("skippy", False): (
        (22, 15, 13, 32, 9, 53),
        (29, 37, 56, 97, 62, 133),
        (64, 88, 100, 167, 354, 1975),
        (57, 223, 246, 586, 764, 1965),
    ),
    ("short reach", False): (
        (22, 15, 21, 31, 9, 26),
        (29, 37, 43, 31, 51, 85),
        (64, 88, 119, 146, 129, 241),
        (57, 223, 173, 190, 280, 332),
    ),
    ("classic", False): (
        (27, 24, 20, 26, 14, 24),
        (44, 37, 36, 33, 36, 69),
        (46, 92, 93, 122, 162, 129),
        (76, 137, 160, 164, 151, 230),
    ),
}


def likely_minutes(rules: Rules, seats: int) -> float:
    rows = _TURNS.get((variant(rules), in_pairs(rules))) or _TURNS[variant(rules), False]
    by_stock = [_interpolated(seats, SEATS[-len(row) :], row) for row in rows]
    return MINUTES_A_TURN * _interpolated(stock_size(rules), STOCKS, by_stock)


def variant(rules: Rules) -> str:
    """Which cards come into play, and whom a D feeds."""
    if rules["deck"] == "classic":
        return "classic"
    return "skippy" if rules["draw_reach"] is None else "short reach"


def _interpolated(at: int, points: Sequence[int], values: Sequence[float]) -> float:
    """Along a power law through the two nearest points, as lengths grow by factors."""
    upper = bisect_left(points, at, 1, len(points) - 1)
    way = log(at / points[upper - 1]) / log(points[upper] / points[upper - 1])
    return float(values[upper - 1] * (values[upper] / values[upper - 1]) ** way)
