"""Skyjo in the window."""

from qtclient.games.skyjo.look import SkyjoUi

__all__ = ["SkyjoUi"]
