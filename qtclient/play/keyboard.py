"""Playing by keyboard: moving the focus between the proxies, and pressing them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent

from engine.cards.model import Spot
from engine.presentation.gestures import Pick
from engine.presentation.piles import hand_name
from qtclient.hud.hud import Hud
from qtclient.play.controller import PlayController
from qtclient.scene.focus import (
    ARROWS,
    PRESSES,
    SHORTCUT_MODIFIERS,
    cycle,
    focus,
    move_focus,
    of_kind,
    piles_of,
)
from qtclient.scene.key_layouts import key_of
from qtclient.scene.proxies import Focusable, FocusProxies, FocusProxy, Key, on_table, read_preview
from qtclient.scene.view import TableView


class Keyboard(QObject):
    legend_pressed = Signal(str)
    stool_pressed = Signal(int)
    situation_asked = Signal()
    chat_asked = Signal()

    def __init__(self, controller: PlayController, view: TableView, hud: Hud) -> None:
        super().__init__(controller)
        self.proxies = FocusProxies(view, self._focusables, hud.hand)
        self.in_use = False
        """Whether the focus follows the game. A mouse player never sees the focus ring."""
        self._controller = controller
        self._view = view
        self._hud = hud
        self._last_situation: object = None
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_H: lambda: self._cycle(self._of_kind("card")),
            Qt.Key.Key_M: lambda: self._cycle(
                [*piles_of(self.proxies, None), *self._of_kind("legend")]
            ),
            Qt.Key.Key_O: lambda: self._cycle(self._own_piles()),
            Qt.Key.Key_N: lambda: self._cycle([*self._of_kind("result"), *self._of_kind("stool")]),
            Qt.Key.Key_T: lambda: self._cycle(self._next_steps()),
            Qt.Key.Key_L: self._look_through,
            Qt.Key.Key_S: self.situation_asked.emit,
            Qt.Key.Key_C: self.chat_asked.emit,
        }
        self._keys |= {
            key: partial(self._move_focus, direction) for key, direction in ARROWS.items()
        }
        self._keys |= {Qt.Key.Key_1 + index: partial(self._choose, index) for index in range(9)}
        for change in (controller.changed, controller.chose, controller.scene.turned):
            change.connect(self.proxies.renew_soon)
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
        if event.modifiers() & SHORTCUT_MODIFIERS:
            return False
        if action := self._keys.get(key_of(event)):
            self._controller.hurry()
            self.proxies.renew()
            self.in_use = True
            action()
            return True
        if event.key() in PRESSES and event.isAutoRepeat():
            return True  # the focus moves on, so a held key would play move after move
        if event.key() in PRESSES and watched is self._view:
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
            focus(self._hud.reveal)
        elif wanted and current not in wanted:
            focus(wanted[0])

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
            for proxy in self._own_piles()
            if proxy.spot and controller.viewer.can_use(Pick(proxy.spot))
        )
        return [*self._of_kind("card"), *own]

    def _of_kind(self, kind: str) -> list[FocusProxy]:
        return of_kind(self.proxies, kind)

    def _own_piles(self) -> list[FocusProxy]:
        """A partner's come after one's own."""
        viewer = self._controller.viewer
        return piles_of(self.proxies, *viewer.side_of(viewer.known.seat))

    def _cycle(self, among: Sequence[FocusProxy]) -> None:
        cycle(self.proxies, among)

    def _focusables(self) -> Iterator[Focusable]:
        viewer, hand = self._controller.viewer, self._hud.hand
        for index, (card, state) in enumerate(zip(hand.cards, hand.states, strict=False)):
            name = hand_name(viewer, state if state.cards else replace(state, cards=(card,)))
            yield Focusable(Key("card", index), hand.shown_rect(index), name)
        yield from on_table(self._controller.scene, viewer)

    def _move_focus(self, direction: QPoint) -> None:
        current = self.proxies.focused
        if current is None:
            self._cycle(self._next_steps() or list(self.proxies.all.values()))
        else:
            move_focus(self.proxies, current, direction)

    def _choose(self, index: int) -> None:
        if proxy := self.proxies.all.get(Key("card", index)):
            focus(proxy)
            self._press(proxy.key)

    def _look_through(self) -> None:
        current, scene = self.proxies.focused, self._controller.scene
        if current and current.spot and self._controller.viewer.browsable(current.spot):
            scene.look_through(current.spot)
            self._read_preview()

    def _read_preview(self) -> None:
        read_preview(self._view, self._controller.scene, self._controller.viewer)
