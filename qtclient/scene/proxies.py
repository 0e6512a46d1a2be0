"""An invisible button over each card, pile, legend and seat, for keys and screen readers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from engine.cards.model import Spot
from engine.i18n import translate
from engine.presentation.legends import legend_name
from engine.presentation.piles import pile_name
from engine.presentation.results import result_name
from engine.presentation.seats import seat_name, stool_name
from engine.presentation.viewer import Viewer
from qtclient.art.paint import grown
from qtclient.scene.seat import SeatItem
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView
from qtclient.widgets.basic import announce


class Key(NamedTuple):
    """Identifies a focusable across layouts."""

    kind: Literal["card", "pile", "legend", "stool", "result"]
    which: Spot | str | int


class Focusable(NamedTuple):
    key: Key
    area: QRectF
    """In the Hand widget's coordinates for a card, and otherwise in the scene's."""
    name: str


def on_table(scene: TableScene, viewer: Viewer) -> Iterator[Focusable]:
    for legend in scene.legends:
        if legend.isVisible():
            name = legend_name(legend.state.text, legend.state.live)
            yield Focusable(Key("legend", legend.key), legend.area, name)
    if (panel := scene.result_panel) is not None:
        yield Focusable(Key("result", 0), panel.area, result_name(panel.state))
    for spot, pile in scene.board.piles.items() if scene.board else ():
        state = pile.state
        if state.glimpse is not None:  # in a replay, it shows through
            state = replace(state, cards=(state.glimpse,))
        yield Focusable(Key("pile", spot), pile.area, pile_name(viewer, spot, state))
    for place in scene.places:
        name = (
            seat_name(place.state, viewer.ui.words.card_name)
            if isinstance(place, SeatItem)
            else stool_name(place.stool, place.state)
        )
        yield Focusable(Key("stool", place.stool), place.area, name)


def read_preview(view: TableView, scene: TableScene, viewer: Viewer) -> None:
    if scene.preview is not None:
        cards = (card for card in reversed(scene.preview.state) if card is not None)
        names = ", ".join(map(viewer.ui.words.card_name, cards))
        announce(view, translate("Keyboard", "From the top down: {0}").format(names))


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

    def __init__(
        self, view: TableView, focusables: Callable[[], Iterable[Focusable]], hand: QWidget | None
    ) -> None:
        """Call `renew_soon` whenever the focusables may have changed."""
        super().__init__(view)
        self.all: dict[Key, FocusProxy] = {}
        self._focusables = focusables
        self._view = view
        self._hand = hand
        self._renew_timer = QTimer(self, interval=0, singleShot=True)
        self._renew_timer.timeout.connect(self.renew)
        view.moved.connect(self.renew_soon)

    @property
    def focused(self) -> FocusProxy | None:
        return next((proxy for proxy in self.all.values() if proxy.hasFocus()), None)

    def renew(self) -> None:
        self._renew_timer.stop()
        present = {each.key: each for each in self._focusables()}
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

    def renew_soon(self) -> None:
        """No proxy is made until the keyboard or a screen reader is used."""
        if self.all or QAccessible.isActive():
            self._renew_timer.start()

    def _make(self, key: Key) -> FocusProxy:
        # A view tells screen readers only of its viewport's children.
        parent = self._hand if self._hand and key.kind == "card" else self._view.viewport()
        proxy = self.all[key] = FocusProxy(key, parent)
        proxy.clicked.connect(partial(self._clicked, key))
        proxy.show()
        self.made.emit(proxy)
        return proxy

    def _clicked(self, key: Key, _checked: bool = False) -> None:
        self.pressed.emit(key)
