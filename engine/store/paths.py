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
    names = (damaged.with_stem(f"{damaged.stem}.damaged-{number}") for number in count(1))
    return damaged.rename(next(name for name in names if not name.exists()))
