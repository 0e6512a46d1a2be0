"""What once made a reader raise an error that was not its own."""

from pathlib import Path

import pytest

from tests.fuzz.readers import READERS
from tests.fuzz.seeds import SEEDS

FINDINGS = sorted(Path(__file__).with_name("findings").iterdir())


def escapes(reader, data):
    try:
        READERS[reader](data)
    except Exception as error:
        return error


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: path.name)
def test_a_finding_is_read_or_refused(path):
    assert escapes(path.name.partition("-")[0], path.read_bytes()) is None


@pytest.mark.parametrize("reader", READERS)
def test_the_fuzzer_starts_from_sound_input(reader):
    assert {escapes(reader, seed) for seed in SEEDS[reader]()} == {None}
