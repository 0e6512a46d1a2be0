"""Where the art, sounds and translations are, in a checkout and in an installed copy alike."""

from pathlib import Path

from engine.web.folders import Folders

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
FOLDERS = Folders(RESOURCES, TRANSLATIONS)


def resource(name: str) -> str:
    return (RESOURCES / name).as_posix()


def notices() -> str:
    """The licences of everything in a bundle, or Tableside's own in any other copy."""
    bundled = RESOURCES / "NOTICES.txt"
    return (bundled if bundled.exists() else _ROOT / "LICENSE").read_text(encoding="utf-8")
