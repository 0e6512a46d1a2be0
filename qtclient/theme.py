"""The look of windows, menus and dialogs, in the table's own colours."""

from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from qtclient import colours
from qtclient.data import resource


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.setWindowIcon(QIcon(resource("art/icon.svg")))
    app.setFont(_font(app.font()))
    app.setPalette(_palette())
    names = {name: c.name() for name, c in vars(colours).items() if isinstance(c, QColor)}
    sheet = Template(Path(resource("art/widgets.qss")).read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(names, art=resource("art")))


def _font(system: QFont) -> QFont:
    font = QFont(system)
    font.setFamilies(["Inter", system.family()])
    font.setPointSizeF(max(system.pointSizeF(), 10.5))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.RAISED, colours.WINDOW)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.TEXT),
        ((role.Base, role.AlternateBase, role.ToolTipBase), colours.PANEL),
        ((role.Highlight, role.Accent, role.Link), colours.ACCENT),
        ((role.HighlightedText,), colours.INK),
        ((role.PlaceholderText,), colours.FAINT),
    ):
        for each in roles:
            palette.setColor(each, colour)
    return palette
