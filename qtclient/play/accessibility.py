"""Everything on the table and in the hand, with the name that a screen reader gives it."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.model import Spot
from qtclient.art.paint import grown
from qtclient.hud.hand import Hand
from qtclient.play.controller import Stage
from qtclient.scene.seat import SeatItem
from qtclient.scene.stools import StoolItem
from qtclient.scene.view import TableView
from qtclient.words import translate


class Key(NamedTuple):
    """Which thing it is, from one layout to the next."""

    kind: Literal["card", "pile", "legend", "stool"]
    which: Spot | str | int


class Thing(NamedTuple):
    key: Key
    area: QRectF
    """In the hand for a card, and in the scene for all else."""
    name: str


def things(stage: Stage, hand: Hand) -> Iterator[Thing]:
    """Only what the player could see with their eyes."""
    scene = stage.scene
    for index, card in enumerate(hand.cards):
        name = _face_down() if hand.covered else stage.look.card_name(card)
        text = translate("Things", "Hand: {0}").format(name)
        marks = [translate("Things", "chosen")] if index == hand.chosen else []
        yield Thing(Key("card", index), hand.shown_rect(index), _join(text, *marks))
    for legend in scene.legends:
        marks = [] if legend.state.live else [translate("Things", "not now")]
        yield Thing(Key("legend", legend.key), legend.area, _join(legend.state.text, *marks))
    if scene.plaque is not None:
        return
    for spot, pile in scene.board.piles.items() if scene.board else ():
        yield Thing(Key("pile", spot), pile.area, _pile(stage, spot))
    for place in scene.places:
        name = _seat(place) if isinstance(place, SeatItem) else _stool(place)
        yield Thing(Key("stool", place.stool), place.area, name)


def _pile(stage: Stage, spot: Spot) -> str:
    look, picture = stage.look, stage.picture
    top, size = picture.top(spot), picture.count(spot)
    name, caption = look.spot_name(spot, stage.names), look.caption(picture, spot)
    card = (
        look.card_name(top)
        if top is not None
        else _face_down()
        if size
        else translate("Things", "empty")
    )
    return _join(
        translate("Things", "{0}: {1}").format(name, card),
        translate("Things", "%n cards", "", size) if size > 1 else "",
        "" if caption.lower() in name.lower() else caption,
        translate("Things", "chosen") if any(pick.spot == spot for pick in stage.chosen) else "",
        translate("Things", "possible target") if spot in stage.targets else "",
    )


def _seat(seat: SeatItem) -> str:
    state = seat.state
    turn = translate("Things", "in turn") if state.spin else ""
    return _join(
        state.sitter.name, turn, state.tag, state.sum, state.detail, _ready(state.sitter.ready)
    )


def _stool(stool: StoolItem) -> str:
    sitter, text = stool.state.sitter, translate("Things", "Stool {0}: {1}")
    if sitter is None:
        return text.format(stool.stool + 1, translate("Things", "vacant"))
    return _join(text.format(stool.stool + 1, sitter.name), stool.state.role, _ready(sitter.ready))


def _ready(ready: bool) -> str:
    return translate("Things", "ready") if ready else translate("Things", "HUD closed")


def _face_down() -> str:
    return translate("Things", "face down")


def _join(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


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
