"""The figures of the engine alone, in CPU time."""

import time
from random import Random
from statistics import mean, median

import msgspec

from engine.games import GAMES
from engine.table import messages as m
from tests.benchmarks.speed.figures import Row
from tests.support.evening import Evening
from tests.support.games import skippy

_STOCK = "3 7 1 12 5 9 2 11 6 4 " * 10

# Each is ten times as long as usual.
_LONG_TABLES = {
    "skippy": {"scenario": skippy(*[(_STOCK, "1 2 5 8 W")] * 4)},
    "skyjo": {"game": "skyjo"},
}


def long_game(_bench):
    for game, table in _LONG_TABLES.items():
        moves = _play_out(Evening(bots=3, **table), {"target": 1000} if game == "skyjo" else None)
        tenth = len(moves) // 10
        first, last = (_typical(part) for part in (moves[:tenth], moves[-tenth:]))
        flat = all(late <= 1.25 * early for early, late in zip(first, last, strict=True))
        figure, baseline = ("{:.0f} µs, {:.0f} bytes".format(*part) for part in (last, first))
        what = f"last tenth of {len(moves):,} moves of {game}"
        yield Row(what, figure, f"first tenth {baseline}", "flat", flat)


def _typical(moves):
    return 1e6 * median(took for took, _ in moves), mean(size for _, size in moves)


def _play_out(evening, rules):
    """What the table takes over each move, and the size of a seat's update."""
    ada, moves = evening.sit("Ada"), []
    if rules:
        ada.ask(m.Configure(ada.roster.game, rules))
    evening.start(ada)
    while not evening.records:
        seat = next(seat for seat in evening.seats.values() if seat.legal)
        move = seat.bot_move(GAMES, "medium", Random(0)) if seat.in_turn else seat.legal[0]
        began = time.process_time()
        effects = evening.table.receive(seat.id, seat.play(move))
        took = time.process_time() - began
        evening.carry_out(effects)
        moves.append((took, len(msgspec.json.encode(ada.heard[-1]))))
        evening.wait(3)
    return moves
