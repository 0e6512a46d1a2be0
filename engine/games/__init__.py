"""The games that Tableside plays. The first is the default."""

from engine.cards.game import Games
from engine.games.skippy import SKIPPY
from engine.games.skyjo import SKYJO

GAMES: Games = {game.name: game for game in (SKIPPY, SKYJO)}
