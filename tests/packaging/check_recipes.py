"""As much of the other systems' recipes, and of the system files, as Linux tools can check."""

import os
import shutil
import subprocess
import sys

import pytest

from build_tools import WORK
from conda import from_conda_forge
from tests.support.lan import ROOT

RECIPES = ROOT / "packaging"
BUNDLE = WORK / "bundle-linux" / "tableside"


def complaints(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_actionlint_accepts_the_workflow():
    tools = from_conda_forge("actionlint", "actionlint", "shellcheck") / "bin"
    lint = tools / "actionlint", "-shellcheck", tools / "shellcheck"
    assert complaints(*lint, *(ROOT / ".github/workflows").glob("*.yml")) == ""


def test_systemd_accepts_the_sample_unit():
    assert (
        complaints("systemd-analyze", "verify", "--man=no", RECIPES / "linux/tableside.service")
        == ""
    )


def test_the_desktop_learns_the_type_of_replays(tmp_path):
    (packages := tmp_path / "mime" / "packages").mkdir(parents=True)
    shutil.copy(RECIPES / "linux/mime.xml", packages)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    assert complaints("update-mime-database", packages.parent, env=env) == ""
    assert "application/x-tableside-replay:*.tableside" in (tmp_path / "mime/globs2").read_text()


@pytest.mark.skipif(not BUNDLE.exists(), reason="needs a built bundle")
def test_the_workflows_smoke_test_passes_on_the_linux_bundle(hosts):
    flags = "-displayfd", 1, "-nolisten", "tcp", "-nolisten", "unix"
    screen = hosts.start(1, "Xvfb", *flags).stdout.readline().strip()
    env = {"DISPLAY": f":{screen}", "QT_QPA_PLATFORM": "xcb"}
    done = hosts.run(1, sys.executable, RECIPES / "smoke.py", BUNDLE / "tableside", env=env)
    assert done.returncode == 0, done.stderr
