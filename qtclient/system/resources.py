"""Where the art, sounds and translations are, in a checkout and in an installed copy alike."""

from pathlib import Path

from engine.web.folders import Folders

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
FONTS = RESOURCES / "fonts"
"""Filled by a build. Without it, the window relies on the system's fonts."""
TRANSLATIONS = _ROOT / "translations"
FOLDERS = Folders(RESOURCES, TRANSLATIONS)


def resource(name: str) -> str:
    return (RESOURCES / name).as_posix()


def notices() -> str:
    """The licences of everything in a bundle, or else Tableside's own and its font's."""
    bundled = RESOURCES / "NOTICES.txt"
    files = [bundled] if bundled.exists() else [_ROOT / "LICENSE", *FONTS.glob("LICENSE.txt")]
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)
