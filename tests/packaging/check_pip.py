"""Real installs, which fetch the libraries that the package declares."""

import os
import shutil
import subprocess
import sys

import pytest

from build_tools import CACHE
from engine import __version__
from tests.packaging.acceptance import hosts_and_joins
from tests.support.lan import ROOT

SOURCES = {
    "wheel": ROOT / "dist" / f"tableside-{__version__}-py3-none-any.whl",
    "git": f"git+{ROOT.as_uri()}",
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "installed").mkdir()
    yield folder
    shutil.rmtree(folder)  # Qt is large, and pytest would keep it


@pytest.mark.parametrize("source", SOURCES)
def test_pip(source, folder, hosts):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    install = folder / "bin/pip", "install", "-q", "--no-compile", SOURCES[source]
    subprocess.run(install, cwd=folder, check=True)
    hosts_and_joins(hosts, folder / "bin/tableside")


@pytest.mark.parametrize("source", SOURCES)
def test_pipx(source, folder, hosts):
    places = {f"PIPX_{name}": str(folder / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    install = CACHE / "venv/bin/pipx", "install", "--pip-args=--no-compile", SOURCES[source]
    subprocess.run(install, cwd=folder, env=os.environ | places, check=True)
    hosts_and_joins(hosts, folder / "BIN_DIR/tableside")
