"""A dock in the table's style: a rounded panel, with its heading for a title bar."""

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QIcon, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QToolButton, QWidget

from qtclient.art import colours
from qtclient.art.paint import box, grown, painting, pen
from qtclient.art.theme import scaled
from qtclient.system.resources import resource
from qtclient.widgets.basic import Elided, frame, label, row
from qtclient.widgets.windowing import places_windows


class Dock(QDockWidget):
    def __init__(self, key: str, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        self.setObjectName(key)  # saveState stores its place by this name
        self.lit = False
        """Whether the dock has the orange border that marks the player's turn."""
        self.heading = Elided(title, "heading")
        self.clock = label(kind="heading")
        self.title_bar = row(self.heading, self.clock, spacing=2)
        self.title_bar.setStretch(0, 1)
        self.title_bar.setContentsMargins(16, 10, 10, 2)
        self.setTitleBarWidget(frame(self.title_bar))
        self.add_tool("close", self.tr("Close")).clicked.connect(self.close)
        self.add_tool("float", self.tr("Float or dock")).clicked.connect(self._float_or_dock)

    def add_tool(self, icon: str, tip: str) -> QToolButton:
        """Adds a button to the title bar, left of the others."""
        tool = QToolButton()
        tool.setObjectName(icon)
        tool.setIcon(QIcon(resource(f"art/{icon}.svg")))
        tool.setIconSize(QSize(scaled(16), scaled(16)))
        tool.setToolTip(tip)
        tool.setAccessibleName(tip)
        self.title_bar.insertWidget(2, tool)
        return tool

    def event(self, event: QEvent) -> bool:
        """Under Wayland, only the compositor can move a window."""
        pressed = isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress
        if pressed and self.isFloating() and not places_windows():
            return self.windowHandle().startSystemMove()
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        radius = 0 if self.isFloating() else 14
        border = pen(colours.TURN, 5) if self.lit else pen(colours.PANEL_EDGE, 1)
        with painting(self) as painter:
            painter.fillRect(self.rect(), colours.WINDOW)
            box(painter, grown(QRectF(self.rect()), -2.5), radius, colours.PANEL, border)

    def _float_or_dock(self) -> None:
        self.setFloating(not self.isFloating())
