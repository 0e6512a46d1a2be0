"""What the windowing system lets a program know of its own windows."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget


def places_windows() -> bool:
    """Under Wayland a program can neither move its windows nor learn where they are."""
    return not QGuiApplication.platformName().startswith("wayland")


def share_coordinates(one: QWidget, other: QWidget) -> bool:
    """Whether a point of one can be mapped to the other."""
    return places_windows() or one.window() is other.window()
