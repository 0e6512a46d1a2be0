"""Programs that Debian lacks, from conda-forge."""

import shutil
from pathlib import Path

from build_tools import CACHE, CannotBuild, cached, run


def from_conda_forge(name: str, *wanted: str) -> Path:
    return cached(name, wanted, lambda folder: install(folder, *wanted))


def install(folder: Path, *wanted: str) -> None:
    """Into an empty folder. The unpacked packages stay in the cache, with their licences."""
    require_micromamba()
    folder.rmdir()
    places = "--root-prefix", CACHE / "conda", "--prefix", folder
    run("micromamba", "create", "-q", "-y", *places, "-c", "conda-forge", *wanted)


def require_micromamba() -> None:
    if not shutil.which("micromamba"):
        raise CannotBuild("this needs micromamba on PATH, to install from conda-forge")
