"""The fields of the host's forms."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox


class ChoiceBox(QComboBox):
    """A list of labels, each for a value of any type."""

    chosen = Signal(object)
    """The user picked this value."""

    def __init__(self, key: str, title: str) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setObjectName(key)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: self.chosen.emit(self._values[self.itemData(index)]))

    @property
    def value(self) -> Any:
        return self._values[self.currentData()]

    def offer(self, labels: Mapping[Any, str], shown: object = None, apart: int = 0) -> None:
        """A line follows the first `apart` labels. A value that has no label shows the first."""
        self._values = list(labels)
        self.clear()
        for index, text in enumerate(labels.values()):
            self.addItem(text, index)
        if 0 < apart < len(labels):
            self.insertSeparator(apart)
        self.setCurrentIndex(self.findData(self._values.index(shown) if shown in labels else 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it


class NumberBox(QSpinBox):
    settled = Signal(int)
    """The user has stopped at this number. A held arrow does not report each one on the way."""

    def __init__(self, key: str, title: str, numbers: range) -> None:
        super().__init__()
        self.setObjectName(key)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setRange(numbers[0], numbers[-1])
        self.setKeyboardTracking(False)
        self._debounce = QTimer(self, interval=250, singleShot=True)
        self._debounce.timeout.connect(lambda: self.settled.emit(self.value()))
        self.valueChanged.connect(lambda: self._debounce.start())

    def show_number(self, number: int) -> None:
        if not self._debounce.isActive():
            with QSignalBlocker(self):
                self.setValue(number)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
