"""An invisible button over each thing, which gives it focus, a name and an action for free."""

from functools import partial

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.vocabulary import Spot
from qtclient.hud.hand import Hand
from qtclient.paint import grown
from qtclient.room.stage import Stage
from qtclient.room.things import Key, things
from qtclient.scene.view import TableView

# An empty mask would mean none at all.
_NOWHERE = QRegion(-2, -2, 1, 1)


class Handle(QPushButton):
    """Masked until it has the focus, so that 150 of them add nothing to a frame."""

    focused = Signal()

    def __init__(self, key: Key, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = key
        self.spot = key.which if isinstance(key.which, Spot) else None
        self.setProperty("kind", "handle")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab stops only at the table as a whole
        self.setAutoDefault(True)
        self.setMask(_NOWHERE)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.clearMask()
        super().focusInEvent(event)
        self.focused.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setMask(_NOWHERE)
        super().focusOutEvent(event)


class Handles(QObject):
    pressed = Signal(object)
    made = Signal(object)
    renewed = Signal()

    def __init__(self, stage: Stage, view: TableView, hand: Hand) -> None:
        super().__init__(stage)
        self.all: dict[Key, Handle] = {}
        self._stage = stage
        self._view = view
        self._hand = hand
        self._due = QTimer(self, interval=0, singleShot=True)
        self._due.timeout.connect(self.renew)
        for change in (stage.changed, stage.chose, view.aimed, stage.scene.turned):
            change.connect(self._renew_soon)

    @property
    def focused(self) -> Handle | None:
        return next((handle for handle in self.all.values() if handle.hasFocus()), None)

    def renew(self) -> None:
        self._due.stop()
        present = {thing.key: thing for thing in things(self._stage, self._hand)}
        for key in self.all.keys() - present.keys():
            gone = self.all.pop(key)
            if gone.hasFocus():
                self._view.setFocus()  # or Qt would pass it on to some button
            gone.hide()
            gone.deleteLater()
        for key, area, name in present.values():
            handle = self.all.get(key) or self._make(key)
            rect: QRect = grown(area, 3).toRect()
            if key.kind != "card":
                rect = self._view.mapFromScene(area).boundingRect().adjusted(-7, -7, 7, 7)
            handle.setGeometry(rect)
            if name != handle.accessibleName():
                handle.setAccessibleName(name)
        self.renewed.emit()

    def _renew_soon(self) -> None:
        """There are none until a key or a screen reader asks for them."""
        if self.all or QAccessible.isActive():
            self._due.start()

    def _make(self, key: Key) -> Handle:
        # A view tells screen readers only of its viewport's children.
        over = self._hand if key.kind == "card" else self._view.viewport()
        handle = self.all[key] = Handle(key, over)
        handle.clicked.connect(partial(self._clicked, key))
        handle.show()
        self.made.emit(handle)
        return handle

    def _clicked(self, key: Key, _checked: bool = False) -> None:
        self.pressed.emit(key)
