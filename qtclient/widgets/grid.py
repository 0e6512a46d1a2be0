"""Widgets in equal cells, in as many columns as there is room for."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget


class Grid(QWidget):
    """A cell is at least `cell_width` wide, or else as wide as the widest widget."""

    def __init__(self, cell_width: int = 0, spacing: int = 8) -> None:
        super().__init__()
        self._cell_width = cell_width
        self._widgets: list[QWidget] = []
        self._columns = 0
        self._fills = True
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(spacing)
        # Otherwise the present columns would keep it from growing narrower.
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_widgets(self, widgets: Sequence[QWidget]) -> None:
        """Those that it had, and that are not among these, are deleted."""
        for widget in self._widgets:
            if widget not in widgets:
                self._grid.removeWidget(widget)
                widget.hide()
                widget.deleteLater()
        self._widgets = list(widgets)
        self._arrange()

    def fill_width(self, fills: bool) -> None:
        """Whether widgets that are too few for a row share all of it."""
        self._fills = fills
        self._arrange()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._fitting_columns() != self._columns:
            self._arrange()

    def _fitting_columns(self) -> int:
        needed = max((widget.sizeHint().width() for widget in self._widgets), default=1)
        gap = self._grid.spacing()
        columns = (self.width() + gap) // ((self._cell_width or needed) + gap)
        return max(1, min(columns, len(self._widgets)) if self._fills else columns)

    def _arrange(self) -> None:
        columns = self._columns = self._fitting_columns()
        for index, widget in enumerate(self._widgets):
            self._grid.removeWidget(widget)
            last = index == len(self._widgets) - 1 and not self._cell_width
            line, place = divmod(index, columns)
            self._grid.addWidget(widget, line, place, 1, columns - place if last else 1)
        for place in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(place, int(place < columns))
