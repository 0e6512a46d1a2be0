"""The app's one SVG icon, in the forms that each system wants."""

from pathlib import Path

from PIL import Image, ImageOps
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from build_tools import ICNS, ICO, ROOT

SVG = ROOT / "resources" / "art" / "icon.svg"
PANEL, HEADER = "panel.bmp", "header.bmp"
"""The Windows installer's pictures. They have twice the pixels that it needs at 100%."""

_FELT = "#1d6a65", "#0b2b2c"


def write_png(path: Path, size: int) -> None:
    _drawn(size).save(path, optimize=True)


def for_installers(folder: Path) -> None:
    _drawn(256).save(folder / ICO)
    _drawn(1024).save(folder / ICNS)
    _panel().save(folder / PANEL)
    _on(Image.new("RGB", (300, 114), "white"), 88, (196, 13)).save(folder / HEADER)


def _panel() -> Image.Image:
    size = 328, 628
    light = Image.radial_gradient("L").resize(size)
    return _on(ImageOps.colorize(light, *_FELT), 220, (54, 170))


def _on(background: Image.Image, size: int, corner: tuple[int, int]) -> Image.Image:
    background.paste(icon := _drawn(size), corner, icon)
    return background


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
