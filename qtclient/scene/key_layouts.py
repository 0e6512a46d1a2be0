"""The table's keys under any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# The codes of the keys that a US keyboard labels so. X11 and Wayland add 8 to a PC's scan code.
_LABELS = "123456789TOSHLCNM"
_PC = 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 24, 31, 35, 38, 46, 49, 50
_MAC = 18, 19, 20, 21, 23, 22, 26, 28, 25, 17, 31, 1, 4, 37, 8, 45, 46
_CODES = {"darwin": _MAC, "win32": _PC}.get(sys.platform, tuple(code + 8 for code in _PC))
_BY_PLACE = dict(zip(_CODES, map(ord, _LABELS), strict=True))


def key_of(event: QKeyEvent) -> int:
    """The number row counts without Shift, and letters by their place if they are not Latin."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    key, by_place = event.key(), _BY_PLACE.get(code)
    if by_place is None:
        return key
    foreign = Qt.Key.Key_ydiaeresis < key < Qt.Key.Key_Escape or not key
    return by_place if by_place <= Qt.Key.Key_9 or foreign else key
