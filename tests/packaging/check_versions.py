"""The engine's and the window's tests, with other versions of Python and of the libraries."""

import re
import subprocess
import sys
from functools import cache

import pytest

import bootstrap
from build_tools import PINS, PROJECT, ROOT, cached, run
from conda import from_conda_forge

TOOLS = "babel", "hypothesis", "pytest", "pytest-asyncio", "pytest-qt", "pytest-timeout"
PYTHONS = {"ubuntu": "python=3.12.3", "newest": "python"}
"""Ubuntu 24.04 has the first."""


def environment(name, python, *wanted):
    def install(folder):
        run(python, "-m", "venv", folder)
        run(folder / "bin/pip", "install", "-q", "--no-compile", "--only-binary=:all:", *wanted)
        [libraries] = folder.glob("lib/python3*/site-packages")
        (libraries / "checkout.pth").write_text(str(ROOT))

    recipe = str(python), wanted, PINS.read_text()
    return cached(f"libraries-{name}", recipe, install) / "bin/python"


@cache
def python_for(versions):
    if versions == "lowest":
        lowest = [wanted.replace(">=", "==") for wanted in PROJECT["dependencies"]]
        assert all("==" in wanted for wanted in lowest)
        tools = [re.search(rf"(?m)^{tool}==.*", PINS.read_text())[0] for tool in TOOLS]
        return environment(versions, sys.executable, *lowest, *tools, "zxing-cpp")
    python = from_conda_forge(f"python-{versions}", PYTHONS[versions]) / "bin/python"
    return environment(versions, python, "-c", PINS, *PROJECT["dependencies"], *TOOLS, "zxing-cpp")


@pytest.mark.parametrize("folder", ["engine", "qtclient"])
@pytest.mark.parametrize("versions", ["lowest", *PYTHONS])
def test_suite(versions, folder):
    sandbox = bootstrap.sandbox() or pytest.skip("needs a network namespace")
    tests = "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", f"tests/{folder}"
    run(python := python_for(versions), "--version")
    assert subprocess.run([*sandbox, python, *tests], cwd=ROOT, check=False).returncode == 0
