"""Playing by keyboard: moving the focus between the proxies, and pressing them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.cards.model import Spot
from engine.presentation.gestures import Pick
from qtclient.hud.hud import Hud
from qtclient.play.accessibility import FocusProxies, FocusProxy, Key
from qtclient.play.controller import PlayController
from qtclient.scene.view import TableView
from qtclient.widgets.basic import announce

_ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}
_PRESSES = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    legend_pressed = Signal(str)
    stool_pressed = Signal(int)
    situation_asked = Signal()
    chat_asked = Signal()

    def __init__(self, controller: PlayController, view: TableView, hud: Hud) -> None:
        super().__init__(controller)
        self.proxies = FocusProxies(controller, view, hud.hand)
        self.in_use = False
        """Only then does the focus follow the game. A mouse player never sees its ring."""
        self._controller = controller
        self._view = view
        self._hud = hud
        self._moment: object = None
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_H: lambda: self._cycle(self._of_kind("card")),
            Qt.Key.Key_M: lambda: self._cycle([*self._piles_of(None), *self._of_kind("legend")]),
            Qt.Key.Key_O: lambda: self._cycle(self._piles_of(controller.viewer.known.seat)),
            Qt.Key.Key_N: lambda: self._cycle(self._of_kind("stool")),
            Qt.Key.Key_T: lambda: self._cycle(self._wanted()),
            Qt.Key.Key_L: self._look_through,
            Qt.Key.Key_S: self.situation_asked.emit,
            Qt.Key.Key_C: self.chat_asked.emit,
        }
        self._keys |= {key: partial(self._go, way) for key, way in _ARROWS.items()}
        self._keys |= {Qt.Key.Key_1 + index: partial(self._choose, index) for index in range(9)}
        self.proxies.pressed.connect(self._press)
        self.proxies.made.connect(self._adopt)
        self.proxies.renewed.connect(self._follow)
        for widget in (view, hud.reveal):
            widget.installEventFilter(self)

    def stop_following(self) -> None:
        self.in_use = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & _CHORDS:
            return False
        if action := self._keys.get(event.key()):
            self._controller.hurry()
            self.proxies.renew()
            self.in_use = True
            action()
            return True
        if event.key() in _PRESSES and event.isAutoRepeat():
            return True  # the focus moves on, so a held key would play move after move
        if event.key() in _PRESSES and watched is self._view:
            self.proxies.renew()
            self.in_use = True
            self._cycle(self._wanted())
            return True
        return False

    def _adopt(self, proxy: FocusProxy) -> None:
        proxy.installEventFilter(self)
        proxy.focused.connect(partial(self._arrived, proxy.key))

    def _arrived(self, key: Key) -> None:
        self.in_use = True
        self._controller.scene.look_through(None)
        if key.kind != "card":
            self._view.bring_into_view(self.proxies.all[key].geometry())

    def _press(self, key: Key) -> None:
        controller, hand = self._controller, self._hud.hand
        match key:
            case Key("legend", str(legend)):
                self.legend_pressed.emit(legend)
            case Key("stool", int(stool)):
                self.stool_pressed.emit(stool)
            case Key("pile", Spot() as spot):
                controller.hurry()
                controller.click(Pick(spot))
                self._read_preview()
            case Key("card", int(index)) if index < len(hand.cards):
                pick = controller.viewer.touch(index)
                controller.hurry()
                controller.click(pick)
        self.proxies.renew()

    def _follow(self) -> None:
        """When the choice or the game moves on, so does the focus, unless it is busy elsewhere."""
        controller, here = self._controller, self.proxies.focused
        wanted, uncover = (
            self._wanted(),
            controller.viewer.state.in_turn and controller.viewer.covered,
        )
        before = self._moment
        self._moment = (
            controller.viewer.chosen,
            [proxy.key for proxy in wanted],
            uncover,
            controller.viewer.state.in_turn,
        )
        ours = here is not None or self._view.hasFocus() or self._hud.reveal.hasFocus()
        if not (self.in_use and ours) or (before == self._moment and here is not None):
            return
        if uncover:
            _focus(self._hud.reveal)
        elif wanted and here not in wanted:
            _focus(wanted[0])

    def _wanted(self) -> list[FocusProxy]:
        """Where the next step of a move can be made."""
        controller = self._controller
        spots: Collection[Spot] = controller.viewer.targets or controller.viewer.inviting
        due = [legend.key for legend in controller.scene.legends if legend.state.due]
        wanted = [h for key, h in self.proxies.all.items() if key.which in (*spots, *due)]
        if controller.viewer.step is not None and not wanted:
            places = zip(self._of_kind("card"), self._hud.hand.states, strict=False)
            return [proxy for proxy, state in places if state.hinted]
        if wanted or not controller.viewer.state.in_turn or controller.viewer.chosen:
            return wanted
        own = (
            h
            for h in self._piles_of(controller.viewer.known.seat)
            if h.spot and controller.viewer.can_use(Pick(h.spot))
        )
        return [*self._of_kind("card"), *own]

    def _of_kind(self, kind: str) -> list[FocusProxy]:
        found = [proxy for key, proxy in self.proxies.all.items() if key.kind == kind]
        return sorted(found, key=lambda proxy: str(proxy.key.which).zfill(2))

    def _piles_of(self, seat: int | None) -> list[FocusProxy]:
        found = [h for h in self.proxies.all.values() if h.spot and h.spot.seat == seat]
        return sorted(found, key=lambda proxy: (proxy.geometry().center().x(), proxy.y()))

    def _cycle(self, proxies: Sequence[FocusProxy]) -> None:
        here = self.proxies.focused
        if shown := [proxy for proxy in proxies if proxy.isVisible()]:
            _focus(shown[(shown.index(here) + 1) % len(shown) if here in shown else 0])

    def _go(self, way: QPoint) -> None:
        here = self.proxies.focused
        if here is None:
            self._cycle(self._wanted() or list(self.proxies.all.values()))
            return
        costs = {}
        for proxy in self.proxies.all.values():
            step = _centre(proxy) - _centre(here)
            ahead = QPoint.dotProduct(step, way)
            aside = abs(step.x() * way.y() - step.y() * way.x())
            if ahead > min(here.width(), here.height()) / 3 and proxy.isVisible():
                costs[proxy] = ahead + 2.5 * aside
        if costs:
            _focus(min(costs, key=costs.__getitem__))

    def _choose(self, index: int) -> None:
        if proxy := self.proxies.all.get(Key("card", index)):
            _focus(proxy)
            self._press(proxy.key)

    def _look_through(self) -> None:
        here, scene = self.proxies.focused, self._controller.scene
        if here and here.spot and self._controller.viewer.browsable(here.spot):
            scene.look_through(here.spot)
            self._read_preview()

    def _read_preview(self) -> None:
        if (preview := self._controller.scene.preview) is not None:
            cards = (
                self._controller.viewer.ui.words.card_name(card)
                for card in reversed(preview.state)
                if card is not None
            )
            announce(self._view, self.tr("From the top down: {0}").format(", ".join(cards)))


def _focus(proxy: QWidget) -> None:
    if QApplication.activeWindow() not in (None, proxy.window()):
        proxy.activateWindow()  # the HUD is floating
    proxy.setFocus(Qt.FocusReason.OtherFocusReason)


def _centre(proxy: FocusProxy) -> QPoint:
    return proxy.mapToGlobal(proxy.rect().center())
