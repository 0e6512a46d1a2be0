"""Skyjo in the window."""

from qtclient.games.skyjo.look import SkyjoLook

__all__ = ["SkyjoLook"]
