"""Reaching a replay's cards by keyboard, with the keys of a live table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from engine.cards.model import Spot
from qtclient.replay.controller import ReplayController
from qtclient.scene.focus import ARROWS, SHORTCUT_MODIFIERS, cycle, move_focus, of_kind, piles_of
from qtclient.scene.key_layouts import key_of
from qtclient.scene.proxies import FocusProxies, FocusProxy, Key, on_table, read_preview
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView


class ReplayKeyboard(QObject):
    """While the table has the focus, the arrows move it rather than the replay."""

    def __init__(self, controller: ReplayController, scene: TableScene, view: TableView) -> None:
        super().__init__(controller)
        self._controller = controller
        self._scene = scene
        self._view = view
        proxies = self.proxies = FocusProxies(
            view, partial(on_table, scene, controller.viewer), None
        )
        seats = range(len(controller.names))
        self._groups: dict[int, Callable[[], list[FocusProxy]]] = {
            Qt.Key.Key_M: lambda: piles_of(proxies, None),
            Qt.Key.Key_O: lambda: piles_of(proxies, *seats),
            Qt.Key.Key_N: lambda: [*of_kind(proxies, "result"), *of_kind(proxies, "stool")],
        }
        controller.changed.connect(proxies.renew_soon)
        proxies.made.connect(self._watch)
        proxies.pressed.connect(self._look_through)
        view.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.modifiers() & SHORTCUT_MODIFIERS:
            return False
        key, proxies = key_of(event), self.proxies
        if key not in (*ARROWS, *self._groups, Qt.Key.Key_L):
            return False
        event.accept()  # as a ShortcutOverride, this keeps the key from the menu's actions
        if event.type() == QEvent.Type.KeyPress:
            proxies.renew()
            if key in self._groups or proxies.focused is None:
                cycle(proxies, self._groups.get(key, self._groups[Qt.Key.Key_M])())
            elif key == Qt.Key.Key_L:
                self._look_through(proxies.focused.key)
            else:
                move_focus(proxies, proxies.focused, ARROWS[Qt.Key(key)])
        return True

    def _watch(self, proxy: FocusProxy) -> None:
        proxy.installEventFilter(self)
        proxy.focused.connect(partial(self._scene.look_through, None))

    def _look_through(self, key: Key) -> None:
        if isinstance(key.which, Spot):
            self._scene.look_through(key.which)
            read_preview(self._view, self._scene, self._controller.viewer)
