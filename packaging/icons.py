"""The app's one SVG icon, in the forms that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from build_tools import ROOT

SVG = ROOT / "resources" / "art" / "icon.svg"
WINDOWS, MACOS = "tableside.ico", "tableside.icns"


def write_png(path: Path, size: int) -> None:
    _drawn(size).save(path, optimize=True)


def for_installers(folder: Path) -> None:
    _drawn(256).save(folder / WINDOWS)
    _drawn(1024).save(folder / MACOS)


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
