"""The README's two commands, on a clone of HEAD in a fresh Debian that has only git and Python."""

import os
import re
import shlex
import subprocess

import pytest

from tests.packaging.packaged_app import HOST, PackagedApp
from tests.packaging.roots import fresh_root
from tests.support.lan import ROOT

CLONE = "/root/tableside"


@pytest.fixture(scope="module")
def root():
    with fresh_root("readme") as root:
        root.install("git", "python3")
        subprocess.run(["git", "bundle", "create", root.path / "tmp/source", "HEAD"], check=True)
        root.administer("git", "clone", "-q", "/tmp/source", CLONE)
        yield root


def command(root, verb):
    """The README's command. It installs first, here, as the rest runs off the real network."""
    [words] = set(re.findall(rf"python3 \S+ {verb}\b", (ROOT / "README.md").read_text()))
    first_step = f"import bootstrap; bootstrap.set_up(for_tests={verb == 'test'})"
    root.administer("env", "-C", f"{CLONE}/packaging", "python3", "-c", first_step)
    return "env", "-C", CLONE, *words.split()


def test_run_opens_the_lobby(root, hosts):
    run = command(root, "run")
    hosts.serve(2, "--title", "Attic")
    app = PackagedApp(hosts, root)
    app.start(*run, user="root")
    app.press("Attic")
    assert "Stool" in app.sees("vacant")


def test_test_passes(root, hosts):
    narrowed = shlex.split(os.environ.get("README_TESTS", ""))
    words = *root.inside(user="root"), *command(root, "test"), "--no-skips", *narrowed
    output, _ = (tests := hosts.start(HOST, *words)).communicate()
    print(output)
    assert tests.returncode == 0
