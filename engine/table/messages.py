"""What guests ask of a table, and what it tells them. docs/protocol.md describes each."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.cards.game import DEFAULT_LEVEL
from engine.cards.model import MOST_SEATS, Cards, Count, Event, Key, Move, Reason, Seat
from engine.cards.options import Rules, Value
from engine.cards.visibility import View
from engine.table.scoreboard import Match, Scoreboard
from engine.table.text import LONGEST_REMARK, LONGEST_TITLE, Name
from engine.table.timers import DEFAULT_PACE

Stool: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
"""One of the table's twelve places, counted clockwise from 0."""

Title: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=3600)]
TurnTime: TypeAlias = Annotated[int, Meta(ge=1, le=3600)]

Pace: TypeAlias = Annotated[float, Meta(ge=0, le=60)]
Headcount: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_SEATS)]
Epoch: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
"""It rises with each change of host, and guests look for the highest."""

MoveNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]

Address: TypeAlias = Annotated[str, Meta(max_length=45)]

MOST_WATCHERS = 12
MOST_REMOVED = 48
MOST_BRANCHES = 16


class Figure(Struct, frozen=True):
    """How a player is drawn. Each client counts round its own poses, colours and looks."""

    pose: Count = 0
    colour: Count = 0
    look: Count = 0


class Redeal(Struct, frozen=True):
    """The player on this stool took the game over, and dealt afresh after move `number`."""

    epoch: Epoch
    stool: Stool
    number: MoveNumber


class Branch(Struct, frozen=True, array_like=True):
    """The moves after number `start` that one run of one host has confirmed."""

    id: Key
    start: MoveNumber


Branches: TypeAlias = Annotated[tuple[Branch, ...], Meta(max_length=MOST_BRANCHES)]
"""From the deal on. Each resume and each take-over begins another."""

HeadStarts: TypeAlias = Annotated[tuple[Count, ...], Meta(max_length=MOST_SEATS)]
"""By seat, or empty if nobody has one."""


class Progress(Struct, frozen=True):
    """How far which version of a table's game has gone."""

    serial: Count
    branches: Branches
    number: MoveNumber
    redeal: Redeal | None = None
    over: bool = False


class Feature(Struct, frozen=True, omit_defaults=True):
    """A house rule that a guest knows, with its values: these, and a range of whole numbers."""

    game: Key
    rule: Key = ""
    values: tuple[Value, ...] = ()
    numbers: tuple[int, int] | None = None
    ties: tuple[tuple[Value, Key, Value], ...] = ()
    """Each is a value that it accepts only while another rule has a certain value."""


class Sit(Struct, frozen=True, tag="sit"):
    """`stool` is only a wish. With `or_watch`, a guest who gets no seat stays to watch."""

    name: str
    bot: bool = False
    stool: Stool | None = None
    figure: Figure | None = None
    or_watch: bool = False
    beside: Key | None = None
    """The key of the player whose desktop this one shares."""
    heir: bool = False
    """Whether this guest could host the game."""
    missed: Count | None = None
    """The serial of a game that this guest dropped out of, and wants to hear the end of."""
    records: bool = False
    """Whether this guest wants the record of each game that ends."""
    watch: bool = False
    """Watch although a seat is free. A guest who is seated stands up."""
    features: tuple[Feature, ...] | None = None
    """None from the first release."""
    seen: Progress | None = None
    """How far this guest saw a game at this table go."""


class Leave(Struct, frozen=True, tag="leave"):
    """Without this, the end of a connection is taken for an accident."""


class TakeStool(Struct, frozen=True, tag="take_stool"):
    stool: Stool


class Dress(Struct, frozen=True, tag="dress"):
    figure: Figure


class Say(Struct, frozen=True, tag="say"):
    text: str


class Ready(Struct, frozen=True, tag="ready"):
    """Whether this player's HUD is open."""

    ready: bool


class Start(Struct, frozen=True, tag="start"):
    pass


class CancelStart(Struct, frozen=True, tag="cancel_start"):
    pass


class Play(Struct, frozen=True, tag="play"):
    """`number` counts this seat's moves from 1, so that a move sent twice acts once."""

    number: Count
    move: Move


class Configure(Struct, frozen=True, tag="configure"):
    game: Key
    rules: Rules
    anyway: bool = False
    """Although it sends away guests whose programs lack one of the rules."""


class AddBot(Struct, frozen=True, tag="add_bot"):
    level: Key
    stool: Stool | None = None


class Remove(Struct, frozen=True, tag="remove"):
    stool: Stool


class RemoveWatcher(Struct, frozen=True, tag="remove_watcher"):
    name: Name


class Readmit(Struct, frozen=True, tag="readmit"):
    """Let someone who was removed come back."""

    name: Name


class Abandon(Struct, frozen=True, tag="abandon"):
    pass


class Pause(Struct, frozen=True, tag="pause"):
    paused: bool


class SetTimer(Struct, frozen=True, tag="set_timer"):
    seconds: TurnTime | None


class SetHints(Struct, frozen=True, tag="set_hints"):
    hints: bool


class SetLevel(Struct, frozen=True, tag="set_level"):
    """Set the level of the host's own bot on this stool."""

    stool: Stool
    level: Key


class WaitFor(Struct, frozen=True, tag="wait_for"):
    """How much longer to keep the seat of someone who is away, before a bot stands in."""

    stool: Stool
    seconds: Seconds


class SetPace(Struct, frozen=True, tag="set_pace"):
    pace: Pace


class Hurry(Struct, frozen=True, tag="hurry"):
    """From the only person at the table: the bots do not pause until it is that person's turn."""


class SetMatch(Struct, frozen=True, tag="set_match"):
    match: Match | None
    anyway: bool = False
    """Although guests of the first release are not shown it."""


class SetHeadStart(Struct, frozen=True, tag="set_head_start"):
    stool: Stool
    game: Key
    amount: Count
    anyway: bool = False


class FinishEarly(Struct, frozen=True, tag="finish_early"):
    anyway: bool = False


class Pair(Struct, frozen=True, tag="pair"):
    """Seat the players on these two stools opposite each other."""

    stool: Stool
    partner: Stool


class DrawPairs(Struct, frozen=True, tag="draw_pairs"):
    pass


class GiveSeat(Struct, frozen=True, tag="give_seat"):
    """Give the seat of the bot on this stool to someone who is waiting."""

    name: Name
    stool: Stool


class Rally(Struct, frozen=True, tag="rally"):
    """To a guest who wants to carry on: how much of which game this one has seen."""

    serial: Count
    redeal: Redeal | None
    number: MoveNumber | None
    stand_ins: Annotated[tuple[Stool, ...], Meta(max_length=MOST_SEATS)]
    progress: Progress | None = None
    """None from the first release, which can bring only its hand."""


class Bring(Struct, frozen=True, tag="bring"):
    """The answer to `Recall`; None from a guest who does not know."""

    hand: Cards | None


class SeenPart(Struct, frozen=True, tag="seen_part"):
    """One part of the answer to a `Recall` of the whole game."""

    part: bytes
    last: bool


AtAnyTime: TypeAlias = (
    Remove | RemoveWatcher | Readmit | WaitFor | SetTimer | SetHints | SetPace | SetLevel
)
DuringGame: TypeAlias = Pause | Abandon | FinishEarly | GiveSeat
BetweenGames: TypeAlias = Configure | AddBot | SetMatch | SetHeadStart | Pair | DrawPairs
HostRequest: TypeAlias = AtAnyTime | DuringGame | BetweenGames
Insistent: TypeAlias = Configure | SetMatch | SetHeadStart | FinishEarly
"""The requests that may be refused with a warning, and then sent again with `anyway`."""
SitterRequest: TypeAlias = (
    TakeStool | Dress | Ready | Start | CancelStart | Play | Hurry | HostRequest
)
Request: TypeAlias = Sit | Say | Leave | Rally | Bring | SeenPart | SitterRequest


class Sitter(Struct, frozen=True):
    stool: Stool
    name: Name
    bot: bool = False
    ready: bool = False
    stand_in: bool = False
    """A bot that plays on for a guest who left."""
    figure: Figure = Figure()
    wish: Stool | None = None
    """The stool that they move to when this game ends."""
    key: Key | None = None
    """The fingerprint of the key that proves this seat."""
    away: bool = False
    level: Key | None = None
    """The level, if this is one of the host's own bots."""
    beside: Key | None = None
    heir: bool = False
    address: Address | None = None
    """Where to look for an heir on a network without multicast."""
    web: bool = False
    """This player is on a phone's page, which the host serves."""
    reopens: bool = False
    """This heir could also host the table between games."""

    @property
    def desktop(self) -> str | None:
        return self.beside or self.key


class Removed(Struct, frozen=True):
    name: Name
    key: Key | None
    address: Address | None


RemovedList: TypeAlias = Annotated[tuple[Removed, ...], Meta(max_length=MOST_REMOVED)]


class Seated(Struct, frozen=True, tag="seated"):
    stool: Stool


class Watching(Struct, frozen=True, tag="watching"):
    """This guest got no seat, for this reason, and watches under this name."""

    name: Name
    reason: Reason


class Said(Struct, frozen=True, tag="said"):
    name: Name
    text: Annotated[str, Meta(max_length=LONGEST_REMARK)]


class Roster(Struct, frozen=True, tag="roster"):
    """The table itself, sent whole whenever any of it changes."""

    id: Key
    title: Title
    game: Key
    rules: Rules
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=MOST_SEATS)]
    host: Stool | None
    playing: bool
    countdown: Seconds | None
    watchers: Annotated[tuple[Name, ...], Meta(max_length=MOST_WATCHERS)]
    paused: bool
    timer: TurnTime | None
    clock: Seconds | None
    """What is left of the timer in this turn."""
    waits: dict[Stool, Seconds]
    """How long until a bot stands in, for each sitter who is away."""
    stranded: bool = False
    """It is paused because the host lost all its guests."""
    epoch: Epoch = 0
    desktop: Key | None = None
    """The hosting one, unless nobody sits at it."""
    code: Key | None = None
    level: Key = DEFAULT_LEVEL
    pace: Pace = DEFAULT_PACE
    start_at: Headcount | None = None
    hints: bool = True
    last: Progress | None = None
    """Of the game that was last played here. None from a host of the first release."""
    removed: RemovedList = ()
    unsaved: bool = False
    """The host cannot save the game just now."""
    scoreboard: Scoreboard | None = None
    """None from a host of the first release, which knows no matches and no latecomers either."""
    waiting: Annotated[tuple[Name, ...], Meta(max_length=MOST_WATCHERS)] = ()
    """The watchers who would like a seat."""
    hurrying: bool = False

    @property
    def guests(self) -> list[Sitter]:
        """Those who play from other desktops, or are being waited for. A phone is no desktop."""
        others = (sitter for sitter in self.sitters if sitter.level is None and not sitter.web)
        return [s for s in others if self.desktop is None or s.desktop != self.desktop]

    def named(self, name: str) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.name == name), None)

    def sitter(self, stool: Stool) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.stool == stool), None)


class Begin(Struct, frozen=True, tag="begin"):
    """A game begins for this guest. `players` is in the order of the seats; a watcher has none."""

    game: Key
    rules: Rules
    players: Annotated[tuple[Sitter, ...], Meta(max_length=MOST_SEATS)]
    seat: Seat | None
    shuffled: bool
    under_way: bool
    """The guest comes into a game that began earlier."""
    serial: Count = 0
    """How many games were dealt at this table before it."""
    redeal: Redeal | None = None
    branches: Branches = ()
    head_starts: HeadStarts = ()


class Update(Struct, frozen=True, tag="update"):
    """Move `number`, or the deal as 0: what happened, the result, and what this seat may do."""

    number: MoveNumber
    mover: Seat | None
    events: tuple[Event, ...]
    view: View
    legal: tuple[Move, ...]
    played: Count
    can_undo: bool


class Abandoned(Struct, frozen=True, tag="abandoned"):
    pass


class Chronicle(Struct, frozen=True, tag="chronicle"):
    """One part of the record of the game that has just ended."""

    part: bytes
    last: bool


class Recall(Struct, frozen=True, tag="recall"):
    """Asks a guest for its hand after this move, or with `whole` for the game as it last saw it."""

    number: MoveNumber
    whole: bool = False


class Refused(Struct, frozen=True, tag="refused"):
    reason: Reason


class Farewell(Struct, frozen=True, tag="farewell"):
    """The last message on a connection."""

    reason: Reason


class Disconnected(Struct, frozen=True):
    """Never on the wire: the guest's own side says that its connection broke."""


class Reconnected(Struct, frozen=True):
    """Never on the wire: it is connected again, and all else is about to be told afresh."""


class RecoveryStatus(Struct, frozen=True):
    """Never on the wire: how it stands with carrying on, while the host is gone."""

    reason: Reason


OfTheGame: TypeAlias = Begin | Update | Abandoned | Chronicle | Recall
FromHost: TypeAlias = Seated | Watching | Said | Roster | OfTheGame | Refused | Farewell
Notice: TypeAlias = FromHost | Disconnected | Reconnected | RecoveryStatus
