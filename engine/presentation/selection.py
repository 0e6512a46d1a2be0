"""From clicks and drags to moves. It knows only the legal moves and the game's gestures."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.cards.known_state import KnownState
from engine.cards.model import Move, Reason, Spot
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import Gesture, Pick

Outcome: TypeAlias = Move | Reason | None
"""A move to send, a refusal to show, or None if only the choice has changed."""


class MoveSelector:
    def __init__(self, ui: GameUi, known: KnownState, legal: Sequence[Move]) -> None:
        self._ui = ui
        self._known = known
        self._moves = {gesture: move for move in legal if (gesture := ui.input.gesture(move))}
        self._floor = ui.input.in_hand(known) if self._moves else ()
        self.chosen: Gesture = self._floor

    @property
    def sources(self) -> set[Pick]:
        """Where a legal move begins."""
        return {gesture[0] for gesture in self._moves}

    @property
    def targets(self) -> set[Spot]:
        """Where the chosen card can go."""
        return self._next_spots() if self.chosen else set()

    @property
    def inviting(self) -> set[Spot]:
        """Where to begin, in a game where one click can be a whole move."""
        single = any(len(gesture) == 1 for gesture in self._moves)
        return self._next_spots() if single and not self.chosen else set()

    def moves_of(self, pick: Pick) -> list[Move]:
        """What this card can do in one more click."""
        return [move for picks, move in self._moves.items() if picks[:-1] == (pick,)]

    def put_back(self) -> None:
        self.chosen = self._floor

    def click(self, pick: Pick) -> Outcome:
        if pick in self.chosen:
            self.put_back()
            return None
        onward = (*self.chosen, pick)
        for picks in (onward, (pick,)):
            if self._leads_on(picks):
                return self._take(picks)
        meant = self._ui.input.attempt(self._known, onward) if self.chosen else None
        if meant is None and self.lift(pick):
            return None
        return self._refusal(meant or self._ui.input.attempt(self._known, (pick,)))

    def lift(self, pick: Pick) -> bool:
        """Choose a card to drag, if it is one that can be carried."""
        picks = (pick,)
        carriable = self._leads_on(picks) and picks not in self._moves
        if carriable or (self._moves and self._ui.input.liftable(self._known, pick)):
            self.chosen = picks
            return True
        return False

    def drop(self, pick: Pick) -> Outcome:
        picks = (*self.chosen, pick)
        if self._leads_on(picks):
            return self._take(picks)
        meant = self._ui.input.attempt(self._known, picks)
        self.put_back()
        return None if meant in self._moves.values() else self._refusal(meant)

    def _next_spots(self) -> set[Spot]:
        step = len(self.chosen)
        return {g[step].spot for g in self._moves if g[:step] == self.chosen and len(g) > step}

    def _leads_on(self, picks: Gesture) -> bool:
        return any(gesture[: len(picks)] == picks for gesture in self._moves)

    def _take(self, picks: Gesture) -> Move | None:
        self.chosen = self._floor if picks in self._moves else picks
        return self._moves.get(picks)

    def _refusal(self, meant: Move | None) -> Reason | None:
        return None if meant is None else self._ui.game.explain(self._known, meant)
