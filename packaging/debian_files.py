"""What a bundle takes from Debian's packages: the window's font, and licence texts."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_tools import CACHE, ROOT, CannotBuild, emptied, run

FOLDER = CACHE / "debian-files"
LICENCES = FOLDER / "licences"
FONTS = FOLDER / "fonts"

# PySide's wheels hold no licence text, for Qt or for the code inside it.
_COMMON = "LGPL-3", "GPL-3", "LGPL-2.1", "Apache-2.0", "MPL-2.0", "CC0-1.0"
_COPYRIGHT_FROM = {
    "Qt Base": "qt6-base-dev",
    "Qt Declarative": "qt6-declarative-dev",
    "Qt Multimedia": "qt6-multimedia-dev",
    "Qt SVG": "qt6-svg-dev",
    "Qt Wayland": "qt6-wayland-dev",
    "ICU": "icu-devtools",
    "FFmpeg": "libavutil-dev",
    "Inter": "fonts-inter",
}
_FACES = [f"Inter-{w}.otf" for w in ("Regular", "Medium", "SemiBold", "Bold", "ExtraBold")]


def at_hand() -> bool:
    return _complete() or bool(shutil.which("apt-get"))


def fetch() -> Path:
    """Their folder, of which a build on another system must be given a copy."""
    if not at_hand():
        raise CannotBuild(f"{FOLDER} is missing; copy it from `build.py debian-files` on Debian")
    if not _complete():
        _fetch_licences()
        _fetch_font()
    return FOLDER


def add_font_to_resources() -> None:
    fetch()
    shutil.copytree(FONTS, folder := emptied(ROOT / "resources" / "fonts"), dirs_exist_ok=True)
    shutil.copy(LICENCES / "Inter.txt", folder / "LICENSE.txt")


def _complete() -> bool:
    texts = (LICENCES / f"{name}.txt" for name in (*_COMMON, *_COPYRIGHT_FROM))
    return all(path.exists() for path in (*texts, *(FONTS / face for face in _FACES)))


def _fetch_licences() -> None:
    emptied(LICENCES)
    for name in _COMMON:
        shutil.copy(Path("/usr/share/common-licenses", name), LICENCES / f"{name}.txt")
    for name, package in _COPYRIGHT_FROM.items():
        with _unpacked(package) as share:
            shutil.copy(share / "doc" / package / "copyright", LICENCES / f"{name}.txt")


def _fetch_font() -> None:
    emptied(FONTS)
    with _unpacked(_COPYRIGHT_FROM["Inter"]) as share:
        for face in _FACES:
            shutil.copy(share / "fonts/opentype/inter" / face, FONTS)


@contextmanager
def _unpacked(package: str) -> Iterator[Path]:
    """The package's /usr/share."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", package, cwd=folder)
        run("dpkg-deb", "-x", *folder.glob("*.deb"), folder)
        yield folder / "usr" / "share"
