import pytest

import wine
from tests.packaging.windows.pc import INSTALLER, WindowsPc


@pytest.fixture
def clean_pc(hosts):
    with wine.fresh_prefix("wine-clean") as prefix, WindowsPc(hosts, prefix) as pc:
        yield pc


@pytest.fixture(scope="session")
def installed():
    with wine.fresh_prefix("wine-installed") as prefix:
        prefix.run(INSTALLER, "/S")
        yield prefix


@pytest.fixture
def pc(hosts, installed):
    """With Tableside installed, and no settings or games."""
    with WindowsPc(hosts, installed) as pc:
        yield pc
    errors = pc.home / "errors.log"
    assert not errors.exists(), errors.read_text()
