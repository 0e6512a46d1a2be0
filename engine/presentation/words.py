"""What a game says: its names, prompts, log lines and score sheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Note, Seat, Spot
from engine.cards.options import Rules
from engine.i18n import translate
from engine.presentation.gestures import Gesture
from engine.presentation.texts import signed
from engine.table.messages import Update

Names: TypeAlias = Sequence[str]
"""The players' names, by seat."""


@dataclass(frozen=True)
class Sheet:
    """A score sheet. Each row has a score a seat."""

    rounds: Sequence[Sequence[int]]
    round_winners: Sequence[Sequence[Seat]]
    carried: Sequence[int]
    """The totals before the first of these rounds."""
    target: int | None
    remarks: Sequence[str]


class GameWords(ABC):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str: ...

    def card_name(self, card: Card) -> str:
        return str(card)

    def spot_name(self, spot: Spot, names: Names) -> str:
        """A pile's name for a screen reader."""
        return spot.zone if spot.seat is None else f"{names[spot.seat]}: {spot.zone}"

    # On the table

    def caption(self, known: KnownState, spot: Spot) -> str:
        """Written under a pile."""
        return ""

    def stands_for(self, known: KnownState, spot: Spot) -> str:
        """Written on a pile's top card."""
        return ""

    def detail(self, known: KnownState, seat: Seat) -> str:
        """Written under a player's name."""
        return ""

    def tag(self, known: KnownState, seat: Seat) -> str:
        return translate("GameUi", "Dealer") if seat == known.status.dealer else ""

    def count(self, known: KnownState, seat: Seat, asked: bool) -> str:
        """A seat's sum, if Count was asked for or the game shows it anyway."""
        return ""

    def inscription(self, known: KnownState) -> tuple[str, bool]:
        """Written on the felt, and whether it is urgent."""
        return "", False

    def legends(self) -> Mapping[str, str]:
        """The words on the centre plan's legends, Start apart."""
        return {}

    # During a turn

    @abstractmethod
    def prompt(self, known: KnownState, chosen: Gesture, targets: set[Spot], names: Names) -> str:
        """What this player should do next, or is waiting for."""

    @abstractmethod
    def reasons(self) -> Mapping[str, str]:
        """A sentence by each key that the game's `explain` gives."""

    def warning(self, known: KnownState, legal: Sequence[Move], move: Move) -> str:
        """Why a player might regret a move, if they asked to be warned."""
        return ""

    @abstractmethod
    def tell(self, update: Update, names: Names) -> list[str]:
        """Lines for the log of moves."""

    def announce(self, note: Note, names: Names) -> str:
        """A banner over the table."""
        return ""

    # Scores

    def standing(self, score: int) -> str:
        """The wording of a final score."""
        return signed(score)

    def sheet(self, known: KnownState, rules: Rules, names: Names) -> Sheet | None:
        return None
