"""A table: it answers each request, and the passing of time, with effects."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.model import Reason
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.chat import Chat
from engine.table.disconnects import DisconnectTimers
from engine.table.effects import Disconnect, Effect, GuestId, Refusal, Report, Send
from engine.table.game_flow import GameFlow
from engine.table.records import RecordSender
from engine.table.seating import Seating
from engine.table.setup import Setup
from engine.table.text import LONGEST_NAME, one_line


class Table:
    """Each public method that returns effects may also change `deadline`."""

    def __init__(
        self,
        table_id: str,
        setup: Setup,
        games: Games,
        clock: Callable[[], float],
        seeds: Callable[[], int],
        calendar: Callable[[], float],
        epoch: int = 0,
    ) -> None:
        self._id = table_id
        self._setup = setup
        self._epoch = epoch
        self._hints = setup.hints
        self._effects: list[Effect] = []
        self._seating = Seating(self._effects)
        self._sitters = self._seating.sitters
        self._record_sender = RecordSender(setup.title, self._seating, self._effects, calendar)
        self._flow = GameFlow(
            setup,
            games,
            self._seating,
            self._effects,
            clock,
            seeds,
            self._send_roster,
            self._record_sender,
        )
        self._chat = Chat(clock)
        self._disconnects = DisconnectTimers(self._seating, clock)
        self._told: object = None

    @property
    def deadline(self) -> float | None:
        """When `tick` is next due."""
        flow = self._flow
        timers = flow.countdown, flow.interlude, flow.turn, *self._disconnects.waits.values()
        return min((timer.ends for timer in timers if timer.ends is not None), default=None)

    @property
    def capacity(self) -> int:
        return self._flow.capacity

    def roster(self) -> m.Roster:
        flow, setup, host = self._flow, self._setup, self._seating.host
        waits = self._disconnects.waits.items()
        return m.Roster(
            id=self._id,
            title=setup.title,
            game=flow.game.name,
            rules=flow.rules,
            sitters=self._seating.published(),
            host=None if host is None else self._sitters[host].stool,
            playing=flow.active is not None,
            countdown=flow.countdown.left,
            watchers=tuple(self._seating.watchers.values()),
            paused=flow.halted,
            timer=flow.turn_time,
            clock=flow.turn.left,
            waits={self._sitters[g].stool: w.left or 0 for g, w in waits if g in self._sitters},
            stranded=self._disconnects.stranded,
            epoch=self._epoch,
            desktop=self._seating.desktop,
            code=setup.code,
            level=setup.level,
            pace=setup.pace,
            start_at=setup.start_at,
            hints=self._hints,
        )

    def open(self) -> list[Effect]:
        for _ in range(self._setup.bots):
            self._flow.add_bot(self._setup.level)
        return self._settle()

    def resume(self, active: ActiveGame) -> list[Effect]:
        """Instead of `open`."""
        for player in active.players:
            self._seating.expect(player, self._setup.level)
        self._flow.take_up(active)
        self._disconnects.stranded = True  # until the first guest is back
        for guest, sitter in self._sitters.items():
            if not sitter.away:
                self._flow.catch_up(guest)
        return self._settle()

    def raise_epoch(self, epoch: int) -> list[Effect]:
        self._epoch = epoch
        self._flow.keep_players()
        return self._settle()

    def admit(
        self,
        *,
        owner: bool = False,
        key: str | None = None,
        address: str | None = None,
        web: bool = False,
    ) -> GuestId:
        """A new guest, not yet seated. The owner is the person at the hosting desktop."""
        return self._seating.admit(owner=owner, key=key, address=address, web=web)

    def has_seat_for(self, key: str) -> bool:
        return any(sitter.key == key for sitter in self._sitters.values())

    def reassign_phone(self, name: str, key: str) -> list[Effect]:
        """Let another key prove this phone's seat, since its own token is lost."""
        for guest, sitter in self._sitters.items():
            if sitter.web and sitter.name == name and not self.has_seat_for(key):
                self._seating.change(guest, key=key)
        return self.save_again()

    def save_again(self) -> list[Effect]:
        """After a change to something that is saved with the game."""
        self._flow.keep_players()
        return self._settle()

    def receive(self, guest: GuestId, request: m.Request) -> list[Effect]:
        try:
            self._answer(guest, request)
        except Refusal as refusal:
            if guest in self._seating.everyone:
                self._effects.append(Send(guest, m.Refused(refusal.reason)))
            else:
                self._effects += Send(guest, m.Farewell(refusal.reason)), Disconnect(guest)
        return self._settle()

    def leave(self, guest: GuestId, *, silent: bool = False) -> list[Effect]:
        """Their link has ended. If they can prove their seat, the game waits for them.

        A phone keeps its stool between games too, since it locks whenever it is put down.
        """
        sitter = self._sitters.get(guest)
        kept = sitter is not None and (sitter.web or self._flow.active is not None)
        if kept and sitter is not None and sitter.key and not sitter.stand_in:
            self._seating.change(guest, away=True, ready=False)
            self._effects.append(Report("away", {"name": sitter.name}))
            if not sitter.web:
                self._disconnects.suspect_own_network(self.roster(), silent=silent)
        else:
            self._let_go(guest)
        return self._settle()

    def tick(self) -> list[Effect]:
        for guest in self._disconnects.overdue():
            self._let_go(guest)
        self._flow.tick()
        return self._settle()

    # Requests

    def _answer(self, guest: GuestId, request: m.Request) -> None:
        match request:
            case m.Sit():
                self._sit(guest, request)
            case m.Leave():
                self._let_go(guest)
            case m.Say() if guest in self._seating.everyone:
                self._seating.tell_all(
                    self._chat.remark(guest, self._seating.name_of(guest), request.text)
                )
            case _ if guest not in self._sitters and not self._as_host(guest, request):
                raise Refusal("not_seated")
            case m.TakeStool():
                self._seating.move(guest, request.stool, later=self._flow.active is not None)
            case m.Dress():
                self._seating.change(guest, figure=request.figure)
            case m.Ready():
                self._seating.change(guest, ready=request.ready)
            case m.Start():
                self._flow.count_down()
            case m.CancelStart():
                self._flow.cancel_start()
            case m.Play():
                self._flow.try_move(guest, request)
            case _ if not self._seating.has_hosts_rights(guest):
                raise Refusal("host_only")
            case m.Remove():
                self._remove(guest, request.stool)
            case m.WaitFor():
                self._disconnects.wait_for(self._seating.guest_on(request.stool), request.seconds)
            case m.SetTimer():
                self._flow.set_timer(request.seconds)
            case m.SetHints():
                self._hints = request.hints
                self._flow.keep_players()
            case m.SetLevel():
                self._flow.set_level(self._seating.guest_on(request.stool), request.level)
            case m.Abandon() | m.Pause() if self._flow.active is None:
                raise Refusal("not_playing")
            case m.Pause():
                self._disconnects.stranded = False
                self._flow.pause(request.paused)
            case m.Abandon():
                self._flow.abandon()
            case _ if self._flow.active is not None:
                raise Refusal("playing")
            case m.Configure():
                self._flow.configure(request)
            case m.AddBot():
                self._flow.add_bot(request.level, request.stool)

    def _as_host(self, guest: GuestId, request: m.Request) -> bool:
        for_host = isinstance(request, m.HostRequest | m.Start | m.CancelStart)
        return for_host and self._seating.has_hosts_rights(guest)

    # Coming and going

    def _sit(self, guest: GuestId, request: m.Sit) -> None:
        name = one_line(request.name)
        if guest in self._sitters and request.watch:
            self._stand_up(guest)
            return
        if guest in self._sitters:
            raise Refusal("already_seated")
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name", LONGEST_NAME)
        if request.records:
            self._seating.wants_records.add(guest)
        self._record_sender.show_ending(guest, request.missed)
        if not request.watch and self._seating.give_back(guest, request):
            self._told = None  # it may all look the same to the others, but not to this guest
            self._flow.keep_players()
            self._settle_waits()
            self._send_roster()
            self._flow.catch_up(guest)
            return
        try:
            if request.watch:
                raise Refusal("watching")
            if self._flow.active is not None:
                raise Refusal("playing")
            wished = [] if request.stool is None or self._flow.scenario else [request.stool]
            stool = self._seating.vacant([*wished, *self._flow.stool_order], self.capacity)
        except Refusal as refusal:
            if not (request.or_watch or request.watch) or guest in self._seating.watchers:
                raise
            self._seating.let_watch(guest, name, refusal)
            self._send_roster()
            self._flow.catch_up(guest)
        else:
            self._seating.seat(guest, stool, replace(request, name=name))

    def _stand_up(self, guest: GuestId) -> None:
        """During a game a bot stands in, and sitting down again takes the seat back."""
        leaver = self._seating.stand_up(guest)
        if self._flow.active is not None:
            self._flow.catch_up(self._seating.stand_in(leaver, self._setup.level))
            self._send_roster()
            self._flow.catch_up(guest)

    def _remove(self, host: GuestId, stool: m.Stool) -> None:
        guest = self._seating.guest_on(stool)
        if guest is None or guest == host:
            raise Refusal("nobody_to_remove")
        self._effects.append(Send(guest, m.Farewell(Reason("removed"))))
        self._seating.change(guest, key=None)  # or they could take the seat straight back
        self._let_go(guest)
        self._flow.keep_players()

    def _let_go(self, guest: GuestId) -> None:
        self._chat.forget(guest)
        leaver = self._seating.dismiss(guest)
        if leaver is not None and self._flow.active is not None:
            self._flow.catch_up(self._seating.stand_in(leaver, self._setup.level))

    # After every change

    def _settle(self) -> list[Effect]:
        self._settle_waits()
        self._send_roster()
        effects = self._effects.copy()
        self._effects.clear()
        return effects

    def _settle_waits(self) -> None:
        self._disconnects.settle(self.roster, self._flow.waits_for)
        self._flow.settle(stranded=self._disconnects.stranded)
        self._disconnects.settle(self.roster, self._flow.waits_for)  # the flow may have dealt

    def _send_roster(self) -> None:
        roster, flow = self.roster(), self._flow
        waits = [wait.ends for wait in self._disconnects.waits.values()]
        # Time passing is no news: each guest counts down by itself.
        news = replace(roster, countdown=flow.countdown.ends, clock=flow.turn.ends, waits=waits)
        if news != self._told:
            self._told = news
            self._seating.tell_all(roster)
