"""`python -m tests.simulation [GAMES [FIRST_SEED]]` plays many games, and names any that fail."""

import gc
import sys
import time
import traceback
from collections import Counter

from tests.simulation.evening import simulate

TOTALS = {
    "move": "moves",
    "faults": "faults",
    "resumes": "resumes",
    "took_over": "changes of host",
    "caught_up": "hosts that caught up with their guests",
    "moved": "hosts that gave way",
    "tied": "hosts that found a tie",
    "saved_again": "recoveries of saving",
    "earlier versions": "earlier versions kept",
}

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
print(f"{games} games from seed {first}, {failed} with faults, {time.process_time():.0f} s of CPU")
for key, words in TOTALS.items():
    print(f"{tally[key]:>12,} {words}")
print("all counts:", dict(sorted(tally.items())))
sys.exit(bool(failed))
