"""Dialogs. They are shown with `open()`, since `exec()` runs other slots inside its caller."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from qtclient.art.theme import scaled
from qtclient.widgets.basic import column, label, scrolling, set_kind


class Dialog(QDialog):
    """A dialog as large as its body needs, which scrolls if the screen is too small."""

    def __init__(
        self, parent: QWidget, title: str, yes: str, *, cancel: bool = True, width: int = 440
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._width = scaled(width)
        self.body = column(spacing=12)
        self._area = scrolling(self.body)
        buttons = self.buttons = QDialogButtonBox()
        self.yes = buttons.addButton(yes, QDialogButtonBox.ButtonRole.AcceptRole)
        set_kind(self.yes, "primary")
        self.no = buttons.addButton(QDialogButtonBox.StandardButton.Cancel) if cancel else None
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._frame = column(label(title, "heading"), self._area, buttons, spacing=14, margin=20)
        self.setLayout(self._frame)

    def open(self) -> None:
        if self.no is None or not self.no.isDefault():
            self.yes.setDefault(True)
        self.fit()
        super().open()

    def scroll_by_keys(self) -> None:
        """Lets the keys scroll a body that has no focusable widget."""
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setFocus()

    def fit(self) -> None:
        self.ensurePolished()
        self.body.invalidate()
        available = self.screen().availableSize() - QSize(20, 60)
        width = min(available.width(), max(self._width, self.body.minimumSize().width() + 56))
        wrapped = self.body.totalHeightForWidth(width - 52)  # -1 if nothing wraps
        inside = wrapped if wrapped > 0 else self.body.sizeHint().height()
        rest = self._frame.sizeHint().height() - self._area.sizeHint().height()
        self.resize(width, min(available.height(), inside + rest + 6))


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    dialog = Dialog(parent, title, yes)
    dialog.body.addWidget(label(text, wrap=True))
    dialog.setAccessibleDescription(text)
    dialog.accepted.connect(then)
    if dialog.no is not None:
        dialog.no.setDefault(True)
        dialog.no.setFocus()
    dialog.open()
