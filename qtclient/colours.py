"""The palette. Orange, pink and the green of a chip each have one meaning."""

from PySide6.QtGui import QColor

TURN = QColor("#ff8c1a")
CHOSEN = QColor("#ff9ccb")
CHOSEN_INK = QColor("#3d0a26")
READY = QColor("#3ddc84")

WINDOW = QColor("#12181b")
PANEL = QColor("#1c242b")
RAISED = QColor("#2a353f")
LINE = QColor("#36434f")
TEXT = QColor("#f2f5f4")
MUTED = QColor("#a3b3b9")
FAINT = QColor("#687881")
ACCENT = QColor("#5fd0c5")
GOLD = QColor("#f6d365")
ALARM = QColor("#ffb4a8")

FELT_LIT = QColor("#22766f")
FELT_DARK = QColor("#0e3a3d")
FELT_TEXT = QColor("#c4e2dd")
WOOD_LIT = QColor("#8a5a36")
WOOD_DARK = QColor("#472a18")

PAPER = QColor("#fbf8f0")
INK = QColor("#16202a")

_SHIRTS = (
    *("#6fa8ff", "#f2c14e", "#b48cff", "#ff7b6b", "#4fd1e0", "#c5e063"),
    *("#e8e3d8", "#8f9bff", "#d9a273", "#7fe0c0", "#d77be8", "#9fb4c7"),
)


def shirt(stool: int) -> QColor:
    """The colour of whoever sits on a stool."""
    return QColor(_SHIRTS[stool % len(_SHIRTS)])


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
