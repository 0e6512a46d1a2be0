"""What a presenter shows, as plain data. The window draws these parts, and a browser gets them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from engine.cards.model import Card, Seat, Spot
from engine.presentation.highlights import Effect
from engine.presentation.layout import CardFace, Rect, Slot
from engine.presentation.poses import Mood
from engine.presentation.turns import Turn
from engine.presentation.words import Sheet, Sum, TurnCard
from engine.table.messages import Figure, Sitter

Id: TypeAlias = str
"""What can be tapped: "pile:build:-:2", "hand:3", "legend:count", "stool:4", "undo", "hint" or
"skip".

"look:" before a pile's id looks through it. Any other id puts the chosen card back.
"""

Mark: TypeAlias = Literal["", "source", "chosen", "target"]
"""A source begins a legal move, and a target continues the chosen one."""

MOST_SHOWN = 5


def pile_id(spot: Spot) -> Id:
    return f"pile:{spot.zone}:{'-' if spot.seat is None else spot.seat}:{spot.index}"


def hand_id(index: int) -> Id:
    return f"hand:{index}"


def legend_id(legend: str) -> Id:
    return f"legend:{legend}"


class PlanView(Struct, frozen=True):
    """A Plan, with its piles and legends by id."""

    width: float
    height: float
    slots: Mapping[Id, Slot]
    legends: Mapping[Id, Rect]
    inscription: Rect | None
    held: Slot | None
    """Where "hand:0" lies. It then shows the card of whoever is holding one."""


class Layout(Struct, frozen=True):
    """What stays the same for a whole game."""

    aspect: float
    faces: Mapping[Card, CardFace]
    centre: PlanView
    seats: Sequence[Sequence[PlanView]]
    """Clockwise, each with its plans from the roomiest to the most compact."""
    own: Seat | None
    hand_size: int
    partner: Seat | None


class PileState(Struct, frozen=True, omit_defaults=True):
    """One pile, or one place in the hand."""

    cards: tuple[Card | None, ...] = ()
    """The topmost few, top card last."""
    size: int = 0
    mark: Mark = ""
    inviting: bool = False
    """A move begins here, and the table points that out."""
    hinted: bool = False
    changed: bool = False
    """Since the viewer's own last move."""
    urgent: bool = False
    caption: str = ""
    stands_for: str = ""
    glimpse: Card | None = None
    """In a replay, the face-down top card that shows through."""
    name: str = ""
    """For a screen reader. Only a Screen has it filled in."""


class Badges(Struct, frozen=True):
    """What a player has from the table rather than from one game."""

    wins: int | None = None
    match_score: int | None = None
    head_start: str = ""


class SeatState(Struct, frozen=True):
    sitter: Sitter
    name: str = ""
    detail: str = ""
    tag: str = ""
    sum: Sum | None = None
    cards: int = 0
    """How many are in the hand."""
    spin: int = 0
    """In this seat's turn, 1 for clockwise or -1 for anticlockwise. Otherwise 0."""
    won: bool = False
    """The game, or until the next deal the round."""
    next_up: bool = False
    partner: str = ""
    last_turn: tuple[TurnCard, ...] = ()
    badges: Badges = Badges()
    mood: Mood = ""


class StoolState(Struct, frozen=True):
    sitter: Sitter | None = None
    badges: Badges = Badges()
    role: str = ""
    own: bool = False
    offer: str = ""
    """What a click on the stool would do."""


class Button(Struct, frozen=True):
    text: str
    enabled: bool
    due: bool = False
    """The table is waiting for someone to press it."""


class Standing(NamedTuple):
    rank: int
    name: str
    result: str
    figure: Figure
    bot: bool


class MatchStandings(Struct, frozen=True):
    title: str
    verdict: str
    standings: tuple[Standing, ...]
    champions: tuple[str, ...]


class Result(Struct, frozen=True):
    headline: str
    standings: tuple[Standing, ...]
    facts: tuple[str, ...]
    match: MatchStandings | None


class TurnOrder(Struct, frozen=True):
    """Written on the felt."""

    now: str = ""
    next_up: str = ""
    clockwise: bool = True


class News(Struct, frozen=True):
    """One sentence about what has just happened."""

    text: str
    logged: bool = True
    banner: bool = False
    turn: Turn | None = None
    """In the log this takes the place of the text, and of any entry with its id."""


class HighlightView(Struct, frozen=True):
    """A Highlight, with its piles by id."""

    effect: Effect
    colour: str
    icon: str
    sound: str
    piles: tuple[Id, ...]
    cheering: tuple[Seat, ...]
    groaning: tuple[Seat, ...]
    on_landing: bool


class Flight(Struct, frozen=True, omit_defaults=True):
    """One event, timed in seconds. A flip has the same source and target, and a note neither."""

    start: float
    end: float
    source: Id | None = None
    target: Id | None = None
    faces: tuple[Card | None, Card | None] = (None, None)
    """What the card shows as it leaves, and as it lands."""
    sound: str = ""
    banner: str = ""
    highlight: HighlightView | None = None
    lifted: Mapping[Id, PileState] = {}
    """The piles that change at its start."""
    landed: Mapping[Id, PileState] = {}


class Screen(Struct, frozen=True):
    """All that one viewer sees. `piles`, `news` and `flights` are those since the last Screen."""

    played: int
    heading: str
    prompt: str
    refusal: str
    in_turn: bool
    piles: Mapping[Id, PileState]
    seats: Sequence[SeatState]
    stools: Sequence[StoolState]
    """All twelve, while no game is on the table."""
    buttons: Mapping[Id, Button]
    inscription: tuple[str, bool]
    preview: Sequence[tuple[Card, str]]
    """The pile that is being looked through, with each card's name."""
    news: Sequence[News]
    flights: Sequence[Flight]
    sheet: Sheet | None
    result: Result | None
    order: TurnOrder
    match: MatchStandings | None
    """While no game is on the table."""
