"""Skippy in the window."""

from qtclient.games.skippy.look import SkippyUi

__all__ = ["SkippyUi"]
