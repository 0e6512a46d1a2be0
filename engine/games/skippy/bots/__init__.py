"""Skippy's bots. Each gets its seat's KnownState and legal moves, and nothing else."""

from engine.cards.game import Bot
from engine.games.skippy.bots.easy import easy
from engine.games.skippy.bots.hard import hard
from engine.games.skippy.bots.medium import medium
from engine.games.skippy.bots.reasons import justify

__all__ = ["LEVELS", "justify"]

LEVELS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": hard}
