"""Which two cards to turn up first."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skyjo.cards import GRIDS, ROWS


def in_fresh_columns(known: KnownState, legal: Sequence[Move]) -> list[Move]:
    """Two columns give two chances of a pair."""
    opened = {spot.index // ROWS for spot in GRIDS[known.seat] if known.top(spot) is not None}
    return [move for move in legal if move.target and move.target.index // ROWS not in opened]
