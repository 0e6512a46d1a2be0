import os
import secrets
import shlex
import shutil
import sys
from random import Random

import ifaddr
import pytest
from hypothesis import settings

import bootstrap
from engine.net.tasks import new_loop
from tests.support.lan import Lan

MOST_WORKERS = 8
PLATFORM = os.environ.get("TEST_QT_PLATFORM", "offscreen")

os.environ.update(QT_QPA_PLATFORM=PLATFORM, LANGUAGE="en", LC_ALL="C.UTF-8")
if sys.platform == "win32":  # where offscreen Qt looks for no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


if sys.platform == "win32":

    def pytest_asyncio_loop_factories(config, item):
        return {"selector": new_loop}


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also play the long games")
    parser.addoption("--no-skips", action="store_true", help="a skipped test is a failure")


def only_loopback():
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return addresses == ["127.0.0.1"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    if only_loopback() and not bootstrap.sandbox():
        return 0  # the tests that open ports will run, and workers would share those ports
    return min(2 * (os.cpu_count() or 1), MOST_WORKERS)  # tests spend much of their time waiting


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(specs):
    """Each worker gets its own network and /run: tests use the default port and multicast."""
    if prefix := bootstrap.sandbox():
        for spec in specs:
            spec.python = shlex.join([*prefix, sys.executable])


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]
    # The slow files go first, so that the workers finish together.
    with_lan = {item.path for item in items if {"lan", "browser"} & {*item.fixturenames}}
    with_window = {item.path for item in items if "qapp" in item.fixturenames}
    items.sort(key=lambda item: (item.path not in with_lan, item.path not in with_window))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _seeded_deals(request, monkeypatch):
    """A test's own process deals the same cards in every run: a lucky deal can end a game early."""
    monkeypatch.setattr(secrets, "randbits", Random(request.node.name).getrandbits)


@pytest.fixture
def isolated():
    """For a test that opens a port or multicasts."""
    if not only_loopback():
        pytest.skip("needs a network namespace, which packaging/bootstrap.py test makes")


@pytest.fixture
def lan(isolated, tmp_path):
    """Call `lan.up(N)` for N hosts. Whatever still runs on them is ended afterwards."""
    if sys.platform != "linux" or os.geteuid() or not all(map(shutil.which, ("ip", "nft"))):
        pytest.skip("needs iproute2, nftables and the right to make network namespaces")
    with Lan(tmp_path) as network:
        yield network
