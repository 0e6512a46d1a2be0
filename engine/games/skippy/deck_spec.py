"""Accounting for Skippy's cards, and laying out a position from its piles."""

from collections.abc import Mapping
from math import ceil

from engine.cards.known_state import KnownState
from engine.cards.model import Cards, Spot
from engine.cards.redeal import DeckSpec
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


def _in_play(known: KnownState) -> Cards:
    return DECKS[str(known.rules["deck"])] * _decks(known)


def _decks(known: KnownState) -> int:
    """No card ever leaves the table, so counting them tells how many decks have come in."""
    return ceil(sum(map(len, known.piles.values())) / len(DECKS[str(known.rules["deck"])]))


def _lay_out(known: KnownState, piles: Mapping[Spot, Cards], seed: int) -> Position:
    status = known.status
    players = tuple(
        Player(piles[STOCKS[seat]], piles[HANDS[seat]], tuple(piles[s] for s in DISCARDS[seat]))
        for seat in range(status.seats)
    )
    owed = tuple(seat % status.seats for seat in status.facts.get("last_turns", ()))
    return Position(
        known.rules,
        seed,
        players,
        turn=(status.acting or status.winners)[0],
        draw=piles[DRAW_PILE],
        builds=tuple(piles[spot] for spot in BUILDS),
        cleared=piles[CLEARED],
        clockwise=status.clockwise,
        dealer=status.dealer,
        winners=status.winners,
        decks=_decks(known),
        last_turns=owed if status.finishing else None,
    )


DECK_SPEC = DeckSpec(NAMES, HANDS.__getitem__, _in_play, _lay_out)
