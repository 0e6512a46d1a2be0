"""The earlier release that today's code must play with, built from git history."""

import sys
from subprocess import CalledProcessError

from build_tools import CACHE, CannotBuild, emptied, run

COMMIT = "660e1ed"
FOLDER = CACHE / f"release-{COMMIT}"
SCRIPTS = FOLDER / "venv" / "bin"


def install() -> None:
    """Into an environment of its own, with the libraries that the release pinned."""
    stamp = FOLDER / "set-up"
    if stamp.exists() and stamp.read_text() == str(FOLDER):  # an environment cannot be moved
        return
    print(f"Building release {COMMIT} in {FOLDER}.", file=sys.stderr)
    source = emptied(emptied(FOLDER) / "source")
    archive = FOLDER / "source.tar"
    try:
        run("git", "archive", "-o", archive, COMMIT)
    except CalledProcessError as error:
        raise CannotBuild(f"this needs a full clone, whose history has {COMMIT}") from error
    run("tar", "-xf", archive, "-C", source)
    run(sys.executable, "-m", "venv", SCRIPTS.parent)
    pip = SCRIPTS / "python", "-m", "pip", "install", "-q", "--disable-pip-version-check"
    run(*pip, "-c", "constraints.txt", ".", cwd=source)
    stamp.write_text(str(FOLDER))
