"""Stock widgets, made safe for users' text and ready for the theme's `kind` selectors."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from qtclient.art.paint import painting

Part = QWidget | QLayout | None
"""None is a stretch."""


def set_kind(widget: QWidget, kind: str) -> None:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().polish(widget)


def label(text: str = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    """A label of plain text: a QLabel would otherwise take a name like <b>x</b> for markup."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("kind", kind)
    return widget


class Elided(QLabel):
    """One line of plain text that is elided, instead of widening its window."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with painting(self) as painter:
            painter.drawText(QRectF(area), self.alignment(), text)


def button(text: str, clicked: Callable[[], object], kind: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("kind", kind)
    widget.setAutoDefault(True)  # so that Enter presses it, as Space does
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: clicked())
    return widget


def make_action(
    parent: QObject, key: str, text: str, chosen: Callable[[], object], shortcut: str = ""
) -> QAction:
    action = QAction(text, parent)
    action.setObjectName(key)
    action.setShortcut(shortcut)
    action.setAutoRepeat(False)  # a held key would flood the table
    action.triggered.connect(lambda: chosen())
    return action


def action_button(action: QAction, parent: QWidget) -> QPushButton:
    """A button that is shown only while its action can be used."""
    widget = button("", action.trigger, "narrow")
    widget.setParent(parent)
    widget.setObjectName(action.objectName())

    def follow() -> None:
        widget.setText(action.iconText().removesuffix("…"))  # which Qt 6.10 leaves on
        widget.setVisible(action.isEnabled())

    action.changed.connect(follow)
    follow()
    return widget


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("kind", kind)
    widget.setLayout(layout)
    return widget


class _ScrollArea(QScrollArea):
    def sizeHint(self) -> QSize:
        """The size of the whole content; Qt's own hint stops at 24 lines."""
        inside = self.widget() or self
        width = max(self.width(), inside.sizeHint().width() + 12)
        height = (
            inside.heightForWidth(width)
            if inside.hasHeightForWidth()
            else inside.sizeHint().height()
        )
        return QSize(inside.sizeHint().width() + 12, height + 4)


def scrolling(layout: QLayout, *, focus: bool = False) -> QScrollArea:
    """A scroll area. `focus` makes it a tab stop, for content with no focusable widget."""
    area = _ScrollArea()
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(frame(layout))
    return area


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


def menu_text(text: str) -> str:
    """On a button or in a menu, a single & would underline the next letter and vanish."""
    return text.replace("&", "&&")


def announce(source: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), text))
