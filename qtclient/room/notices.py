"""Notices that float over the top of the table, one under the other."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from qtclient.speech import announce
from qtclient.theme import scaled
from qtclient.widgets import button, column, label, row

_WIDTH = 460


class Notice(QFrame):
    """A few words, and buttons for what can be done about them."""

    changed = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setProperty("kind", "notice")
        self.heading = label(kind="heading", wrap=True)
        self.text = label(wrap=True)
        self._buttons = row(None)
        self.setLayout(column(self.heading, self.text, self._buttons, margin=14))
        self.hide()

    def add_button(self, text: str, clicked: Callable[[], object], kind: str = "") -> QWidget:
        self._buttons.addWidget(added := button(text, clicked, kind))
        return added

    def say(self, heading: str, text: str, *offered: QWidget) -> None:
        if heading and (self.isHidden() or heading != self.heading.text()):
            announce(self, f"{heading}. {text}")
        self.heading.setText(heading)
        self.heading.setVisible(bool(heading))
        self.text.setText(text)
        for index in range(self._buttons.count()):
            if (item := self._buttons.itemAt(index)) and (each := item.widget()):
                each.setVisible(each in offered)
        self.show()
        self.changed.emit()

    def withdraw(self) -> None:
        self.hide()
        self.changed.emit()


class Notices(QObject):
    def __init__(self, table: QWidget, *notices: Notice) -> None:
        super().__init__(table)
        self._table = table
        self._notices = notices
        table.installEventFilter(self)
        for notice in notices:
            notice.changed.connect(self._place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return super().eventFilter(watched, event)

    def _place(self) -> None:
        top, room = 20, self._table.width()
        for notice in self._notices:
            if not notice.isHidden() and (layout := notice.layout()):
                layout.activate()
                width = min(room - 20, max(scaled(_WIDTH), notice.minimumSizeHint().width()))
                notice.setGeometry((room - width) // 2, top, width, notice.heightForWidth(width))
                notice.raise_()
                top += notice.height() + 8
