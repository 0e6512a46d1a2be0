"""What a game says: its names, prompts, log lines and score sheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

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


class TurnCard(NamedTuple):
    """A little card in the log, and beside the seat that played it."""

    card: Card
    style: Literal["played", "prized", "discarded"] = "played"


class Sum(NamedTuple):
    """A seat's points in this round. Once it is `final`, it is counted up."""

    value: int
    text: str
    final: bool = False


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

    def sum_of(self, known: KnownState, seat: Seat) -> Sum | None:
        return None

    def round_winners(self, known: KnownState) -> tuple[Seat, ...]:
        """From the end of a round until the next deal."""
        return ()

    def is_urgent(self, known: KnownState, spot: Spot) -> bool:
        """Whether this pile may soon decide the game."""
        return False

    def next_up(self, known: KnownState) -> Seat | None:
        """Whose turn follows this one, if nothing unusual happens."""
        status = known.status
        if len(status.acting) != 1:
            return None
        return (status.acting[0] + (1 if status.clockwise else -1)) % status.seats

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
        """The move in words, without its notes."""

    def turn_cards(self, update: Update) -> list[TurnCard]:
        """The move as little cards."""
        return []

    def announce(self, note: Note, names: Names) -> str:
        """A note in words, for the felt and the log."""
        return ""

    # Scores

    def standing(self, score: int) -> str:
        """The wording of a final score."""
        return signed(score)

    def facts(self, known: KnownState, names: Names) -> list[str]:
        """A sentence or two about a game that is over."""
        return []

    def sheet(self, known: KnownState, rules: Rules, names: Names) -> Sheet | None:
        return None
