"""Accounting for Skippy's cards, and laying out a position from its piles."""

from collections.abc import Mapping
from math import ceil

from engine.cards.known_state import Picture
from engine.cards.model import Cards, Spot
from engine.cards.redeal import Pack
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DECKS,
    DISCARDS,
    DRAW_PILE,
    HANDS,
    NAMES,
    STOCKS,
)
from engine.games.skippy.position import Player, Position


def _in_play(picture: Picture) -> Cards:
    return DECKS[str(picture.rules["deck"])] * _decks(picture)


def _decks(picture: Picture) -> int:
    """No card ever leaves the table, so counting them tells how many decks have come in."""
    return ceil(sum(map(len, picture.piles.values())) / len(DECKS[str(picture.rules["deck"])]))


def _lay_out(picture: Picture, piles: Mapping[Spot, Cards], seed: int) -> Position:
    status = picture.status
    players = tuple(
        Player(piles[STOCKS[seat]], piles[HANDS[seat]], tuple(piles[s] for s in DISCARDS[seat]))
        for seat in range(status.seats)
    )
    return Position(
        picture.rules,
        seed,
        players,
        turn=(status.acting or status.winners)[0],
        draw=piles[DRAW_PILE],
        builds=tuple(piles[spot] for spot in BUILDS),
        cleared=piles[CLEARED],
        clockwise=status.clockwise,
        dealer=status.dealer,
        winners=status.winners,
        decks=_decks(picture),
    )


PACK = Pack(NAMES, HANDS.__getitem__, _in_play, _lay_out)
