"""Skippy in the window."""

from qtclient.games.skippy.look import SkippyLook

__all__ = ["SkippyLook"]
