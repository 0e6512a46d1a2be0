"""The style of windows, menus and dialogs, in the table's own colours."""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from qtclient.art import colours
from qtclient.system.resources import FONTS, resource

_POINTS = 10.5


def apply_theme(app: QApplication, theme: str, text_size: int) -> None:
    """`text_size` is in per cent."""
    colours.set_theme(theme)
    app.setStyleSheet("")  # with a sheet set, a new font would not reach the widgets
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(
        Qt.ColorScheme.Light if colours.light() else Qt.ColorScheme.Dark
    )
    app.setWindowIcon(QIcon(resource("art/icon.svg")))
    app.setFont(font := _font(text_size))
    app.setPalette(_palette())
    # A first sheet brings back the fonts that Windows and macOS keep for menus, lists and tips.
    app.setStyleSheet("* {}")
    app.setFont(font)
    names = {name: c.name() for name, c in vars(colours).items() if isinstance(c, QColor)}
    sheet = Template(Path(resource("art/widgets.qss")).read_text(encoding="utf-8"))
    heading = f"{font.pointSizeF() * 1.24:.1f}pt"
    app.setStyleSheet(sheet.substitute(names, art=resource("art"), heading=heading))


def scaled(pixels: float) -> int:
    """A length that grows with the text."""
    return round(pixels * QGuiApplication.font().pointSizeF() / _POINTS)


@cache
def _load_fonts(folder: Path) -> None:
    for face in sorted(folder.glob("*.otf")):
        QFontDatabase.addApplicationFont(str(face))


def _font(text_size: int) -> QFont:
    _load_fonts(FONTS)
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setFamilies(["Inter", font.family()])
    font.setPointSizeF(max(font.pointSizeF(), _POINTS) * text_size / 100)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.RAISED, colours.WINDOW)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.TEXT),
        ((role.Base, role.AlternateBase, role.ToolTipBase), colours.PANEL),
        ((role.Highlight, role.Accent, role.Link), colours.ACCENT),
        ((role.HighlightedText,), colours.ON_ACCENT),
        ((role.PlaceholderText,), colours.FAINT),
    ):
        for each in roles:
            palette.setColor(each, colour)
    return palette
