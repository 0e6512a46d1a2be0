"""Skyjo's big moments."""

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Note
from engine.games.skyjo.cards import COLUMN_CELLS, GRIDS
from engine.games.skyjo.rounds import lowest
from engine.presentation.highlights import Highlight

_GOLD, _BLUE, _RED = "#f6d365", "#92d5f7", "#ff7a6b"


def highlight(event: Event, known: KnownState) -> Highlight | None:
    match event:
        case Note("column", int(seat), (card,)):
            columns = (tuple(GRIDS[seat][cell] for cell in column) for column in COLUMN_CELLS)
            equal = (spots for spots in columns if all(known.top(s) == card for s in spots))
            return Highlight("burst", _BLUE, "star", "column", next(equal, ()), (seat,))
        case Note("closed", int(seat)):
            others = tuple(other for other in range(known.status.seats) if other != seat)
            return Highlight("glow", _GOLD, "flag", "last_lap", (), (seat,), others)
        case Note("last_round"):
            return Highlight("glow", _GOLD, "flag", "last_lap")
        case Note("doubled", int(seat)):
            return Highlight("glow", _RED, "plus", "draw", groaning=(seat,))
        case Note("scored", _, scores) if len(scores) == known.status.seats:
            return Highlight("glow", _GOLD, "star", "complete", cheering=lowest(scores))
    return None
