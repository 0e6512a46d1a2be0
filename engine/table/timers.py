"""One of the table's waits: a countdown, a turn, an interlude, or for a guest who is away."""

from collections.abc import Callable

DEFAULT_PACE = 0.9
"""A bot's pause before each move, in seconds."""


class Timer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.ends: float | None = None
        self._clock = clock

    @property
    def running(self) -> bool:
        return self.ends is not None

    @property
    def due(self) -> bool:
        return self.ends is not None and self.ends <= self._clock()

    @property
    def left(self) -> float | None:
        return None if self.ends is None else round(max(0.0, self.ends - self._clock()), 1)

    def keep(self, seconds: float | None) -> None:
        """Start it unless it is running already. With None, stop it."""
        if seconds is None:
            self.ends = None
        elif self.ends is None:
            self.ends = self._clock() + seconds

    def stop(self) -> None:
        self.ends = None
