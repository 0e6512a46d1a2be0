"""A table: it answers each request, and the passing of time, with effects."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.cards.game import Games
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.arrivals import Arrivals
from engine.table.catch_up import CatchUp
from engine.table.chat import Chat
from engine.table.choices import Choices
from engine.table.disconnects import DisconnectTimers
from engine.table.effects import Disconnect, Effect, GuestId, Refusal, Send
from engine.table.features import rules_for
from engine.table.game_flow import GameFlow
from engine.table.host_requests import HostRequests
from engine.table.progress import NO_GAME
from engine.table.records import RecordSender
from engine.table.seating import Seating
from engine.table.setup import Setup


class Table:
    """Each public method that returns effects may also change `deadline`.

    `run` names this opening of the table, among all of any host.
    """

    def __init__(
        self,
        table_id: str,
        setup: Setup,
        games: Games,
        clock: Callable[[], float],
        seeds: Callable[[], int],
        calendar: Callable[[], float],
        epoch: int = 0,
        run: str = "run",
    ) -> None:
        self._id = table_id
        self._setup = setup
        self._unsaved = self._holding = False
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
            epoch,
            run,
        )
        self._chat = Chat(clock)
        self._disconnects = DisconnectTimers(self._seating, clock)
        parts = self._seating, self._flow
        self._catch_up = CatchUp(
            games, *parts, self._effects, clock, self.roster, self._game_replaced
        )
        self._choices = Choices(*parts)
        self._arrivals = Arrivals(
            setup, *parts, self._choices, self._catch_up, self._chat, self._effects, self._announce
        )
        self._host_requests = HostRequests(
            *parts, self._choices, self._arrivals, self._disconnects, self._catch_up
        )
        self._told: object = None

    @property
    def deadline(self) -> float | None:
        """When `tick` is next due."""
        flow = self._flow
        waits = self._catch_up.timer, *self._disconnects.waits.values()
        timers = flow.countdown, flow.interlude, flow.turn, *waits
        return min((timer.ends for timer in timers if timer.ends is not None), default=None)

    @property
    def capacity(self) -> int:
        return self._flow.capacity

    @property
    def epoch(self) -> int:
        return self._flow.epoch

    @property
    def progress(self) -> m.Progress:
        return self._flow.last if self._flow.active is None else self._flow.active.progress

    def sitter(self, guest: GuestId) -> m.Sitter | None:
        return self._sitters.get(guest)

    def roster(self) -> m.Roster:
        flow, setup, host = self._flow, self._setup, self._seating.host
        waits = self._disconnects.waits.items()
        return m.Roster(
            id=self._id,
            title=setup.title,
            game=flow.game.name,
            rules=flow.rules,
            sitters=self._seating.published(older_heirs=not flow.needs_newer_guests),
            host=None if host is None else self._sitters[host].stool,
            playing=flow.active is not None,
            countdown=flow.countdown.left,
            watchers=tuple(self._seating.watchers.values()),
            paused=flow.halted,
            timer=flow.turn_time,
            clock=flow.turn.left,
            waits={self._sitters[g].stool: w.left or 0 for g, w in waits if g in self._sitters},
            stranded=self._disconnects.stranded,
            epoch=flow.epoch,
            desktop=self._seating.desktop,
            code=setup.code,
            level=setup.level,
            pace=flow.pace,
            start_at=setup.start_at,
            hints=flow.hints,
            last=flow.last,
            removed=self._arrivals.removals.removed,
            unsaved=self._unsaved,
            scoreboard=flow.scoreboard,
            waiting=self._arrivals.waiting.names,
            hurrying=flow.hurrying,
        )

    def open(self) -> list[Effect]:
        for _ in range(self._setup.bots):
            self._choices.add_bot(self._setup.level)
        return self._settle()

    def resume(self, active: ActiveGame) -> list[Effect]:
        """Instead of `open`."""
        for player in active.players:
            self._seating.expect(player, self._setup.level)
        self._flow.take_up(active)
        self._disconnects.stranded = True  # until the first guest is back
        self._catch_up.expect_news(resumed=True)
        for guest, sitter in self._sitters.items():
            if not sitter.away:
                self._flow.show_game(guest)
        return self._settle()

    def reopen(self, roster: m.Roster) -> list[Effect]:
        """Instead of `open`, for a table that is taken over between games. People sit down anew."""
        self._flow.follow(roster.last or NO_GAME)
        self._flow.scoreboard = roster.scoreboard or self._flow.scoreboard
        for sitter in roster.sitters:
            if sitter.level is not None and not sitter.stand_in:
                self._seating.expect(sitter, self._setup.level)
        return self._settle()

    def mark_unsaved(self, unsaved: bool) -> list[Effect]:
        self._unsaved = unsaved
        return self._settle()

    def raise_epoch(self, epoch: int) -> list[Effect]:
        self._flow.epoch = epoch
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
        return self._flow.has_seat_for(key)

    def reassign_phone(self, name: str, key: str) -> list[Effect]:
        """Let another key prove this phone's seat, since its own token is lost."""
        for guest, sitter in self._sitters.items():
            if sitter.web and sitter.name == name and not self.has_seat_for(key):
                self._seating.change(guest, key=key)
                if self._flow.active is not None:
                    self._flow.active.change_key(sitter.stool, key)
        return self.save_again()

    def save_again(self) -> list[Effect]:
        """Save the header, after a change to something in it."""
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
            self._effects.append(reports.Away(sitter.name))
            if not sitter.web:
                self._disconnects.suspect_own_network(self.roster(), silent=silent)
        else:
            self._arrivals.let_go(guest)
        effects = self._settle()
        if self._disconnects.stranded:
            self._catch_up.expect_news(resumed=False)
        return effects

    def tick(self) -> list[Effect]:
        if self._disconnects.deserted:
            self._flow.desert()
        for guest in self._disconnects.overdue():
            self._arrivals.let_go(guest)
        self._flow.tick()
        return self._settle()

    # Requests

    def _answer(self, guest: GuestId, request: m.Request) -> None:
        match request:
            case m.Sit():
                self._arrivals.sit(guest, request)
            case m.Leave():
                self._arrivals.let_go(guest)
            case m.Say() if guest in self._seating.everyone:
                self._seating.tell_all(
                    self._chat.remark(guest, self._seating.name_of(guest), request.text)
                )
            case _ if guest not in self._sitters and not self._as_host(guest, request):
                raise Refusal("not_seated")
            case m.SeenPart():
                self._catch_up.receive(guest, request)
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
            case m.Hurry():
                self._flow.hurry(guest)
            case _ if not self._seating.has_hosts_rights(guest):
                raise Refusal("host_only")
            case _ if isinstance(request, m.HostRequest):
                self._host_requests.answer(guest, request)

    def _as_host(self, guest: GuestId, request: m.Request) -> bool:
        for_host = isinstance(request, m.HostRequest | m.Start | m.CancelStart)
        return for_host and self._seating.has_hosts_rights(guest)

    # After every change

    def _settle(self) -> list[Effect]:
        self._arrivals.waiting.settle()
        self._settle_waits()
        self._catch_up.settle(stranded=self._disconnects.stranded, awaited=self._awaits_a_guest())
        if self._catch_up.holding != self._holding:
            self._settle_waits()
        self._send_roster()
        effects = [self._in_known_terms(effect) for effect in self._effects]
        self._effects.clear()
        return effects

    def _settle_waits(self) -> None:
        self._holding = self._catch_up.holding
        self._disconnects.settle(self.roster, self._flow.waits_for)
        self._flow.settle(stranded=self._disconnects.stranded or self._holding)
        self._disconnects.settle(self.roster, self._flow.waits_for)  # the flow may have dealt

    def _awaits_a_guest(self) -> bool:
        return any(sitter.away and not sitter.web for sitter in self._sitters.values())

    def _announce(self) -> None:
        self._told = None
        self._settle_waits()
        self._send_roster()

    def _game_replaced(self) -> None:
        self._arrivals.drop_outdated()
        self._flow.show_game_to_all()

    def _in_known_terms(self, effect: Effect) -> Effect:
        if isinstance(effect, Send) and isinstance(notice := effect.notice, m.Roster | m.Begin):
            features = self._seating.features.get(effect.guest, ())
            rules = rules_for(features, self._flow.games[notice.game], notice.rules)
            if rules is not notice.rules:
                return Send(effect.guest, replace(notice, rules=rules))
        return effect

    def _send_roster(self) -> None:
        roster, flow = self.roster(), self._flow
        waits = [wait.ends for wait in self._disconnects.waits.values()]
        # Time passing is no news: each guest counts down by itself.
        news = replace(roster, countdown=flow.countdown.ends, clock=flow.turn.ends, waits=waits)
        if news != self._told:
            self._told = news
            self._seating.tell_all(roster)
