"""Which clicks make Skippy's moves."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skippy.cards import BUILDS
from engine.games.skippy.position import own_side
from engine.games.skippy.rules import play
from engine.presentation.gestures import GameInput, Gesture, Pick


class SkippyInput(GameInput):
    def gesture(self, move: Move) -> Gesture:
        if move.source is None or move.target is None:
            return ()
        return Pick(move.source, move.card), Pick(move.target)

    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        source, last = picks[0], picks[-1].spot
        if len(picks) == 1:
            return play(source.spot, source.card, BUILDS[0])
        return play(source.spot, source.card, last) if last.zone in ("build", "discard") else None

    def liftable(self, known: KnownState, pick: Pick) -> bool:
        return pick.spot.seat in own_side(known) and known.count(pick.spot) > 0

    def obvious(self, known: KnownState, moves: Sequence[Move]) -> Move | None:
        """Never a discard. Build piles that need the same number are as good as each other."""
        builds = {
            known.count(m.target): m for m in reversed(moves) if m.target and m.target in BUILDS
        }
        return super().obvious(known, list(builds.values()))
