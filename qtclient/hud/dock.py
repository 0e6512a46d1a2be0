"""A dock in the table's style: a rounded panel, with its heading for a title bar."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QToolButton, QWidget

from qtclient import colours
from qtclient.data import resource
from qtclient.paint import box, grown, painting, pen
from qtclient.widgets import Elided, frame, row


class Dock(QDockWidget):
    def __init__(self, key: str, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        self.setObjectName(key)  # by which its place is remembered
        self.lit = False
        """Whether it wears the orange border of one's turn."""
        self.heading = Elided(title, "heading")
        floats = _tool("float", self.tr("Float or dock"), self._float_or_dock)
        bar = row(self.heading, floats, _tool("close", self.tr("Close"), self.close), spacing=2)
        bar.setStretch(0, 1)
        bar.setContentsMargins(16, 10, 10, 2)
        self.setTitleBarWidget(frame(bar))

    def paintEvent(self, _event: QPaintEvent) -> None:
        radius = 0 if self.isFloating() else 14
        border = pen(colours.TURN, 4) if self.lit else pen(colours.PANEL, 4)
        with painting(self) as painter:
            painter.fillRect(self.rect(), colours.WINDOW)
            box(painter, grown(QRectF(self.rect()), -2), radius, colours.PANEL, border)

    def _float_or_dock(self) -> None:
        self.setFloating(not self.isFloating())


def _tool(icon: str, tip: str, clicked: Callable[[], object]) -> QToolButton:
    tool = QToolButton()
    tool.setObjectName(icon)
    tool.setIcon(QIcon(resource(f"art/{icon}.svg")))
    tool.setToolTip(tip)
    tool.setAccessibleName(tip)
    tool.clicked.connect(lambda: clicked())
    return tool
