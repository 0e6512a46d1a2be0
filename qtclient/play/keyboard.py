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
_SHORTCUT_MODIFIERS = (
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
        """Whether the focus follows the game. A mouse player never sees the focus ring."""
        self._controller = controller
        self._view = view
        self._hud = hud
        self._last_situation: object = None
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_H: lambda: self._cycle(self._of_kind("card")),
            Qt.Key.Key_M: lambda: self._cycle([*self._piles_of(None), *self._of_kind("legend")]),
            Qt.Key.Key_O: lambda: self._cycle(self._piles_of(controller.viewer.known.seat)),
            Qt.Key.Key_N: lambda: self._cycle(self._of_kind("stool")),
            Qt.Key.Key_T: lambda: self._cycle(self._next_steps()),
            Qt.Key.Key_L: self._look_through,
            Qt.Key.Key_S: self.situation_asked.emit,
            Qt.Key.Key_C: self.chat_asked.emit,
        }
        self._keys |= {
            key: partial(self._move_focus, direction) for key, direction in _ARROWS.items()
        }
        self._keys |= {Qt.Key.Key_1 + index: partial(self._choose, index) for index in range(9)}
        self.proxies.pressed.connect(self._press)
        self.proxies.made.connect(self._watch_proxy)
        self.proxies.renewed.connect(self._follow)
        for widget in (view, hud.reveal):
            widget.installEventFilter(self)

    def stop_following(self) -> None:
        self.in_use = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & _SHORTCUT_MODIFIERS:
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
            self._cycle(self._next_steps())
            return True
        return False

    def _watch_proxy(self, proxy: FocusProxy) -> None:
        proxy.installEventFilter(self)
        proxy.focused.connect(partial(self._focused, proxy.key))

    def _focused(self, key: Key) -> None:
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
        """Moves the focus to the next step of a move, unless another widget has the focus."""
        controller, current = self._controller, self.proxies.focused
        wanted, uncover = (
            self._next_steps(),
            controller.viewer.state.in_turn and controller.viewer.covered,
        )
        before = self._last_situation
        self._last_situation = (
            controller.viewer.chosen,
            [proxy.key for proxy in wanted],
            uncover,
            controller.viewer.state.in_turn,
        )
        table_has_focus = (
            current is not None or self._view.hasFocus() or self._hud.reveal.hasFocus()
        )
        if not (self.in_use and table_has_focus) or (
            before == self._last_situation and current is not None
        ):
            return
        if uncover:
            _focus(self._hud.reveal)
        elif wanted and current not in wanted:
            _focus(wanted[0])

    def _next_steps(self) -> list[FocusProxy]:
        """The proxies at which the next step of a move can be made."""
        controller = self._controller
        spots: Collection[Spot] = controller.viewer.targets or controller.viewer.inviting
        due = [legend.key for legend in controller.scene.legends if legend.state.due]
        wanted = [proxy for key, proxy in self.proxies.all.items() if key.which in (*spots, *due)]
        if controller.viewer.step is not None and not wanted:
            places = zip(self._of_kind("card"), self._hud.hand.states, strict=False)
            return [proxy for proxy, state in places if state.hinted]
        if wanted or not controller.viewer.state.in_turn or controller.viewer.chosen:
            return wanted
        own = (
            proxy
            for proxy in self._piles_of(controller.viewer.known.seat)
            if proxy.spot and controller.viewer.can_use(Pick(proxy.spot))
        )
        return [*self._of_kind("card"), *own]

    def _of_kind(self, kind: str) -> list[FocusProxy]:
        found = [proxy for key, proxy in self.proxies.all.items() if key.kind == kind]
        return sorted(found, key=lambda proxy: str(proxy.key.which).zfill(2))

    def _piles_of(self, seat: int | None) -> list[FocusProxy]:
        found = [
            proxy for proxy in self.proxies.all.values() if proxy.spot and proxy.spot.seat == seat
        ]
        return sorted(found, key=lambda proxy: (proxy.geometry().center().x(), proxy.y()))

    def _cycle(self, proxies: Sequence[FocusProxy]) -> None:
        current = self.proxies.focused
        if shown := [proxy for proxy in proxies if proxy.isVisible()]:
            _focus(shown[(shown.index(current) + 1) % len(shown) if current in shown else 0])

    def _move_focus(self, direction: QPoint) -> None:
        current = self.proxies.focused
        if current is None:
            self._cycle(self._next_steps() or list(self.proxies.all.values()))
            return
        costs = {}
        for proxy in self.proxies.all.values():
            step = _centre(proxy) - _centre(current)
            ahead = QPoint.dotProduct(step, direction)
            aside = abs(step.x() * direction.y() - step.y() * direction.x())
            if ahead > min(current.width(), current.height()) / 3 and proxy.isVisible():
                costs[proxy] = ahead + 2.5 * aside
        if costs:
            _focus(min(costs, key=costs.__getitem__))

    def _choose(self, index: int) -> None:
        if proxy := self.proxies.all.get(Key("card", index)):
            _focus(proxy)
            self._press(proxy.key)

    def _look_through(self) -> None:
        current, scene = self.proxies.focused, self._controller.scene
        if current and current.spot and self._controller.viewer.browsable(current.spot):
            scene.look_through(current.spot)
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
