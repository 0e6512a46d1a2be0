import shutil
from pathlib import Path

import pytest

from tests.support.lan import Lan


@pytest.fixture
def hosts(tmp_path):
    """Two hosts with no way out, for checks that need the real network to install things."""
    with Lan(tmp_path) as network:
        network.up(2)
        yield network
    for left in Path("/run").glob(f"pulse-{tmp_path.name[-20:]}-*"):  # by a Speaker
        shutil.rmtree(left) if left.is_dir() else left.unlink()
