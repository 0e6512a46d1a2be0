"""The Game interface: a few pure functions over a position that only the game looks into."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Move, Reason, Seat
from engine.cards.options import HouseRules, Rules
from engine.cards.partners import PAIRED_SEATS, side_of
from engine.cards.redeal import DeckSpec
from engine.cards.visibility import FullState, view_for
from engine.errors import BadInput

P = TypeVar("P")

Bot: TypeAlias = Callable[[KnownState, Sequence[Move], Random], Move]
"""Picks one of the legal moves, knowing only what its seat knows."""

DEFAULT_LEVEL = "medium"


@dataclass(frozen=True)
class Notation(Generic[P]):
    """How a game is written in scenario files."""

    read: Callable[[object, Rules, int], P]
    """A position from parsed JSON, the rules and a seed for later shuffles. Raises BadInput."""
    write: Callable[[P], object]
    read_move: Callable[[str, Seat, int], Move | None]
    """A move of one of so many seats, from lower-case words with single spaces, or else None."""
    write_move: Callable[[Move, Seat], str]
    reasons: Mapping[str, str]
    """A sentence for the terminal, by each key that `explain` gives."""


@dataclass(frozen=True)
class FirstRelease:
    """A game as the first release has it, whose guests do not list what they know."""

    house_rules: HouseRules
    facts: tuple[str, ...] = ()
    """Code that reads any other fact must manage without it."""


@dataclass(frozen=True)
class HeadStart(Generic[P]):
    """An advantage for some seats. Each game says what one unit of it is."""

    most: Callable[[Rules], int]
    start: Callable[[int, Rules, int, Sequence[int]], tuple[P, list[Event]]]
    """Like `Game.start`, with each seat's head start."""


@dataclass(frozen=True)
class Game(Generic[P]):
    name: str
    seats: range
    house_rules: HouseRules
    start: Callable[[int, Rules, int], tuple[P, list[Event]]]
    """Deals to this many seats, under these rules, from this seed."""
    legal: Callable[[P, Seat], Sequence[Move]]
    """The only judge of what a seat may do."""
    apply: Callable[[P, Seat, Move], tuple[P, list[Event]]]
    """Makes a move that `legal` listed."""
    describe: Callable[[P], FullState]
    explain: Callable[[KnownState, Move], Reason]
    """Why `legal` left a move out. It gets only a KnownState, so no reason leaks a card."""
    score: Callable[[KnownState, Seat], int]
    """A seat's standing at the end. The lowest is the best."""
    notation: Notation[P]
    deck_spec: DeckSpec[P]
    bots: Mapping[str, Bot]
    """The bots by level, the weakest first."""
    justify: Callable[[KnownState, Move], Reason] = lambda _known, _move: Reason("best")
    """Why the strongest bot would make this move: the second half of a hint."""
    whole_move: Callable[[KnownState, Move, Bot], Move] = lambda _known, move, _bot: move
    """A bot's move as a person makes it, if that takes in the bot's next move too."""
    first_release: FirstRelease | None = None
    """None for a later game."""
    in_pairs: Callable[[Rules], bool] = lambda _rules: False
    """Whether each player has a partner, who sits opposite."""
    skips_legends: Callable[[Rules], bool] = lambda _rules: False
    """Whether the table presses a legend by itself, since it decides nothing."""
    head_start: HeadStart[P] | None = None
    finish_early: Callable[[P], tuple[P, list[Event]]] | None = None
    """Brings the end near, and sets the status's `finishing` or `winners`."""
    points: Callable[[Sequence[int]], int] | None = None
    """A winner's points in a match, from the opponents' scores."""
    likely_minutes: Callable[[Rules, int], float | None] = lambda _rules, _seats: None
    """How long a game between so many people is likely to last."""

    def seats_under(self, rules: Rules) -> range:
        return PAIRED_SEATS if self.in_pairs(rules) else self.seats

    def side_of(self, seat: Seat, seats: int, rules: Rules) -> tuple[Seat, ...]:
        return side_of(seat, seats, self.in_pairs(rules))

    def deal(
        self, seats: int, rules: Rules, seed: int, head_starts: Sequence[int] = ()
    ) -> tuple[P, list[Event]]:
        if self.head_start is None or not any(head_starts):
            return self.start(seats, rules, seed)
        most = self.head_start.most(rules)
        return self.head_start.start(seats, rules, seed, [min(h, most) for h in head_starts])

    def hint(self, known: KnownState, legal: Sequence[Move]) -> tuple[Move, Reason]:
        """The strongest bot's move, and why. The seed is the default of `scenario --suggest`."""
        move = self.strongest(known, [move for move in legal if not move.is_legend], Random(0))
        return self.whole_move(known, move, self.strongest), self.justify(known, move)

    def known(self, position: P, seat: Seat, rules: Rules | None = None) -> KnownState:
        """A bot needs the rules; with none, it plays as under the default ones."""
        return KnownState(seat, view_for(seat, self.describe(position), snapshot=True), rules)

    @property
    def strongest(self) -> Bot:
        return [*self.bots.values()][-1]

    def bot(self, level: str) -> Bot:
        if level not in self.bots:
            raise BadInput(f"{self.name} has no {level!r} bot; use {' or '.join(self.bots)}")
        return self.bots[level]


Games: TypeAlias = Mapping[str, Game[Any]]


def game_named(name: str, games: Games) -> Game[Any]:
    game = games.get(name.strip().lower())
    if game is None:
        raise BadInput(f"there is no game {name!r}; use {' or '.join(games)}")
    return game


def random_bot(_known: KnownState, legal: Sequence[Move], chance: Random) -> Move:
    """Plays any game, badly."""
    return chance.choice(legal)
