"""Everything on the table and in the hand, with the name that a screen reader gives it."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.model import Spot
from engine.presentation.texts import translate
from qtclient.art.paint import grown
from qtclient.hud.hand import Hand
from qtclient.play.controller import PlayController
from qtclient.scene.seat import SeatItem
from qtclient.scene.stools import StoolItem
from qtclient.scene.view import TableView


class Key(NamedTuple):
    """Which thing it is, from one layout to the next."""

    kind: Literal["card", "pile", "legend", "stool"]
    which: Spot | str | int


class Focusable(NamedTuple):
    key: Key
    area: QRectF
    """In the hand for a card, and in the scene for all else."""
    name: str


def focusables(controller: PlayController, hand: Hand) -> Iterator[Focusable]:
    """Only what the player could see with their eyes."""
    scene = controller.scene
    for index, card in enumerate(hand.cards):
        name = _face_down() if hand.covered else controller.ui.card_name(card)
        text = translate("Focusable", "Hand: {0}").format(name)
        marks = [translate("Focusable", "chosen")] if index == hand.chosen else []
        yield Focusable(Key("card", index), hand.shown_rect(index), _join(text, *marks))
    for legend in scene.legends:
        marks = [] if legend.state.live else [translate("Focusable", "not now")]
        yield Focusable(Key("legend", legend.key), legend.area, _join(legend.state.text, *marks))
    if scene.result_panel is not None:
        return
    for spot, pile in scene.board.piles.items() if scene.board else ():
        yield Focusable(Key("pile", spot), pile.area, _pile(controller, spot))
    for place in scene.places:
        name = _seat(place) if isinstance(place, SeatItem) else _stool(place)
        yield Focusable(Key("stool", place.stool), place.area, name)


def _pile(controller: PlayController, spot: Spot) -> str:
    ui, known = controller.ui, controller.known
    top, size = known.top(spot), known.count(spot)
    name, caption = ui.spot_name(spot, controller.names), ui.caption(known, spot)
    card = (
        ui.card_name(top)
        if top is not None
        else _face_down()
        if size
        else translate("Focusable", "empty")
    )
    return _join(
        translate("Focusable", "{0}: {1}").format(name, card),
        translate("Focusable", "%n cards", "", size) if size > 1 else "",
        "" if caption.lower() in name.lower() else caption,
        translate("Focusable", "chosen")
        if any(pick.spot == spot for pick in controller.chosen)
        else "",
        translate("Focusable", "possible target") if spot in controller.targets else "",
    )


def _seat(seat: SeatItem) -> str:
    state = seat.state
    turn = translate("Focusable", "in turn") if state.spin else ""
    return _join(
        state.sitter.name, turn, state.tag, state.sum, state.detail, _ready(state.sitter.ready)
    )


def _stool(stool: StoolItem) -> str:
    sitter, text = stool.state.sitter, translate("Focusable", "Stool {0}: {1}")
    if sitter is None:
        return text.format(stool.stool + 1, translate("Focusable", "vacant"))
    return _join(text.format(stool.stool + 1, sitter.name), stool.state.role, _ready(sitter.ready))


def _ready(ready: bool) -> str:
    return translate("Focusable", "ready") if ready else translate("Focusable", "HUD closed")


def _face_down() -> str:
    return translate("Focusable", "face down")


def _join(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


# An empty mask would mean none at all.
_NOWHERE = QRegion(-2, -2, 1, 1)


class FocusProxy(QPushButton):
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
        self._due = QTimer(self, interval=0, singleShot=True)
        self._due.timeout.connect(self.renew)
        for change in (controller.changed, controller.chose, view.aimed, controller.scene.turned):
            change.connect(self._renew_soon)

    @property
    def focused(self) -> FocusProxy | None:
        return next((proxy for proxy in self.all.values() if proxy.hasFocus()), None)

    def renew(self) -> None:
        self._due.stop()
        present = {thing.key: thing for thing in focusables(self._controller, self._hand)}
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
        """There are none until a key or a screen reader asks for them."""
        if self.all or QAccessible.isActive():
            self._due.start()

    def _make(self, key: Key) -> FocusProxy:
        # A view tells screen readers only of its viewport's children.
        over = self._hand if key.kind == "card" else self._view.viewport()
        proxy = self.all[key] = FocusProxy(key, over)
        proxy.clicked.connect(partial(self._clicked, key))
        proxy.show()
        self.made.emit(proxy)
        return proxy

    def _clicked(self, key: Key, _checked: bool = False) -> None:
        self.pressed.emit(key)
