"""Where a game's piles lie and what its cards look like. Lengths are in card widths."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.cards.model import Card, Note, Seat, Spot

LIGHT_PAPER, DARK_INK = "#fbf8f0", "#16202a"

DETAILED_FROM = 43
"""In scene units or pixels. A narrower card shows only its text."""


class CardFace(Struct, frozen=True, omit_defaults=True):
    """A face as data, which Qt and a browser can both draw. Colours are #rrggbb."""

    text: str
    paper: str
    ink: str
    corner: str = ""
    label: str = ""
    icon: str = ""
    """The name of an SVG in resources/art/, drawn in the colour of the ink."""
    trim: Literal["", "underline", "outline", "frame"] = ""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Slot(Struct, frozen=True):
    """Where a pile's first card lies, and how the pile is shown."""

    x: float
    y: float
    width: float = 1.0
    fan: float = 0.0
    """How far down the pile may spread."""
    counted: bool = False
    captioned: bool = False
    mat: bool = False
    """The pile lies on a mat of its own, to stand out."""
    browsable: bool = False
    out_of_play: bool = False


class Plan(Struct, frozen=True):
    """One seat's piles, or the middle of the table."""

    width: float
    height: float
    slots: Mapping[Spot, Slot]
    legends: Mapping[str, Rect] = {}
    inscription: Rect | None = None
    smallest: int = 14
    """The narrowest card, in scene units, at which this plan can be read."""
    held: Slot | None = None
    """In the middle, where a hand of a single card is shown."""


class GameLayout(ABC):
    aspect = 1.42
    """A card's height over its width."""
    hand_size = 1
    """How many places the HUD has for cards."""
    emblem: tuple[Card, ...]
    """A few cards that stand for the game."""

    @abstractmethod
    def face(self, card: Card) -> CardFace: ...

    @abstractmethod
    def centre_plan(self) -> Plan: ...

    def centre_plans(self) -> Sequence[Plan]:
        """Other shapes of the middle, for a screen that can choose."""
        return [self.centre_plan()]

    @abstractmethod
    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        """The roomiest plan comes first. Every seat has the same choice of sizes."""

    def pause(self, note: Note) -> float:
        """Seconds for which all cards lie still at this note."""
        return 0.0
