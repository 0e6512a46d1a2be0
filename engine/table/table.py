"""A table: it answers each request, and the passing of time, with effects."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.cards.errors import BadInput
from engine.cards.game import Games, game_named
from engine.cards.vocabulary import NEXT_ROUND, Move, Reason, Seat
from engine.table import messages as m
from engine.table.chat import Chat
from engine.table.effects import (
    Dismiss,
    Effect,
    Forget,
    GuestId,
    Keep,
    Record,
    Refusal,
    Report,
    Send,
)
from engine.table.match import Match
from engine.table.names import LONGEST_NAME, one_line
from engine.table.seating import SPREAD, Seating
from engine.table.setup import Setup
from engine.table.timers import Timer

COUNTDOWN = 3.0
GRACE = 60.0
LONGEST_INTERLUDE = 10.0
# Lets a bot that has played its last game leave before the next deal.
SHORTEST_INTERLUDE = 0.5


class Table:
    """Each public method that returns effects may also change `deadline`."""

    def __init__(
        self,
        table_id: str,
        setup: Setup,
        games: Games,
        clock: Callable[[], float],
        seeds: Callable[[], int],
    ) -> None:
        self._id = table_id
        self._setup = setup
        self._clock = clock
        self._games = games
        self._seeds = seeds
        self._game = games[setup.game]
        self._rules = setup.rules
        self._scenario = setup.scenario
        self._effects: list[Effect] = []
        self._seating = Seating(self._effects)
        self._sitters = self._seating.sitters
        self._chat = Chat(clock)
        self._match: Match | None = None
        self._countdown, self._interlude, self._turn = Timer(clock), Timer(clock), Timer(clock)
        self._waits: dict[GuestId, Timer] = {}
        self._turn_time: int | None = None
        self._paused = False
        self._held = False  # someone cancelled a start, so the table waits to be asked
        self._dealt = False
        self._finished = 0
        self._told: object = None

    @property
    def deadline(self) -> float | None:
        """When `tick` is next due."""
        timers = self._countdown, self._interlude, self._turn, *self._waits.values()
        return min((timer.ends for timer in timers if timer.ends is not None), default=None)

    @property
    def capacity(self) -> int:
        return self._scenario.seats if self._scenario else self._game.seats[-1]

    def roster(self) -> m.Roster:
        host = self._seating.host
        return m.Roster(
            id=self._id,
            title=self._setup.title,
            game=self._game.name,
            rules=self._rules,
            sitters=self._seating.clockwise(),
            host=None if host is None else self._sitters[host].stool,
            playing=self._match is not None,
            countdown=self._countdown.left,
            watchers=tuple(self._seating.watchers.values()),
            paused=self._paused,
            timer=self._turn_time,
            clock=self._turn.left,
            waits={self._sitters[guest].stool: w.left or 0 for guest, w in self._waits.items()},
        )

    def open(self) -> list[Effect]:
        for _ in range(self._setup.bots):
            self._add_bot(self._setup.level)
        return self._settle()

    def resume(self, match: Match) -> list[Effect]:
        """Instead of `open`."""
        self._match, self._dealt = match, True
        for player in match.players:
            guest = self._seating.expect(player, self._setup.level)
            if self._sitters[guest].away:
                self._wait_for(guest, GRACE)
            else:
                self._catch_up(guest)
        self._effects.append(Keep(match.deal))
        if match.winners:  # the host died between the last move and tidying up
            self._finish(match)
        return self._settle()

    def admit(self, *, owner: bool = False, key: str | None = None) -> GuestId:
        """A new guest, not yet seated. The owner is the person at the hosting desktop."""
        return self._seating.admit(owner=owner, key=key)

    def receive(self, guest: GuestId, request: m.Request) -> list[Effect]:
        try:
            self._answer(guest, request)
        except Refusal as refusal:
            if guest in self._seating.everyone:
                self._effects.append(Send(guest, m.Refused(refusal.reason)))
            else:
                self._effects += Send(guest, m.Farewell(refusal.reason)), Dismiss(guest)
        return self._settle()

    def leave(self, guest: GuestId) -> list[Effect]:
        """Their link has ended. If they can prove their seat, the game waits for them."""
        sitter = self._sitters.get(guest)
        if self._match is not None and sitter is not None and sitter.key and not sitter.stand_in:
            self._seating.change(guest, away=True, ready=False)
            self._effects.append(Report("away", {"name": sitter.name}))
            self._wait_for(guest, GRACE)
        else:
            self._let_go(guest)
        return self._settle()

    def tick(self) -> list[Effect]:
        for guest in [guest for guest, wait in self._waits.items() if wait.due]:
            self._let_go(guest)
        if self._countdown.due or self._interlude.due:
            self._move_on()
        elif self._turn.due and self._match is not None:
            self._time_out(self._match)
        return self._settle()

    # Requests

    def _answer(self, guest: GuestId, request: m.Request) -> None:
        match request:
            case m.Sit():
                self._sit(guest, request)
            case m.Leave():
                self._let_go(guest)
            case m.Say() if guest in self._seating.everyone:
                self._tell_all(self._chat.remark(guest, self._seating.name_of(guest), request.text))
            case _ if guest not in self._sitters:
                raise Refusal("not_seated")
            case m.TakeStool():
                self._seating.move(guest, request.stool, later=self._match is not None)
            case m.Dress():
                self._seating.change(guest, figure=request.figure)
            case m.Ready():
                self._seating.change(guest, ready=request.ready)
            case m.Start():
                self._count_down()
            case m.CancelStart():
                self._held |= self._countdown.running
                self._countdown.stop()
            case m.Play():
                self._try_move(guest, request)
            case _ if guest != self._seating.host:
                raise Refusal("host_only")
            case m.Remove():
                self._remove(guest, request.stool)
            case m.WaitFor():
                self._wait_for(self._seating.guest_on(request.stool), request.seconds)
            case m.SetTimer():
                self._turn_time = request.seconds
                self._turn.stop()
            case m.Abandon() | m.Pause() if self._match is None:
                raise Refusal("not_playing")
            case m.Pause():
                self._paused = request.paused
                self._countdown.stop()
            case m.Abandon():
                self._tell_all(m.Abandoned())
                self._effects.append(Report("abandoned", {}))
                self._end_match()
            case _ if self._match is not None:
                raise Refusal("playing")
            case m.Configure():
                self._configure(request)
            case m.AddBot():
                self._add_bot(request.level, request.stool)

    def _count_down(self) -> None:
        if self._too_few():
            raise Refusal("too_few", self._game.seats[0])
        if self._match is not None and (self._paused or self._match.legend() != NEXT_ROUND):
            raise Refusal("paused" if self._paused else "playing")
        self._countdown.keep(COUNTDOWN)

    def _try_move(self, guest: GuestId, request: m.Play) -> None:
        if self._match is None or self._paused:
            raise Refusal("paused" if self._paused else "not_playing")
        seat = self._match.seat_of(self._sitters[guest].stool)
        if self._match.has_played(seat, request.number):
            return
        self._match.check(seat, request.number, request.move)
        if request.move == NEXT_ROUND:
            self._count_down()
        else:
            self._play(self._match, seat, request.move)

    def _configure(self, request: m.Configure) -> None:
        try:
            game = game_named(request.game, self._games)
            rules = game.house_rules.settle(request.rules)
        except BadInput as error:
            raise Refusal("bad_rules", str(error)) from error
        if len(self._sitters) > game.seats[-1]:
            raise Refusal("too_many", game.seats[-1])
        if (game, rules) != (self._game, self._rules):
            self._game, self._rules, self._scenario = game, rules, None
            self._countdown.stop()  # nobody is dealt into a game that they had no time to see

    # Coming and going

    def _sit(self, guest: GuestId, request: m.Sit) -> None:
        name = one_line(request.name)
        if guest in self._sitters:
            raise Refusal("already_seated")
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name", LONGEST_NAME)
        if self._seating.give_back(guest, request):
            self._told = None  # it may all look the same to the others, but not to this guest
            self._send_roster()
            self._catch_up(guest)
            return
        try:
            if self._match is not None:
                raise Refusal("playing")
            wished = [] if request.stool is None or self._scenario else [request.stool]
            stool = self._seating.vacant([*wished, *self._stool_order()], self.capacity)
        except Refusal as refusal:
            if not request.or_watch or guest in self._seating.watchers:
                raise
            self._seating.let_watch(guest, name, refusal)
            self._send_roster()
            self._catch_up(guest)
        else:
            self._seating.seat(guest, stool, replace(request, name=name))

    def _stool_order(self) -> Sequence[m.Stool]:
        """A scenario's seats go round in the order of arrival, so the first guest has seat 1."""
        return sorted(SPREAD[: self.capacity]) if self._scenario else SPREAD

    def _add_bot(self, level: str, wish: m.Stool | None = None) -> None:
        if level not in self._game.bots:
            raise Refusal("no_such_level", level)
        order = self._stool_order()
        # The first stool is kept for a person for as long as there is another.
        order = order[::-1] if self._scenario else [*order[1:], order[0]]
        among = order if wish is None else [wish, *order]
        self._seating.seat_bot(self._seating.vacant(among, self.capacity), level)

    def _remove(self, host: GuestId, stool: m.Stool) -> None:
        guest = self._seating.guest_on(stool)
        if guest is None or guest == host:
            raise Refusal("nobody_to_remove")
        self._effects.append(Send(guest, m.Farewell(Reason("removed"))))
        self._seating.change(guest, key=None)  # or they could take the seat straight back
        self._let_go(guest)
        if self._match is not None:
            self._effects.append(Keep(replace(self._match.deal, players=self._seating.clockwise())))

    def _wait_for(self, guest: GuestId | None, seconds: float) -> None:
        if guest is None or not self._sitters[guest].away:
            raise Refusal("not_away")
        self._waits[guest] = Timer(self._clock)
        self._waits[guest].keep(seconds)

    def _let_go(self, guest: GuestId) -> None:
        self._chat.forget(guest)
        leaver = self._seating.dismiss(guest)
        if leaver is not None and self._match is not None:
            self._catch_up(self._seating.stand_in(leaver, self._setup.level))

    def _catch_up(self, guest: GuestId) -> None:
        if (match := self._match) is not None:
            seat = self._seat_in(match, guest)
            snapshot = match.update(seat, catching_up=True)
            self._effects += Send(guest, match.begin(seat, under_way=True)), Send(guest, snapshot)

    # Games

    def _move_on(self) -> None:
        """Do what the table was waiting for: deal a game, or press its legend."""
        self._countdown.stop()
        self._interlude.stop()
        self._held = False
        if self._match is None:
            self._deal()
        elif legend := self._match.legend():
            self._play(self._match, None, legend)

    def _deal(self) -> None:
        while self._scenario and len(self._sitters) < self.capacity:
            self._add_bot(self._setup.level)
        players = self._seating.clockwise()
        match = self._match = Match(self._game, self._rules, players, self._seeds(), self._scenario)
        self._scenario, self._dealt = None, True
        self._effects.append(Keep(match.deal))
        self._send_roster()
        self._effects.append(Report("started", {"players": [player.name for player in players]}))
        for guest in self._seating.everyone:
            self._effects.append(Send(guest, match.begin(self._seat_in(match, guest))))
        self._send_updates(match)

    def _time_out(self, match: Match) -> None:
        """The whole turn is played out, or an absent player would cost a timer for each card."""
        phase = match.phase
        for seat in match.acting:
            first = True
            while seat in match.acting and match.phase == phase:
                self._play(match, seat, match.move_for(seat), timed_out=first)
                first = False

    def _play(
        self, match: Match, seat: Seat | None, move: Move, *, timed_out: bool = False
    ) -> None:
        acting, phase = set(match.acting), match.phase
        match.play(seat, move, timed_out=timed_out)
        self._interlude.stop()
        if match.phase != phase or not acting.issuperset(match.acting):
            self._turn.stop()
        self._effects.append(Record(len(match.log), match.log[-1]))
        self._effects.append(Report("move", {"number": len(match.log)}))
        self._send_updates(match)

    def _send_updates(self, match: Match) -> None:
        for guest in self._seating.everyone:
            self._effects.append(Send(guest, match.update(self._seat_in(match, guest))))
        if match.winners:
            self._finish(match)

    def _finish(self, match: Match) -> None:
        self._finished += 1
        self._effects.append(Report("finished", {"winners": match.winners}))
        self._end_match()

    def _end_match(self) -> None:
        self._match, self._paused = None, False
        self._effects.append(Forget())
        self._countdown.stop()
        self._interlude.stop()
        self._seating.after_game()

    def _seat_in(self, match: Match, guest: GuestId) -> Seat | None:
        return match.seat_of(self._sitters[guest].stool) if guest in self._sitters else None

    # After every change

    def _settle(self) -> list[Effect]:
        if self._too_few():
            self._countdown.stop()
        if not self._dealt and self._wants_first_deal():
            self._move_on()
        self._paused &= bool(self._seating.people)  # or nobody could end the pause
        waits = self._paused or self._countdown.running
        self._interlude.keep(self._interlude_time() if self._unattended() and not waits else None)
        timed = self._match is not None and self._match.acting and not self._paused
        self._turn.keep(self._turn_time if timed else None)
        self._send_roster()
        effects = self._effects.copy()
        self._effects.clear()
        return effects

    def _too_few(self) -> bool:
        few = len(self._sitters) < self._game.seats[0]
        return few and self._match is None and self._scenario is None

    def _wants_first_deal(self) -> bool:
        if self._setup.start_at is not None:
            return len(self._sitters) >= self._setup.start_at
        return self._setup.deal_at_once and len(self._sitters) > self._setup.bots

    def _unattended(self) -> bool:
        """Whether the table moves on without being asked."""
        start_at = self._setup.start_at
        if self._match is not None:
            asked = self._seating.people and (start_at is None or self._held)
            return not asked and self._match.legend() is not None
        if start_at is None or self._held or self._finished == self._setup.games:
            return False
        return len(self._sitters) >= max(start_at, self._game.seats[0])

    def _interlude_time(self) -> float:
        if self._seating.people or self._seating.watchers:
            return min(max(10 * self._setup.pace, SHORTEST_INTERLUDE), LONGEST_INTERLUDE)
        return SHORTEST_INTERLUDE if self._match is None else 0.0

    def _send_roster(self) -> None:
        self._waits = {guest: wait for guest, wait in self._waits.items() if guest in self._sitters}
        roster, waits = self.roster(), [wait.ends for wait in self._waits.values()]
        # Time passing is no news: each guest counts down by itself.
        news = replace(roster, countdown=self._countdown.ends, clock=self._turn.ends, waits=waits)
        if news != self._told:
            self._told = news
            self._tell_all(roster)

    def _tell_all(self, notice: m.Notice) -> None:
        self._effects += (Send(guest, notice) for guest in self._seating.everyone)
