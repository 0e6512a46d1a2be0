"""`python -m tests.simulation [GAMES [FIRST_SEED]]` plays many games, and names any that fail."""

import gc
import sys
import traceback
from collections import Counter

from tests.simulation.evening import simulate

games, first = map(int, [*sys.argv[1:], *("10000", "0")[len(sys.argv) - 1 :]])
gc.freeze()
gc.set_threshold(50_000)
tally, failed = Counter(), 0
for seed in range(first, first + games):
    referee = simulate(seed)
    tally += referee.tally
    failed += bool(referee.faults)
    for fault in referee.faults[:1]:
        words = traceback.format_exception(fault) if isinstance(fault, Exception) else [str(fault)]
        print(f"seed {seed}:", *words, flush=True)
print(f"{games} games, {failed} with faults:", dict(sorted(tally.items())))
sys.exit(bool(failed))
