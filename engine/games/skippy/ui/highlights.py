"""Skippy's big moments."""

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Moved, Note, Turned
from engine.games.skippy.cards import BUILDS, CLEARED, NO_WILDS, STOCKS
from engine.presentation.highlights import Highlight

LOW_STOCK = 3
GOLD, RED, BLUE, VIOLET = "#f6d365", "#ff7a6b", "#7fdcff", "#c9b0ff"


def highlight(event: Event, known: KnownState) -> Highlight | None:
    mover = known.status.acting[:1]
    match event:
        case Note("reversed"):
            return Highlight("sweep", BLUE, "reverse", "reverse", cheering=mover)
        case Note("fed_stocks", _, reached):
            seats = tuple(seat for seat in reached if 0 <= seat < known.status.seats)
            stocks = tuple(STOCKS[seat] for seat in seats)
            return Highlight("ripple", VIOLET, "plus", "draw", stocks, mover, seats)
        case Note("last_turns"):
            return Highlight("glow", GOLD, "flag", "last_lap")
        case Moved(source, target) if target == CLEARED:
            return Highlight("burst", GOLD, "star", "complete", (source,), mover)
        case Moved(_, target, cards) if target in BUILDS and cards == (NO_WILDS,):
            return Highlight("clamp", RED, "forbidden", "lock", (target,), on_landing=True)
        case Turned(spot) if spot in STOCKS and known.count(spot) <= LOW_STOCK and mover:
            return Highlight("ripple", RED, "", "heartbeat", (spot,), on_landing=True)
    return None
