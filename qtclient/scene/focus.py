"""Moving the keyboard's focus between the proxies of a table."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QWidget

from qtclient.scene.proxies import FocusProxies, FocusProxy

ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}
PRESSES = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def of_kind(proxies: FocusProxies, kind: str) -> list[FocusProxy]:
    found = [proxy for key, proxy in proxies.all.items() if key.kind == kind]
    return sorted(found, key=lambda proxy: str(proxy.key.which).zfill(2))


def piles_of(proxies: FocusProxies, *seats: int | None) -> list[FocusProxy]:
    """Seat by seat, and each from left to right."""
    found = [(p, p.spot.seat) for p in proxies.all.values() if p.spot and p.spot.seat in seats]
    found.sort(
        key=lambda each: (seats.index(each[1]), each[0].geometry().center().x(), each[0].y())
    )
    return [proxy for proxy, _ in found]


def cycle(proxies: FocusProxies, among: Sequence[FocusProxy]) -> None:
    current = proxies.focused
    if shown := [proxy for proxy in among if proxy.isVisible()]:
        focus(shown[(shown.index(current) + 1) % len(shown) if current in shown else 0])


def move_focus(proxies: FocusProxies, current: FocusProxy, direction: QPoint) -> None:
    costs = {}
    for proxy in proxies.all.values():
        step = _centre(proxy) - _centre(current)
        ahead = QPoint.dotProduct(step, direction)
        aside = abs(step.x() * direction.y() - step.y() * direction.x())
        if ahead > min(current.width(), current.height()) / 3 and proxy.isVisible():
            costs[proxy] = ahead + 2.5 * aside
    if costs:
        focus(min(costs, key=costs.__getitem__))


def focus(proxy: QWidget) -> None:
    if QApplication.activeWindow() not in (None, proxy.window()):
        proxy.activateWindow()  # the HUD is floating
    proxy.setFocus(Qt.FocusReason.OtherFocusReason)


def _centre(proxy: FocusProxy) -> QPoint:
    return proxy.mapToGlobal(proxy.rect().center())
