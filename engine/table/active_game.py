"""One game in progress: its position, its log of moves, and what each seat is told."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.cards.game import DEFAULT_LEVEL, Game, Games, game_named
from engine.cards.known_state import KnownState
from engine.cards.model import FINISH_EARLY, UNDO, Event, Move, Note, Seat
from engine.cards.redeal import redeal
from engine.cards.visibility import FullState, Views, events_for
from engine.errors import BadInput
from engine.table.effects import Refusal
from engine.table.messages import Begin, Branch, Progress, Sitter, Stool, Update
from engine.table.progress import branched, branches_before
from engine.table.saved import Deal, Logged
from engine.table.scoreboard import Scoreboard
from engine.table.undo import way_back
from engine.table.validation import GameValidator


class Moment(NamedTuple):
    """A position, and the move that led to it."""

    number: int
    mover: Seat | None
    events: list[Event]
    position: Any


class ActiveGame:
    """Where a seat may be None, it is a watcher's."""

    def __init__(self, game: Game[Any], deal: Deal) -> None:
        self.game = game
        self.rules = rules = game.house_rules.settle(deal.rules)
        self.deal = deal
        self.players = deal.players
        self.log: list[Logged] = []
        self._redeal = deal.inherited.redeal if deal.inherited else None
        self._branches = deal.branches or branches_before(self._redeal)
        self._played = [0] * len(deal.players)
        self._undoable: list[tuple[object, list[Event]]] = []
        self._events: list[Event]
        self._full_state: FullState
        seed = int(deal.seed)
        if deal.inherited is not None:
            self._reach(redeal(game.deck_spec, KnownState(0, deal.inherited.view, rules), seed), [])
        elif deal.position is not None:
            self._reach(game.notation.read(deal.position, rules, seed), [])
        else:
            self._reach(*game.deal(len(deal.players), rules, seed, deal.head_starts))

    @classmethod
    def replayed(
        cls,
        games: Games,
        deal: Deal,
        log: Iterable[Logged],
        passing: Callable[[Moment], None] = lambda _: None,
        *,
        while_legal: bool = False,
    ) -> "ActiveGame":
        """Raises BadInput if these rules could not have led to that log, unless `while_legal`."""
        try:
            game = game_named(deal.game, games)
            if len(deal.players) not in game.seats_under(game.house_rules.settle(deal.rules)):
                raise ValueError(f"{game.name} is not for {len(deal.players)} players")
            if len(deal.head_starts) not in (0, len(deal.players)):
                raise ValueError("it has more or fewer head starts than players")
            if deal.inherited is not None:
                GameValidator(game, len(deal.players), deal.rules).check_view(deal.inherited.view)
            active = cls(game, deal)
            if active._full_state.status.seats != len(deal.players):
                raise ValueError("it has more or fewer players than seats")
            passing(Moment(active.number, None, active._events, active._position))
            for logged in log:
                if not active._allows(logged):
                    if while_legal:
                        break
                    raise ValueError(f"the rules do not allow move {active.number + 1}")
                active.play(logged.seat, logged.move, timed_out=logged.timed_out)
                passing(Moment(active.number, logged.seat, active._events, active._position))
        except (ValueError, LookupError) as error:
            raise BadInput(f"the saved game is damaged: {error}") from error
        return active

    @property
    def number(self) -> int:
        """The number of the latest move, counted through the whole game."""
        return len(self.log) + (self._redeal.number if self._redeal else 0)

    @property
    def progress(self) -> Progress:
        over = bool(self.winners)
        return Progress(self.deal.serial, self._branches, self.number, self._redeal, over)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self._full_state.status.winners

    @property
    def scores(self) -> tuple[int, ...]:
        known = self.game.known(self._position, 0, self.rules)
        return tuple(self.game.score(known, seat) for seat in range(len(self.players)))

    @property
    def acting(self) -> tuple[Seat, ...]:
        return self._full_state.status.acting

    @property
    def phase(self) -> str:
        return self._full_state.status.phase

    @property
    def finishing(self) -> bool:
        return self._full_state.status.finishing

    @property
    def may_finish_early(self) -> bool:
        return self.game.finish_early is not None and not (self.finishing or self.winners)

    @property
    def scoreboard(self) -> Scoreboard:
        """With this game counted, once it is won."""
        board, names = self.deal.scoreboard, [player.name for player in self.players]
        if not self.winners or board.counted == self.deal.serial:
            return board
        board = board.after_game(self.game, self.rules, names, self.winners, self.scores)
        return replace(board, counted=self.deal.serial)

    def change_players(self, players: tuple[Sitter, ...]) -> None:
        self.players, self.deal = players, replace(self.deal, players=players)

    def change_key(self, stool: Stool, key: str) -> None:
        players = (replace(p, key=key) if p.stool == stool else p for p in self.players)
        self.change_players(tuple(players))

    def branch_off(self, name: str) -> None:
        """The moves from here on may differ from those that someone saw under an earlier host."""
        self._branches = branched(self._branches, Branch(name, self.number))
        self.deal = replace(self.deal, branches=self._branches)

    def seat_of(self, stool: Stool) -> Seat:
        return [player.stool for player in self.players].index(stool)

    def legend(self) -> Move | None:
        """The legend that the game is waiting for anyone to press."""
        return next((m for m in self.game.legal(self._position, 0) if m.is_legend), None)

    def has_played(self, seat: Seat, number: int) -> bool:
        return number <= self._played[seat]

    def check(self, seat: Seat, number: int, move: Move) -> None:
        if number != self._played[seat] + 1:
            raise Refusal("out_of_step")
        if move == UNDO:
            if not self._can_undo(seat):
                raise Refusal("cannot_undo")
        elif move not in self.game.legal(self._position, seat):
            reason = self.game.explain(self.game.known(self._position, seat, self.rules), move)
            raise Refusal(reason.key, *reason.values)

    def move_for(self, seat: Seat) -> Move:
        """For a player whose time is up, chosen from what that player knows."""
        known = self.game.known(self._position, seat, self.rules)
        legal = self.game.legal(self._position, seat)
        return self.game.bot(DEFAULT_LEVEL)(known, legal, Random(len(self.log)))

    def play(self, seat: Seat | None, move: Move, *, timed_out: bool = False) -> None:
        """With no seat, the table itself presses a legend, as any seat might have."""
        if move == UNDO:
            self._reach(*self._undoable.pop())
        elif move == FINISH_EARLY and self.game.finish_early is not None:
            position, events = self.game.finish_early(self._position)
            self._reach(position, [Note("finish_early"), *events])
            self._undoable = []
        else:
            position, full_state = self._position, self._full_state
            self._reach(*self.game.apply(position, seat or 0, move))
            back = way_back(seat or 0, full_state, self._events, self._full_state)
            self._undoable = [*self._undoable, (position, back)] if back else []
        if timed_out:
            self._events = [Note("timed_out", seat), *self._events]
        if seat is not None:
            self._played[seat] += 1
        self.log.append(Logged(seat, move, timed_out))

    def begin(self, seat: Seat | None, *, under_way: bool = False) -> Begin:
        deal, shuffled = self.deal, self.deal.position is None
        return Begin(
            deal.game,
            self.rules,
            self.players,
            seat,
            shuffled,
            under_way,
            deal.serial,
            self._redeal,
            self._branches,
            deal.head_starts,
        )

    def update(self, seat: Seat | None, *, catching_up: bool = False) -> Update:
        """The latest move as this seat saw it, or a snapshot for a guest who saw no moves."""
        return Update(
            number=self.number,
            mover=self.log[-1].seat if self.log and not catching_up else None,
            events=() if catching_up else events_for(seat, self._events),
            view=self._views_of(snapshot=catching_up or not self.log).of(seat),
            legal=() if seat is None else tuple(self.game.legal(self._position, seat)),
            played=0 if seat is None else self._played[seat],
            can_undo=self._can_undo(seat),
        )

    def so_far(self, seat: Seat | None) -> tuple[Begin, Update]:
        """The notices for a guest who comes into the game."""
        return self.begin(seat, under_way=True), self.update(seat, catching_up=True)

    def _allows(self, logged: Logged) -> bool:
        seat, move = logged.seat or 0, logged.move
        if move == FINISH_EARLY:
            return logged.seat is None and self.may_finish_early
        if seat >= len(self.players):
            return False
        return (
            self._can_undo(seat) if move == UNDO else move in self.game.legal(self._position, seat)
        )

    def _views_of(self, *, snapshot: bool) -> Views:
        if snapshot not in self._views:
            self._views[snapshot] = Views(self._full_state, snapshot=snapshot)
        return self._views[snapshot]

    def _can_undo(self, seat: Seat | None) -> bool:
        return bool(self._undoable) and seat in self.acting

    def _reach(self, position: object, events: list[Event]) -> None:
        self._position = position
        self._events = events
        self._full_state = self.game.describe(position)
        self._views: dict[bool, Views] = {}
