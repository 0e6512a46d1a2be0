"""Which clicks or taps make a game's moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Spot

START, COUNT, CLEAR = "next_round", "count", "clear"
"""The legends that any game may have. Any other legend is named by the verb of its move."""


class Pick(NamedTuple):
    """One click: on a spot, or on one card of the hand."""

    spot: Spot
    card: Card | None = None

    def card_in(self, known: KnownState) -> Card | None:
        return known.top(self.spot) if self.card is None else self.card


Gesture: TypeAlias = tuple[Pick, ...]


class GameInput(ABC):
    @abstractmethod
    def gesture(self, move: Move) -> Gesture:
        """The clicks that make a move. Empty if players are not offered it."""

    @abstractmethod
    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        """What a player meant by clicks that made no legal move, so that it can be explained."""

    def liftable(self, known: KnownState, pick: Pick) -> bool:
        """Whether a card can be chosen even though it has nowhere to go."""
        return False

    def obvious(self, known: KnownState, moves: Sequence[Move]) -> Move | None:
        """The only sensible one of a card's moves. A double click makes it."""
        return moves[0] if len(moves) == 1 else None

    def in_hand(self, known: KnownState) -> Gesture:
        """What is chosen already, and cannot be put back."""
        return ()
