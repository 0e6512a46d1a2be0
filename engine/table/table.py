"""A table: it seats guests, starts games, and answers each request with effects."""

from collections.abc import Callable, Sequence
from itertools import count

from engine.cards.errors import BadInput
from engine.cards.game import Games, game_named
from engine.cards.vocabulary import NEXT_ROUND, Move, Reason, Seat
from engine.table import messages as m
from engine.table.effects import Dismiss, Effect, GuestId, Report, Send, Summon
from engine.table.match import Match
from engine.table.names import LONGEST_NAME, one_line
from engine.table.setup import Setup
from engine.table.stools import SPREAD, Stools

COUNTDOWN = 3.0
LONGEST_INTERLUDE = 10.0
# Lets a bot that has played its last game leave before the next deal.
SHORTEST_INTERLUDE = 0.5


class _Refusal(Exception):
    def __init__(self, key: str, *values: int | str) -> None:
        self.reason = Reason(key, values)


class Table:
    """Each public method that returns effects may also change `deadline`."""

    def __init__(
        self, setup: Setup, games: Games, clock: Callable[[], float], seeds: Callable[[], int]
    ) -> None:
        self._setup = setup
        self._games = games
        self._clock = clock
        self._seeds = seeds
        self._game = games[setup.game]
        self._rules = setup.rules
        self._scenario = setup.scenario
        self._stools = Stools()
        self._ids = count()
        self._owner: GuestId | None = None
        self._match: Match | None = None
        self._effects: list[Effect] = []
        self._roster: m.Roster | None = None
        self._countdown_ends: float | None = None
        self._interlude_ends: float | None = None
        self._held = False  # someone cancelled a start, so the table waits to be asked
        self._deals = 0
        self.finished = 0

    @property
    def deadline(self) -> float | None:
        """When `tick` is next due."""
        return self._interlude_ends if self._countdown_ends is None else self._countdown_ends

    @property
    def capacity(self) -> int:
        return self._scenario.seats if self._scenario else self._game.seats[-1]

    def roster(self) -> m.Roster:
        host, ends = self._host(), self._countdown_ends
        return m.Roster(
            title=self._setup.title,
            game=self._game.name,
            rules=self._rules,
            sitters=self._stools.clockwise(),
            host=None if host is None else self._stools[host].stool,
            playing=self._match is not None,
            countdown=None if ends is None else round(max(0.0, ends - self._clock()), 1),
        )

    def open(self) -> list[Effect]:
        for _ in range(self._setup.bots):
            self._add_bot(self._setup.level)
        return self._settle()

    def admit(self, *, owner: bool = False) -> GuestId:
        """A new guest, not yet seated. The owner is the person at the hosting desktop."""
        guest = GuestId(next(self._ids))
        if owner:
            self._owner = guest
        return guest

    def receive(self, guest: GuestId, request: m.Request) -> list[Effect]:
        try:
            if guest in self._stools:
                self._answer(guest, request)
            else:
                self._sit(guest, request)
        except _Refusal as refusal:
            if guest in self._stools:
                self._effects.append(Send(guest, m.Refused(refusal.reason)))
            else:
                self._effects += Send(guest, m.Farewell(refusal.reason)), Dismiss(guest)
        return self._settle()

    def leave(self, guest: GuestId) -> list[Effect]:
        if guest in self._stools:
            leaver = self._vacate(guest)
            if self._match is not None:
                bot, seat = self.admit(), self._match.seat_of(leaver.stool)
                self._stools.stand_in(bot, leaver)
                self._effects += (
                    Summon(bot, self._setup.level),
                    Send(bot, self._match.begin(seat)),
                    Send(bot, self._match.update(seat, catching_up=True)),
                )
        return self._settle()

    def tick(self) -> list[Effect]:
        if self.deadline is not None and self.deadline <= self._clock():
            self._move_on()
        return self._settle()

    # Requests

    def _answer(self, guest: GuestId, request: m.Request) -> None:
        match request:
            case m.Sit():
                raise _Refusal("already_seated")
            case m.Ready():
                self._stools.set_ready(guest, request.ready)
            case m.Start():
                self._count_down()
            case m.CancelStart():
                self._held |= self._countdown_ends is not None
                self._countdown_ends = None
            case m.Play():
                self._try_move(guest, request)
            case _ if guest != self._host():
                raise _Refusal("host_only")
            case m.Abandon():
                self._abandon()
            case _ if self._match is not None:
                raise _Refusal("playing")
            case m.Configure():
                self._configure(request)
            case m.AddBot():
                self._add_bot(request.level, request.stool)
            case m.RemoveBot():
                self._remove_bot(request.stool)

    def _sit(self, guest: GuestId, request: m.Request) -> None:
        if not isinstance(request, m.Sit):
            raise _Refusal("not_seated")
        name = one_line(request.name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise _Refusal("bad_name", LONGEST_NAME)
        if self._match is not None:
            raise _Refusal("playing")
        self._seat(guest, self._vacant_stool(self._stool_order()), name, bot=request.bot)

    def _count_down(self) -> None:
        if self._match is None and len(self._stools) < self._game.seats[0] and not self._scenario:
            raise _Refusal("too_few", self._game.seats[0])
        if self._match is not None and self._match.legend() != NEXT_ROUND:
            raise _Refusal("playing")
        if self._countdown_ends is None:
            self._countdown_ends = self._clock() + COUNTDOWN

    def _try_move(self, guest: GuestId, request: m.Play) -> None:
        if self._match is None:
            raise _Refusal("not_playing")
        seat = self._match.seat_of(self._stools[guest].stool)
        if self._match.has_played(seat, request.number):
            return
        if reason := self._match.objection(seat, request.number, request.move):
            raise _Refusal(reason.key, *reason.values)
        if request.move == NEXT_ROUND:
            self._count_down()
        else:
            self._play(self._match, seat, request.move)

    def _configure(self, request: m.Configure) -> None:
        try:
            game = game_named(request.game, self._games)
            rules = game.house_rules.settle(request.rules)
        except BadInput as error:
            raise _Refusal("bad_rules", str(error)) from error
        if len(self._stools) > game.seats[-1]:
            raise _Refusal("too_many", game.seats[-1])
        if (game, rules) != (self._game, self._rules):
            # Nobody is dealt into a game that they had no time to see.
            self._game, self._rules, self._scenario, self._countdown_ends = game, rules, None, None

    def _abandon(self) -> None:
        if self._match is None:
            raise _Refusal("not_playing")
        self._effects += (Send(guest, m.Abandoned()) for guest in self._stools)
        self._effects.append(Report("abandoned", {}))
        self._end_match()

    # Seating

    def _host(self) -> GuestId | None:
        return (
            self._owner if self._owner in self._stools else next(iter(self._stools.people()), None)
        )

    def _stool_order(self) -> Sequence[m.Stool]:
        """A scenario's seats go round in the order of arrival, so the first guest has seat 1."""
        return sorted(SPREAD[: self.capacity]) if self._scenario else SPREAD

    def _vacant_stool(self, among: Sequence[m.Stool]) -> m.Stool:
        stool = self._stools.first_vacant(among)
        if stool is None or len(self._stools) >= self.capacity:
            raise _Refusal("full")
        return stool

    def _seat(self, guest: GuestId, stool: m.Stool, name: str, *, bot: bool) -> None:
        sitter = self._stools.seat(guest, stool, name, bot=bot)
        self._effects += Send(guest, m.Seated(stool)), Report("seated", {"name": sitter.name})

    def _vacate(self, guest: GuestId) -> m.Sitter:
        sitter = self._stools.vacate(guest)
        self._effects.append(Dismiss(guest))
        if not sitter.stand_in:
            self._effects.append(Report("left", {"name": sitter.name}))
        return sitter

    def _add_bot(self, level: str, wish: m.Stool | None = None) -> None:
        if level not in self._game.bots:
            raise _Refusal("no_such_level", level)
        order = self._stool_order()
        # The first stool is kept for a person for as long as there is another.
        order = order[::-1] if self._scenario else [*order[1:], order[0]]
        stool = self._vacant_stool(order if wish is None else [wish, *order])
        bot = self.admit()
        self._effects.append(Summon(bot, level))
        self._seat(bot, stool, self._stools.spare_bot_name(), bot=True)

    def _remove_bot(self, stool: m.Stool) -> None:
        guest = self._stools.guest_on(stool)
        if guest is None or not self._stools[guest].bot:
            raise _Refusal("not_a_bot")
        self._effects.append(Send(guest, m.Farewell(Reason("removed"))))
        self._vacate(guest)

    # Games

    def _move_on(self) -> None:
        """Do what the table was waiting for: deal a game, or press its legend."""
        self._countdown_ends = self._interlude_ends = None
        self._held = False
        if self._match is None:
            self._deal()
        elif legend := self._match.legend():
            self._play(self._match, None, legend)

    def _deal(self) -> None:
        while self._scenario and len(self._stools) < self.capacity:
            self._add_bot(self._setup.level)
        players = self._stools.clockwise()
        match = self._match = Match(self._game, self._rules, players, self._seeds(), self._scenario)
        self._scenario = None
        self._deals += 1
        self._send_roster()
        self._effects.append(Report("started", {"players": [player.name for player in players]}))
        for guest in self._stools:
            self._effects.append(Send(guest, match.begin(match.seat_of(self._stools[guest].stool))))
        self._send_updates(match)

    def _play(self, match: Match, seat: Seat | None, move: Move) -> None:
        match.play(seat, move)
        self._interlude_ends = None
        self._effects.append(Report("move", {"number": len(match.log)}))
        self._send_updates(match)

    def _send_updates(self, match: Match) -> None:
        for guest in self._stools:
            self._effects.append(
                Send(guest, match.update(match.seat_of(self._stools[guest].stool)))
            )
        if match.winners:
            self.finished += 1
            self._effects.append(Report("finished", {"winners": match.winners}))
            self._end_match()

    def _end_match(self) -> None:
        self._match = self._countdown_ends = self._interlude_ends = None
        for guest in self._stools:
            if self._stools[guest].stand_in:
                self._vacate(guest)

    # After every change

    def _settle(self) -> list[Effect]:
        if self._match is None and len(self._stools) < self._game.seats[0] and not self._scenario:
            self._countdown_ends = None
        if self._deals == 0 and self._wants_first_deal():
            self._move_on()
        if not self._moves_on_unasked():
            self._interlude_ends = None
        elif self._interlude_ends is None:
            self._interlude_ends = self._clock() + self._interlude()
        self._send_roster()
        effects, self._effects = self._effects, []
        return effects

    def _wants_first_deal(self) -> bool:
        if self._setup.start_at is not None:
            return len(self._stools) >= self._setup.start_at
        return self._setup.deal_at_once and len(self._stools) > self._setup.bots

    def _moves_on_unasked(self) -> bool:
        start_at = self._setup.start_at
        if self._match is not None:
            asked = self._stools.people() and (start_at is None or self._held)
            return not asked and self._match.legend() is not None
        if start_at is None or self._held or self.finished == self._setup.games:
            return False
        return len(self._stools) >= max(start_at, self._game.seats[0])

    def _interlude(self) -> float:
        if self._stools.people():
            return min(max(10 * self._setup.pace, SHORTEST_INTERLUDE), LONGEST_INTERLUDE)
        return SHORTEST_INTERLUDE if self._match is None else 0.0

    def _send_roster(self) -> None:
        roster = self.roster()
        if roster != self._roster:
            self._roster = roster
            self._effects += (Send(guest, roster) for guest in self._stools)
