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
        (17, 18, 22, 25, 30, 36),
        (29, 39, 59, 73, 70, 161),
        (52, 92, 100, 168, 389, 1200),
        (91, 139, 246, 461, 792, 1200),
    ),
    ("short reach", False): (
        (17, 18, 18, 20, 21, 20),
        (29, 39, 42, 50, 52, 64),
        (52, 92, 108, 136, 131, 234),
        (91, 139, 173, 195, 261, 316),
    ),
    ("classic", False): (
        (20, 18, 15, 19, 18, 18),
        (33, 31, 36, 39, 47, 50),
        (54, 72, 87, 103, 141, 140),
        (74, 110, 149, 193, 215, 241),
    ),
    ("skippy", True): (
        (18, 22, 30, 38, 43),
        (33, 45, 58, 78, 103),
        (61, 91, 118, 185, 313),
        (99, 158, 230, 344, 503),
    ),
    ("short reach", True): (
        (18, 20, 25, 25, 26),
        (33, 36, 50, 62, 63),
        (61, 94, 92, 116, 134),
        (99, 146, 146, 187, 208),
    ),
    ("classic", True): (
        (19, 18, 19, 19, 22),
        (31, 31, 38, 38, 50),
        (62, 68, 78, 104, 103),
        (85, 108, 128, 158, 168),
    ),
}


def likely_minutes(rules: Rules, seats: int) -> float:
    rows = _TURNS[variant(rules), in_pairs(rules)]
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
