"""Where the art, sounds and translations are, in a checkout and in an installed copy alike."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

TRANSLATIONS = _ROOT / "translations"


def resource(name: str) -> str:
    return (_ROOT / "resources" / name).as_posix()


def notices() -> str:
    """The licences of everything in a bundle, or Tableside's own in any other copy."""
    bundled = _ROOT / "resources" / "NOTICES.txt"
    return (bundled if bundled.exists() else _ROOT / "LICENSE").read_text(encoding="utf-8")
