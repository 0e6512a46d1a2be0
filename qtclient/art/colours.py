"""The palette. Orange, pink and the green of a chip each have one meaning, in every theme."""

from PySide6.QtGui import QColor

from engine.presentation.figures import SHIRTS
from engine.presentation.finishes import FELTS
from engine.presentation.layout import DARK_INK, LIGHT_PAPER

CHOSEN = QColor("#ff9ccb")
CHOSEN_INK = QColor("#3d0a26")
READY = QColor("#3ddc84")
PAPER = QColor(LIGHT_PAPER)
INK = QColor(DARK_INK)
GILT = QColor("#f6d365")
URGENT = QColor("#e5484d")

THEMES = ("evening", "daylight", "contrast")

_themed: list[tuple[QColor, tuple[str, ...]]] = []


def _by_theme(*shades: str) -> QColor:
    _themed.append((QColor(shades[0]), shades))
    return _themed[-1][0]


TURN = _by_theme("#ff8c1a", "#c75400", "#ff9d1f")
HINT = _by_theme("#7ff3ff", "#0b5fd0", "#40f0ff")
TARGET = _by_theme("#ff9ccb", "#c2186f", "#ff8ad0")

WINDOW = _by_theme("#12181b", "#e9e6df", "#000000")
PANEL = _by_theme("#1c242b", "#ffffff", "#000000")
PANEL_EDGE = _by_theme("#1c242b", "#ffffff", "#ffffff")
RAISED = _by_theme("#2a353f", "#edeae3", "#262626")
LINE = _by_theme("#36434f", "#cfcabf", "#8c8c8c")
BUTTON_EDGE = _by_theme("#2a353f", "#dcd8ce", "#c8c8c8")
TEXT = _by_theme("#f2f5f4", "#1b2428", "#ffffff")
MUTED = _by_theme("#a3b3b9", "#4f5d63", "#f0f0f0")
FAINT = _by_theme("#72838c", "#838e92", "#a6a6a6")
ACCENT = _by_theme("#5fd0c5", "#0f7369", "#40f0ff")
ON_ACCENT = _by_theme("#16202a", "#ffffff", "#000000")
GOLD = _by_theme("#f6d365", "#7d5600", "#ffee33")
ALARM = _by_theme("#ffb4a8", "#b3261e", "#ffb4a8")

FELT_LIT = _by_theme("#22766f", "#d3e9dc", "#000000")
FELT_DARK = _by_theme("#0e3a3d", "#a5cdb9", "#000000")
FELT_TEXT = _by_theme("#d3e2e2", "#2b3d3b", "#ffffff")
FELT_INK = _by_theme("#fbf8f0", "#12291f", "#ffffff")
FELT_LINE = _by_theme("#33ffffff", "#5512291f", "#c8ffffff")
SEAT = _by_theme("#5403181a", "#59ffffff", "#ff101010")
SEAT_EDGE = _by_theme("#10ffffff", "#2412291f", "#b4ffffff")
FLOOR = _by_theme("#242c31", "#f6f3ec", "#000000")
WOOD_LIT = _by_theme("#8a5a36", "#e0bd8d", "#9a9a9a")
WOOD_DARK = _by_theme("#472a18", "#b98c58", "#6e6e6e")


def set_theme(theme: str) -> None:
    """Changes the QColor objects in place, so that every module that holds one sees it."""
    for colour, shades in _themed:
        colour.setRgba(QColor(shades[THEMES.index(theme)]).rgba())


def set_felt(name: str) -> None:
    """It shows from the next `set_theme`. The contrast theme keeps its black."""
    felt = FELTS[name]
    _themed[:] = [each for each in _themed if all(each[0] is not c for c in (FELT_LIT, FELT_DARK))]
    _themed.append((FELT_LIT, (felt.lit, felt.pale_lit, "#000000")))
    _themed.append((FELT_DARK, (felt.dark, felt.pale_dark, "#000000")))


def light() -> bool:
    return WINDOW.lightness() > TEXT.lightness()


def shirt(colour: int) -> QColor:
    return QColor(SHIRTS[colour % len(SHIRTS)])


def shirt_ink(colour: int) -> QColor:
    """For words and lines on a panel."""
    return shirt(colour).darker(190 if light() else 100)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
