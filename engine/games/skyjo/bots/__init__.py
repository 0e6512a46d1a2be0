"""Skyjo's bots. Each gets its seat's KnownState and legal moves, and nothing else."""

from engine.cards.game import Bot
from engine.games.skyjo.bots.easy import easy
from engine.games.skyjo.bots.hard import hard
from engine.games.skyjo.bots.medium import medium
from engine.games.skyjo.bots.reasons import justify
from engine.games.skyjo.bots.whole_move import whole_move

__all__ = ["LEVELS", "justify", "whole_move"]

LEVELS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": hard}
