"""`python -m tests.benchmarks.speed [PART...]` prints the table of docs/speed.md. It needs root."""

import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import network, phones, rules, window
from tests.benchmarks.speed.bench import Bench
from tests.support.lan import ROOT, Lan

_PARTS = (
    *(window.launch, window.memory, window.growth, window.cpu, window.frames, window.stalls),
    *(network.latency, network.listing, rules.long_game, window.history),
    *(phones.phones, phones.returning, window.laps),
)
PARTS = {part.__name__: part for part in _PARTS}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"there is no part {unknown.pop()!r}; use {', '.join(PARTS)}")
for package in ("engine", "qtclient"):
    compileall.compile_dir(ROOT / package, quiet=1)  # as any installed copy is
print("| what | measured | baseline | target | |\n|---|---|---|---|---|")
with TemporaryDirectory() as folder, Lan(Path(folder)) as lan:
    lan.up(13)
    bench = Bench(lan)
    for name in sys.argv[1:] or PARTS:
        for *cells, holds in PARTS[name](bench):
            print(f"| {' | '.join(cells)} | {'holds' if holds else '**missed**'} |", flush=True)
