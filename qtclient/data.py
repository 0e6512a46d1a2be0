"""Where the art and sounds are, in a checkout and in an installed copy alike."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = _PACKAGE / "resources"


def resource(name: str) -> str:
    folder = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"
    return (folder / name).as_posix()
