"""The GameUi interface: all that the window needs to know of a game, none of which is a rule."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.cards.game import Bot, Game
from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Note, Reason, Seat, Spot
from engine.cards.options import Rules, Value
from engine.presentation.texts import signed, translate
from engine.table.messages import Update

START, COUNT = "next_round", "count"
"""The legends that the window works itself. Any other is named by the verb of its move."""

Names: TypeAlias = Sequence[str]
"""The players' names, by seat."""


class Pick(NamedTuple):
    """One click: on a spot, or on one card of the hand."""

    spot: Spot
    card: Card | None = None

    def card_in(self, known: KnownState) -> Card | None:
        return known.top(self.spot) if self.card is None else self.card


Gesture: TypeAlias = tuple[Pick, ...]


@dataclass(frozen=True)
class Slot:
    """Where a pile's first card lies, and how the pile is shown."""

    x: float
    y: float
    width: float = 1.0
    fan: float = 0.0
    """How far down the pile may spread."""
    counted: bool = False
    captioned: bool = False
    mat: bool = False
    """Lies on a mat of its own, to stand out."""
    browsable: bool = False
    out_of_play: bool = False


@dataclass(frozen=True)
class Plan:
    """A seat's place or the middle of the table, measured in card widths."""

    width: float
    height: float
    slots: Mapping[Spot, Slot]
    legends: Mapping[str, QRectF] = field(default_factory=dict)
    inscription: QRectF | None = None
    smallest: int = 14
    """The narrowest card, in scene units, at which this plan can be read."""


@dataclass(frozen=True)
class Sheet:
    """A score sheet. Each row has a score a seat."""

    rounds: Sequence[Sequence[int]]
    round_winners: Sequence[Sequence[Seat]]
    carried: Sequence[int]
    """The totals before the first of these rounds."""
    target: int | None
    remarks: Sequence[str]


class Lesson(NamedTuple):
    heading: str
    text: str
    cards: tuple[Card | None, ...] = ()


class Step(NamedTuple):
    """A move that the guide or a hint points out, and what it says of it."""

    move: Move
    text: str


class Advice(NamedTuple):
    """For the host, about the rules that they chose. It may offer others."""

    text: str
    offer: str = ""
    rules: Rules | None = None


class GameUi(ABC):
    game: Game[Any]
    aspect = 1.42
    """A card's height over its width."""
    hand_size = 1
    """How many places the HUD has for cards."""
    emblem: tuple[Card, ...]
    """A few cards that stand for the game."""

    # The table

    @abstractmethod
    def paint_face(self, painter: QPainter, rect: QRectF, card: Card, chosen: bool) -> None: ...

    @abstractmethod
    def centre_plan(self) -> Plan: ...

    @abstractmethod
    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        """Roomiest first. Every seat has the same choice of sizes."""

    @abstractmethod
    def hand(self, seat: Seat) -> Spot:
        """The spot that its seat sees in the HUD."""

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

    # Making a move

    @abstractmethod
    def gesture(self, move: Move) -> Gesture:
        """The clicks that make a move. Empty if the window does not offer it."""

    @abstractmethod
    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        """What a player meant by clicks that made no legal move, so that it can be explained."""

    def liftable(self, known: KnownState, pick: Pick) -> bool:
        """Whether a card can be chosen even though it has nowhere to go."""
        return False

    def obvious(self, known: KnownState, moves: Sequence[Move]) -> Move | None:
        """Of one card's moves, the only sensible one. A double click makes it."""
        return moves[0] if len(moves) == 1 else None

    def warning(self, known: KnownState, legal: Sequence[Move], move: Move) -> str:
        """Why a player might regret a move, if they asked to be warned."""
        return ""

    def whole_move(self, known: KnownState, move: Move, bot: Bot) -> Move:
        """A bot's move as the window makes it, if that takes in the bot's next move too."""
        return move

    def in_hand(self, known: KnownState) -> Gesture:
        """What is chosen already, and cannot be put back."""
        return ()

    # Words

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str: ...

    @abstractmethod
    def prompt(self, known: KnownState, chosen: Gesture, targets: set[Spot], names: Names) -> str:
        """What this player should do next, or is waiting for."""

    @abstractmethod
    def reasons(self) -> Mapping[str, str]:
        """A sentence by each key that the game's `explain` gives."""

    @abstractmethod
    def tell(self, update: Update, names: Names) -> list[str]:
        """Lines for the log of moves."""

    def standing(self, score: int) -> str:
        """The wording of a final score."""
        return signed(score)

    def justification(self, reason: Reason) -> str:
        """A hint's sentence, for what the game's `justify` gives."""
        return translate("GameUi", "This looks like your best move.")

    def card_name(self, card: Card) -> str:
        return str(card)

    def spot_name(self, spot: Spot, names: Names) -> str:
        """For a screen reader."""
        return spot.zone if spot.seat is None else f"{names[spot.seat]}: {spot.zone}"

    def announce(self, note: Note, names: Names) -> str:
        """A banner over the table."""
        return ""

    def pause(self, note: Note) -> float:
        """Seconds for which all cards lie still at this note."""
        return 0.0

    def sheet(self, known: KnownState, rules: Rules, names: Names) -> Sheet | None:
        return None

    def lessons(self) -> Sequence[Lesson]:
        return ()

    def guide(self) -> Sequence[Step]:
        """A first game, on the position in resources/tutorials/ that has the game's name."""
        return ()

    def advice(self, rules: Rules, seats: int) -> Advice | None:
        return None

    def option(self, name: str) -> str:
        """The label of a house rule."""
        return name

    def value(self, name: str, choice: Value) -> str:
        """The label of one of its choices. A preset is a value of the option "preset"."""
        return str(choice)

    def rules_in_brief(self, rules: Rules) -> list[str]:
        return [f"{self.option(name)}: {self.value(name, value)}" for name, value in rules.items()]
