"""`python -m tests.fuzz READER [SECONDS]` needs atheris. Each new finding is saved as a test."""

import logging
import sys
import traceback
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import atheris

from tests.fuzz.mutation import mutated

with atheris.instrument_imports(include=["engine", "qtclient"]):
    from tests.fuzz.readers import READERS
    from tests.fuzz.seeds import SEEDS

name, seconds = [*sys.argv[1:], "600"][:2]
logging.disable()


def mutate(data, most, seed):
    chance = Random(seed)
    changed = mutated(data, chance) if chance.random() < 0.85 else None
    return changed[:most] if changed else atheris.Mutate(data, most)


def attempt(data):
    """It goes on after a finding, and keeps one input for each place that raises."""
    try:
        READERS[name](data)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        mark = sha256(f"{type(error)} {place.name} {place.line}".encode()).hexdigest()[:8]
        finding = Path(__file__).with_name("findings") / f"{name}-{mark}"
        if not finding.exists() or len(data) < finding.stat().st_size:
            print(f"finding {finding.name}: {error!r} in {place.name}", flush=True)
            finding.parent.mkdir(exist_ok=True)
            finding.write_bytes(data)


corpus = Path(mkdtemp(prefix="fuzz"))
for number, seed in enumerate(SEEDS[name]()):
    (corpus / str(number)).write_bytes(seed)
flags = f"-max_total_time={seconds}", "-max_len=40000", "-timeout=30", "-print_final_stats=1"
atheris.Setup(["fuzz", str(corpus), *flags], attempt, custom_mutator=mutate)
atheris.Fuzz()
