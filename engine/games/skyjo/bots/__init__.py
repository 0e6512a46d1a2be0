"""Skyjo's bots. Each gets its seat's picture and legal moves, and nothing else."""

from engine.cards.game import Bot
from engine.games.skyjo.bots.medium import medium

LEVELS: dict[str, Bot] = {"medium": medium}
