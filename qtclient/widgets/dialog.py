"""Dialogs. They are shown with `open()`, since `exec()` runs other slots inside its caller."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from qtclient.art.theme import scaled
from qtclient.widgets.basic import column, label, scrolling, set_kind


class Dialog(QDialog):
    """It is as large as its body needs, and grows with it. On too small a screen, it scrolls."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        yes: str,
        *,
        cancel: bool = True,
        width: int = 440,
        height: int = 0,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._least = QSize(scaled(width), scaled(height))
        self.body = column(spacing=12)
        self._area = scrolling(self.body)
        (self._area.widget() or self).installEventFilter(self)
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
        self.body.invalidate()
        self.resize(self._needed(self._least))

    def eventFilter(self, _body: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._grow()
        return False

    def _grow(self) -> None:
        """It never shrinks, so that its buttons keep still and a size that was chosen stays."""
        size = self._needed(self.size()).expandedTo(self.size())
        if size != self.size() and not self.isMaximized():
            self.resize(size)
            screen, frame = self.screen().availableGeometry(), self.frameGeometry()
            beyond = frame.bottomRight() - screen.bottomRight()
            if beyond.x() > 0 or beyond.y() > 0:
                self.move(self.pos() - QPoint(max(0, beyond.x()), max(0, beyond.y())))

    def _needed(self, least: QSize) -> QSize:
        self.ensurePolished()
        self._area.updateGeometry()  # or the frame's hint would count the body's old size
        available = self.screen().availableSize() - QSize(20, 60)
        width = min(available.width(), max(least.width(), self.body.minimumSize().width() + 56))
        wrapped = self.body.totalHeightForWidth(width - 52)  # -1 if nothing wraps
        inside = wrapped if wrapped > 0 else self.body.sizeHint().height()
        rest = self._frame.sizeHint().height() - self._area.sizeHint().height()
        return QSize(width, min(available.height(), max(least.height(), inside + rest + 6)))


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    dialog = Dialog(parent, title, yes)
    dialog.body.addWidget(label(text, wrap=True))
    dialog.setAccessibleDescription(text)
    dialog.accepted.connect(then)
    if dialog.no is not None:
        dialog.no.setDefault(True)
        dialog.no.setFocus()
    dialog.open()
