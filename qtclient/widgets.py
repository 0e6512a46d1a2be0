"""Stock widgets, made safe for users' text and ready for the theme's `kind` selectors."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from qtclient.paint import painting

Part = QWidget | QLayout | None
"""None is a stretch."""


def set_kind(widget: QWidget, kind: str) -> None:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().polish(widget)


def label(text: str = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text: a QLabel would otherwise take a name like <b>x</b> for markup."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("kind", kind)
    return widget


class Elided(QLabel):
    """One line of plain text that gives way, instead of widening its window."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with painting(self) as painter:
            painter.drawText(QRectF(room), self.alignment(), text)


def button(text: str, clicked: Callable[[], object], kind: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("kind", kind)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: clicked())
    return widget


def make_action(
    parent: QObject, key: str, text: str, chosen: Callable[[], object], shortcut: str = ""
) -> QAction:
    action = QAction(text, parent)
    action.setObjectName(key)
    action.setShortcut(shortcut)
    action.triggered.connect(lambda: chosen())
    return action


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("kind", kind)
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(frame(layout))
    return area


class Dialog(QDialog):
    """Shown with `open()`, since `exec()` would run other slots in the middle of its caller."""

    def __init__(self, parent: QWidget, title: str, yes: str, *, cancel: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        buttons = QDialogButtonBox(self)
        self.yes = buttons.addButton(yes, QDialogButtonBox.ButtonRole.AcceptRole)
        set_kind(self.yes, "primary")
        self.no = buttons.addButton(QDialogButtonBox.StandardButton.Cancel) if cancel else None
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.body = column(spacing=12)
        self.setLayout(column(label(title, "heading"), self.body, buttons, spacing=16, margin=22))


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    dialog = Dialog(parent, title, yes)
    dialog.body.addWidget(label(text, wrap=True))
    dialog.accepted.connect(then)
    if dialog.no is not None:
        dialog.no.setDefault(True)
        dialog.no.setFocus()
    dialog.open()


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
