"""Which clicks make Skyjo's moves."""

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skyjo import cards
from engine.games.skyjo.cards import DISCARD_PILE, DRAW_PILE, GRIDS, HELD
from engine.games.skyjo.position import Phase
from engine.presentation.gestures import GameInput, Gesture, Pick


class SkyjoInput(GameInput):
    def gesture(self, move: Move) -> Gesture:
        if move == cards.TAKE:
            return ()
        by_way_of = DISCARD_PILE if move.verb == "flip" else None
        return tuple(Pick(spot) for spot in (move.source, by_way_of, move.target) if spot)

    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        last = picks[-1].spot
        if last == DRAW_PILE:
            return cards.DRAW
        if last == DISCARD_PILE:
            return cards.flip(GRIDS[known.seat][0]) if len(picks) > 1 else cards.TAKE
        if last in HELD:
            return None
        if known.status.phase == Phase.OPENING:
            return cards.turn_up(last)
        if picks[0].spot == DISCARD_PILE:
            return cards.take_to(last)
        return cards.flip(last) if Pick(DISCARD_PILE) in picks else cards.place(last)

    def in_hand(self, known: KnownState) -> Gesture:
        return (Pick(HELD[known.seat]),) if known.count(HELD[known.seat]) else ()
