"""Accounting for Skyjo's cards, and laying out a position from its piles."""

from collections.abc import Mapping

from engine.cards.known_state import KnownState
from engine.cards.model import Cards, Spot
from engine.cards.redeal import DeckSpec
from engine.games.skyjo.cards import DISCARD_PILE, DRAW_PILE, GRIDS, HELD, VALUES, cards_for
from engine.games.skyjo.position import Cell, Held, Phase, Position


def _lay_out(known: KnownState, piles: Mapping[Spot, Cards], seed: int) -> Position:
    status, facts = known.status, known.status.facts
    phase, closer = Phase(status.phase), next(iter(facts["closer"]), None)
    turn = status.acting[0] if phase is Phase.PLAY else closer or 0
    grids = tuple(
        tuple(Cell(piles[s][-1], known.top(s) is not None) if piles[s] else None for s in grid)
        for grid in GRIDS[: status.seats]
    )
    held = piles[HELD[turn]]
    return Position(
        known.rules,
        seed,
        grids,
        facts["totals"],
        phase,
        turn,
        draw=piles[DRAW_PILE],
        discard=piles[DISCARD_PILE],
        held=Held(held[-1], drawn=not facts["taken"]) if held else None,
        closer=closer,
        last_closer=next(iter(facts["last_closer"]), None),
        scores=facts["scores"],
        winners=status.winners,
        round=facts["round"][0],
        turns=facts["turns"][0],
        record=tuple(known.record),
        finishing=status.finishing,
    )


DECK_SPEC = DeckSpec(
    VALUES, HELD.__getitem__, lambda known: cards_for(known.status.seats), _lay_out
)
