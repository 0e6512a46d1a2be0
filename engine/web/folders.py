"""Where the page's files and words are."""

from pathlib import Path
from typing import NamedTuple


class Folders(NamedTuple):
    """The entry point knows where these are, and the engine does not."""

    resources: Path
    translations: Path
