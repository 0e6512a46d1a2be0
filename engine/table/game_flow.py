"""The flow of play: when a game is dealt, and each move until it ends."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.model import FINISH_EARLY, NEXT_ROUND, Move, Seat
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.effects import (
    DeleteSave,
    Effect,
    GuestId,
    PutAside,
    Refusal,
    SaveDeal,
    SaveMove,
    Send,
    TakeBack,
)
from engine.table.progress import NO_GAME
from engine.table.records import RecordSender
from engine.table.saved import Deal
from engine.table.scoreboard import Scoreboard
from engine.table.seating import SPREAD, Seating
from engine.table.setup import Setup
from engine.table.timers import Timer

COUNTDOWN = 3.0
LONGEST_INTERLUDE = 10.0
# Lets a bot that has played its last game leave before the next deal.
SHORTEST_INTERLUDE = 0.5


class GameFlow:
    """It adds effects to the table's own list, and has `send_roster` called before each deal."""

    def __init__(
        self,
        setup: Setup,
        games: Games,
        seating: Seating,
        effects: list[Effect],
        clock: Callable[[], float],
        seeds: Callable[[], int],
        send_roster: Callable[[], None],
        record_sender: RecordSender,
        epoch: int,
        run: str,
    ) -> None:
        self.game = games[setup.game]
        self.rules = self.game.house_rules.settle(setup.rules)
        self.games = games
        self.new_seed = seeds
        self.epoch = epoch
        self.last = NO_GAME
        """The progress of the latest game that is no longer played."""
        self.deserted: ActiveGame | None = None
        """It comes back with the first of its players, unless others have sat down."""
        self.scenario = setup.scenario
        self.active: ActiveGame | None = None
        self.paused = False
        self.scoreboard = Scoreboard(match=setup.match)
        self.hints, self.pace, self.turn_time = setup.hints, setup.pace, setup.timer
        self.hurrying = False
        self.countdown, self.interlude, self.turn = Timer(clock), Timer(clock), Timer(clock)
        self._record_sender = record_sender
        self._setup = setup
        self._run = run
        self._seating = seating
        self._sitters = seating.sitters
        self._effects = effects
        self._send_roster = send_roster
        self._held = False  # someone cancelled a start, so the table waits to be asked
        self._stranded = False
        self._serial = 0  # of the next game
        self._last_of_match: Deal | None = None  # it stays saved, so that the match can be resumed

    @property
    def capacity(self) -> int:
        return self.scenario.seats if self.scenario else self.game.seats[-1]

    @property
    def halted(self) -> bool:
        return self.paused or self._stranded

    @property
    def needs_newer_guests(self) -> bool:
        """Whether the table has something that the first release could not show or carry on."""
        finishing = self.active is not None and self.active.finishing
        return bool(finishing or self.scoreboard.match or self.scoreboard.head_starts)

    @property
    def stool_order(self) -> Sequence[m.Stool]:
        """A scenario's seats go round in the order of arrival, so the first guest has seat 1."""
        return sorted(SPREAD[: self.capacity]) if self.scenario else SPREAD

    # Between games

    def keep_scoreboard(self, scoreboard: Scoreboard) -> None:
        self.scoreboard = scoreboard
        if self._last_of_match is not None and scoreboard.match_goes_on and scoreboard.games:
            self._effects.append(SaveDeal(replace(self._last_of_match, scoreboard=scoreboard)))
        else:
            self._last_of_match = None
            self._effects.append(DeleteSave())

    def seat_bot(self, level: str, wish: m.Stool | None = None) -> None:
        order = self.stool_order
        # The first stool is kept for a person for as long as there is another.
        order = order[::-1] if self.scenario else [*order[1:], order[0]]
        among = order if wish is None else [wish, *order]
        self._seating.seat_bot(self._seating.vacant(among, self.capacity), level)

    def count_down(self) -> None:
        if self._cannot_deal() and self.game.in_pairs(self.rules):
            raise Refusal("odd_players", len(self._sitters))
        if self._cannot_deal():
            raise Refusal("too_few", self.game.seats[0])
        if self.active is not None and (self.halted or self.active.legend() != NEXT_ROUND):
            raise Refusal("paused" if self.halted else "playing")
        self.countdown.keep(COUNTDOWN)

    def cancel_start(self) -> None:
        self._held |= self.countdown.running
        self.countdown.stop()

    def has_seat_for(self, key: str | None) -> bool:
        waiting = self.deserted.deal.players if self.deserted else ()
        return key is not None and any(s.key == key for s in (*self._sitters.values(), *waiting))

    def show_ending(self, guest: GuestId, serial: int | None) -> None:
        self._record_sender.show_ending(guest, serial)

    # Games that were not dealt here and now

    def take_up(self, active: ActiveGame) -> None:
        """A game under way, whose players have been seated."""
        self.active, self._serial = active, active.deal.serial + 1
        self.game, self.rules, self.scenario = active.game, active.rules, None
        self.scoreboard = active.deal.scoreboard
        for timer in (self.countdown, self.interlude, self.turn):
            timer.stop()
        active.branch_off(f"{self._run}.{self.epoch % 10**9}.{active.number % 10**9}")
        self._effects.append(SaveDeal(active.deal, tuple(active.log)))
        if active.winners:  # the host died between the last move and tidying up
            self._finish(active)

    def follow(self, last: m.Progress) -> None:
        """That game is over, and the next one here comes after it."""
        self.last = last
        self._serial = max(self._serial, last.serial + bool(last.branches))

    def replace_game(self, active: ActiveGame, *, reseat: bool, keep_old: bool) -> None:
        if keep_old:
            self._effects.append(PutAside("earlier"))
        if reseat:
            self._seating.reseat(active.players, self._setup.level)
        self.epoch = active.progress.redeal.epoch if active.progress.redeal else self.epoch
        self.take_up(active)

    def end_as_seen(self, last: m.Progress) -> None:
        """A guest saw the end of this game, under another host or after the last save."""
        self._effects += PutAside("earlier"), reports.AlreadyOver()
        self._seating.tell_all(m.Abandoned())
        self._end_game()
        self.follow(last)

    def desert(self) -> None:
        if (active := self.active) is not None:
            active.deal = replace(active.deal, players=self._seating.clockwise(), deserted=True)
            self._effects += SaveDeal(active.deal), PutAside("deserted")
            self._effects.append(reports.Deserted(active.number))
            self._seating.tell_all(m.Abandoned())
            self._end_game(over=False)
            for phone in [guest for guest, sitter in self._sitters.items() if sitter.away]:
                self._seating.dismiss(phone)
            self.deserted = active

    def restore_for(self, key: str | None) -> bool:
        if (active := self.deserted) is None or not self.has_seat_for(key):
            return False
        self.deserted = None
        self._seating.reseat(active.deal.players, self._setup.level)
        self.take_up(active)
        self._effects += TakeBack(), reports.Restored(active.number)
        return True

    # During a game

    def try_move(self, guest: GuestId, request: m.Play) -> None:
        if self.active is None or self.halted:
            raise Refusal("paused" if self.halted else "not_playing")
        seat = self.active.seat_of(self._sitters[guest].stool)
        if self.active.has_played(seat, request.number):
            return
        self.active.check(seat, request.number, request.move)
        if request.move == NEXT_ROUND:
            self.count_down()
        else:
            self._play(self.active, seat, request.move)

    def finish_early(self, active: ActiveGame) -> None:
        if self.halted or not active.may_finish_early:
            raise Refusal("paused" if self.halted else "cannot_finish")
        self.countdown.stop()
        self._play(active, None, FINISH_EARLY)

    def hurry(self, guest: GuestId) -> None:
        if self._seating.people != [guest]:
            raise Refusal("not_alone")
        self.hurrying = True

    def players_changed(self) -> None:
        """Someone else has a seat of the running game, under their own name."""
        if self.active is not None:
            self.active.change_players(self._seating.clockwise())
            self.keep_players()
            self.show_game_to_all()

    def waits_for(self, guest: GuestId) -> bool:
        """Whether it is this guest's turn, or a legend is due that nobody present could press."""
        if self.active is None or self.paused:
            return False
        deserted = all(self._sitters[person].away for person in self._seating.people)
        in_turn = self._seat_in(self.active, guest) in self.active.acting
        return in_turn or (deserted and self.active.legend() is not None)

    def show_game_to_all(self) -> None:
        self._send_roster()
        for guest in self._seating.everyone:
            self.show_game(guest)

    def show_game(self, guest: GuestId) -> None:
        if (active := self.active) is not None:
            notices = active.so_far(self._seat_in(active, guest))
            self._effects += (Send(guest, notice) for notice in notices)

    def keep_players(self) -> None:
        """Save them as they are now, rather than as they were dealt in."""
        if self.active is not None:
            self._effects.append(
                SaveDeal(replace(self.active.deal, players=self._seating.clockwise()))
            )

    def set_timer(self, seconds: int | None) -> None:
        self.turn_time = seconds
        self.turn.stop()
        self.keep_players()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.countdown.stop()

    def abandon(self) -> None:
        self._seating.tell_all(m.Abandoned())
        self._effects.append(reports.Abandoned())
        self._end_game()

    # Time

    def tick(self) -> None:
        if self.countdown.due or self.interlude.due:
            self._move_on()
        elif self.turn.due and self.active is not None:
            self._time_out(self.active)

    def settle(self, *, stranded: bool) -> None:
        """After every change: start or stop whichever waits it calls for."""
        self._stranded = stranded
        if stranded or self._cannot_deal():
            self.countdown.stop()
        if not self._serial and self._wants_first_deal() and not self._cannot_deal():
            self._move_on()
        self.hurrying = self.hurrying and self._only_bots_act()
        self.paused &= bool(self._seating.people)  # or nobody could end the pause
        waits = self.halted or self.countdown.running
        self.interlude.keep(self._interlude_time() if self._unattended() and not waits else None)
        timed = self.active is not None and self.active.acting and not self.halted
        self.turn.keep(self.turn_time if timed else None)

    def _move_on(self) -> None:
        """Do what the table was waiting for: deal a game, or press its legend."""
        self.countdown.stop()
        self.interlude.stop()
        self._held = False
        if self.active is None:
            self._deal()
        elif legend := self.active.legend():
            self._play(self.active, None, legend)

    def _deal(self) -> None:
        while self.scenario and len(self._sitters) < self.capacity:
            self.seat_bot(self._setup.level)
        players = self._seating.clockwise()
        seed, position = self.new_seed(), None
        if self.scenario is not None:
            seed, position = self.scenario.seed, self.game.notation.write(self.scenario.position)
        deal = Deal(self.game.name, self.rules, players, str(seed), position, self._serial)
        board = self.scoreboard = self.scoreboard.before_game()
        ahead = tuple(board.head_start(self.game, self.rules, player.name) for player in players)
        ahead = ahead if any(ahead) and position is None else ()
        branches = (m.Branch(self._run, 0),)
        deal = replace(deal, branches=branches, head_starts=ahead, scoreboard=board)
        active = self.active = ActiveGame(self.game, deal)
        self.scenario, self.deserted, self._serial = None, None, self._serial + 1
        self._effects.append(SaveDeal(deal, ()))
        self._send_roster()
        self._effects.append(reports.Started([player.name for player in players]))
        for guest in self._seating.everyone:
            self._effects.append(Send(guest, active.begin(self._seat_in(active, guest))))
        self._send_updates(active)

    def _time_out(self, active: ActiveGame) -> None:
        """The whole turn is played out, or an absent player would cost a timer for each card."""
        phase = active.phase
        for seat in active.acting:
            first = True
            while seat in active.acting and active.phase == phase:
                self._play(active, seat, active.move_for(seat), timed_out=first)
                first = False

    def _play(
        self, active: ActiveGame, seat: Seat | None, move: Move, *, timed_out: bool = False
    ) -> None:
        acting, phase = set(active.acting), active.phase
        active.play(seat, move, timed_out=timed_out)
        self.interlude.stop()
        if active.phase != phase or not acting.issuperset(active.acting):
            self.turn.stop()
        self._effects.append(SaveMove(active.number, active.log[-1]))
        self._effects.append(reports.MovePlayed(active.number))
        self._send_updates(active)

    def _send_updates(self, active: ActiveGame) -> None:
        for guest in self._seating.everyone:
            self._effects.append(Send(guest, active.update(self._seat_in(active, guest))))
        if active.winners:
            self._finish(active)

    def _finish(self, active: ActiveGame) -> None:
        if active.deal.scoreboard.counted != active.deal.serial:
            self._record_sender.close(active)
        self._end_game(won=replace(active.deal, players=self._seating.clockwise()))

    def _end_game(self, *, over: bool = True, won: Deal | None = None) -> None:
        self.last = replace(self.active.progress, over=over) if self.active else self.last
        self._last_of_match = won
        self.keep_scoreboard(self.active.scoreboard if self.active else self.scoreboard)
        self.active, self.paused = None, False
        self.countdown.stop()
        self.interlude.stop()
        self._seating.after_game()

    def _seat_in(self, active: ActiveGame, guest: GuestId) -> Seat | None:
        return active.seat_of(self._sitters[guest].stool) if guest in self._sitters else None

    def _cannot_deal(self) -> bool:
        unfit = len(self._sitters) not in self.game.seats_under(self.rules)
        return unfit and self.active is None and self.scenario is None

    def _only_bots_act(self) -> bool:
        if (active := self.active) is None or not active.acting:
            return False
        return not any(self._seat_in(active, p) in active.acting for p in self._seating.people)

    def _wants_first_deal(self) -> bool:
        if self._setup.start_at is not None:
            return len(self._sitters) >= self._setup.start_at
        return self._setup.deal_at_once and len(self._sitters) > self._setup.bots

    def _unattended(self) -> bool:
        """Whether the table moves on without being asked."""
        start_at = self._setup.start_at
        if self.active is not None:
            asked = self._seating.people and (start_at is None or self._held)
            asked = asked and not self.game.skips_legends(self.rules)
            return not asked and self.active.legend() is not None
        if start_at is None or self._held or self._record_sender.finished == self._setup.games:
            return False
        return len(self._sitters) >= start_at and not self._cannot_deal()

    def _interlude_time(self) -> float:
        if self._seating.people or self._seating.watchers:
            return min(max(10 * self.pace, SHORTEST_INTERLUDE), LONGEST_INTERLUDE)
        return SHORTEST_INTERLUDE if self.active is None else 0.0
