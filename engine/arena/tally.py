"""How one player has done: their wins, how sure that figure is, and their time."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    games: int = 0
    wins: Fraction = Fraction(0)
    """Exact, so that the order in which games end cannot change the sum."""
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def count_move(self, seconds: float) -> None:
        self.moves += 1
        self.seconds += seconds
        self.slowest = max(self.slowest, seconds)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.moves += other.moves
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)

    @property
    def win_rate(self) -> float:
        return float(self.wins / self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds for few games and for rates near 0 or 1."""
        rate, z2_per_game = self.win_rate, _Z**2 / self.games
        centre = (rate + z2_per_game / 2) / (1 + z2_per_game)
        margin = sqrt(z2_per_game * rate * (1 - rate) + z2_per_game**2 / 4) / (1 + z2_per_game)
        return max(0.0, centre - margin), min(1.0, centre + margin)

    @property
    def mean_ms(self) -> float:
        return 1000 * self.seconds / max(1, self.moves)

    @property
    def worst_ms(self) -> float:
        return 1000 * self.slowest
