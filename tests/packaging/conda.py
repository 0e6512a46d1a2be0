"""Programs that Debian lacks, from conda-forge."""

import shutil
import subprocess

import pytest

from tests.packaging.roots import CACHE


def from_conda_forge(name, *wanted):
    """Installs packages, and returns their folder, which is kept for the next run."""
    if not (folder := CACHE / name).exists():
        if not shutil.which("micromamba"):
            pytest.skip("needs micromamba")
        create = "micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge"
        subprocess.run([*create, *wanted], check=True)
    return folder
