"""An invisible button over each card, pile, legend and seat, for keys and screen readers."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.model import Spot
from engine.presentation.legends import legend_name
from engine.presentation.piles import hand_name, pile_name
from engine.presentation.seats import seat_name, stool_name
from qtclient.art.paint import grown
from qtclient.hud.hand import Hand
from qtclient.play.controller import PlayController
from qtclient.scene.seat import SeatItem
from qtclient.scene.view import TableView


class Key(NamedTuple):
    """Identifies a focusable across layouts."""

    kind: Literal["card", "pile", "legend", "stool"]
    which: Spot | str | int


class Focusable(NamedTuple):
    key: Key
    area: QRectF
    """In the Hand widget's coordinates for a card, and otherwise in the scene's."""
    name: str


def focusables(controller: PlayController, hand: Hand) -> Iterator[Focusable]:
    scene, viewer = controller.scene, controller.viewer
    for index, (card, state) in enumerate(zip(hand.cards, hand.states, strict=False)):
        name = hand_name(viewer, state if state.cards else replace(state, cards=(card,)))
        yield Focusable(Key("card", index), hand.shown_rect(index), name)
    for legend in scene.legends:
        name = legend_name(legend.state.text, legend.state.live)
        yield Focusable(Key("legend", legend.key), legend.area, name)
    if scene.result_panel is not None:
        return
    for spot, pile in scene.board.piles.items() if scene.board else ():
        yield Focusable(Key("pile", spot), pile.area, pile_name(viewer, spot, pile.state))
    for place in scene.places:
        name = (
            seat_name(place.state)
            if isinstance(place, SeatItem)
            else stool_name(place.stool, place.state)
        )
        yield Focusable(Key("stool", place.stool), place.area, name)


# A mask outside the widget, since Qt takes an empty region for no mask.
_NOWHERE = QRegion(-2, -2, 1, 1)


class FocusProxy(QPushButton):
    """Masked until it has the focus, so that 150 of them add nothing to a frame."""

    focused = Signal()

    def __init__(self, key: Key, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = key
        self.spot = key.which if isinstance(key.which, Spot) else None
        self.setProperty("kind", "focus_proxy")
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


class FocusProxies(QObject):
    pressed = Signal(object)
    made = Signal(object)
    renewed = Signal()

    def __init__(self, controller: PlayController, view: TableView, hand: Hand) -> None:
        super().__init__(controller)
        self.all: dict[Key, FocusProxy] = {}
        self._controller = controller
        self._view = view
        self._hand = hand
        self._renew_timer = QTimer(self, interval=0, singleShot=True)
        self._renew_timer.timeout.connect(self.renew)
        for change in (controller.changed, controller.chose, view.moved, controller.scene.turned):
            change.connect(self._renew_soon)

    @property
    def focused(self) -> FocusProxy | None:
        return next((proxy for proxy in self.all.values() if proxy.hasFocus()), None)

    def renew(self) -> None:
        self._renew_timer.stop()
        present = {each.key: each for each in focusables(self._controller, self._hand)}
        for key in self.all.keys() - present.keys():
            gone = self.all.pop(key)
            if gone.hasFocus():
                self._view.setFocus()  # or Qt would pass it on to some button
            gone.hide()
            gone.deleteLater()
        for key, area, name in present.values():
            proxy = self.all.get(key) or self._make(key)
            rect: QRect = grown(area, 3).toRect()
            if key.kind != "card":
                rect = self._view.mapFromScene(area).boundingRect().adjusted(-7, -7, 7, 7)
            proxy.setGeometry(rect)
            if name != proxy.accessibleName():
                proxy.setAccessibleName(name)
        self.renewed.emit()

    def _renew_soon(self) -> None:
        """No proxy is made until the keyboard or a screen reader is used."""
        if self.all or QAccessible.isActive():
            self._renew_timer.start()

    def _make(self, key: Key) -> FocusProxy:
        # A view tells screen readers only of its viewport's children.
        parent = self._hand if key.kind == "card" else self._view.viewport()
        proxy = self.all[key] = FocusProxy(key, parent)
        proxy.clicked.connect(partial(self._clicked, key))
        proxy.show()
        self.made.emit(proxy)
        return proxy

    def _clicked(self, key: Key, _checked: bool = False) -> None:
        self.pressed.emit(key)
