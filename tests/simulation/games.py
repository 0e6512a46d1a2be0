"""The real games with quick bots, so that the time goes on the tables and a seed keeps its game."""

from dataclasses import replace

from engine.games import GAMES as REAL
from tests.benchmarks import skippy_yardsticks, skyjo_yardsticks

_QUICK = {"skippy": skippy_yardsticks.greedy, "skyjo": skyjo_yardsticks.greedy}

GAMES = {name: replace(REAL[name], bots={"medium": bot}) for name, bot in _QUICK.items()}
