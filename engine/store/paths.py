"""The folder that holds everything a player keeps."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_config_path


def home() -> Path:
    chosen = os.environ.get("TABLESIDE_HOME")
    return Path(chosen).expanduser() if chosen else user_config_path("tableside", appauthor=False)


def rename_damaged(damaged: Path) -> Path:
    """Rename a file that cannot be read, so that nothing overwrites it."""
    return rename_numbered(damaged, "damaged")


def rename_numbered(path: Path, label: str) -> Path:
    """Rename `NAME.EXT` to the first `NAME.LABEL-N.EXT` that is free."""
    names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
