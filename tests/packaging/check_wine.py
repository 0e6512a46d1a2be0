"""The engine on a real Windows Python, under Wine. Qt does not run there."""

import json
import shutil
import subprocess
import sys
import tomllib

import pytest

from build_tools import CACHE
from conda import from_conda_forge
from tests.support.lan import ROOT, TABLESIDE, events

LIBRARIES = CACHE / "windows-libraries"
WINE = {
    "WINEPREFIX": str(CACHE / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download them
    "PYTHONPATH": f"Z:{LIBRARIES};Z:{ROOT}",
    "PYTHONPYCACHEPREFIX": f"Z:{CACHE / 'windows-bytecode'}",
}
NEED_QT = "doctor/test_checks.py", "games/test_skippy_bots.py", "games/test_skyjo_bots.py"
ENGINE = "tests/engine", *(f"--ignore=tests/engine/{name}" for name in NEED_QT)
# Later releases need bcryptprimitives.dll, which Wine 8 lacks.
CRYPTOGRAPHY = "cryptography==42.0.5"
ONCE = "--pace", 0, "--games", 1, "--json"


@pytest.fixture(scope="module")
def python():
    folder = from_conda_forge("windows-python", "--platform", "win-64", "python=3.11")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [name for name in project["dependencies"] if "PySide" not in name]
    wanted += ["colorama", "hypothesis", "pytest", "pytest-asyncio", "pytest-timeout"]
    shutil.rmtree(LIBRARIES, ignore_errors=True)
    install = sys.executable, "-m", "pip", "install", "-q", "--no-compile", "-t", LIBRARIES
    windows = "--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"
    subprocess.run([*install, *windows, "-c", ROOT / "constraints.txt", *wanted], check=True)
    subprocess.run([*install, *windows, "--upgrade", "--no-deps", CRYPTOGRAPHY], check=True)
    return "env", f"WINEPATH=Z:{folder / 'Library/bin'}", "wine", folder / "python.exe"


def on_windows(hosts, *command):
    """All three streams are pipes, as Python under Wine takes /dev/null for a broken handle."""
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return hosts.start(1, *command, env=WINE, errors="replace", **pipes)


def test_a_windows_guest_finds_a_linux_table_and_plays_to_the_end(python, hosts):
    rules = "--title", "Attic", "--bots", 1, "--start-at", 2
    host = hosts.start(2, *TABLESIDE, "serve", *rules, *ONCE)
    guest = on_windows(hosts, *python, "-m", "qtclient", "bot", "Attic", "--wait", 60, *ONCE)
    said = guest.communicate(timeout=300)[0]
    assert guest.returncode == 0, said
    [ours] = events(host.communicate(timeout=30)[0], "finished")
    assert json.loads(said.splitlines()[-1])["winners"] == ours["winners"]


def test_a_linux_guest_finds_a_windows_table_and_plays_to_the_end(python, hosts):
    rules = "--title", "Attic", "--bots", 1, "--start-at", 2
    host = on_windows(hosts, *python, "-m", "qtclient", "serve", *rules, *ONCE)
    guest = hosts.start(2, *TABLESIDE, "bot", "Attic", "--wait", 60, *ONCE)
    said = host.communicate(timeout=300)[0]
    assert host.returncode == 0, said
    [ours] = events(guest.communicate(timeout=30)[0], "finished")
    assert json.loads(said.splitlines()[-1])["winners"] == ours["winners"]


def test_the_engines_tests_pass(python, hosts):
    """With only a loopback, which is what lets the tests that open a port run."""
    alone = "unshare", "-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"
    no_qt = "-W", "ignore::pytest.PytestConfigWarning"
    pytest_there = "-X", "utf8", "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"
    tests = on_windows(hosts, *alone, *python, *pytest_there, *no_qt, *ENGINE)
    for line in tests.stdout:
        print(line, end="", flush=True)
    tests.wait()
    assert tests.returncode == 0
