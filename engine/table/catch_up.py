"""A host that was gone or cut off learns from its returning guests how far the game really went."""

from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.known_state import KnownState
from engine.cards.visibility import View, events_for, view_for
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame, Moment
from engine.table.disconnects import GRACE
from engine.table.effects import Effect, GuestId, Send
from engine.table.game_flow import GameFlow
from engine.table.last_seen import Hand, LastSeen, SeenReceiver, deal_from
from engine.table.progress import age, contains, fork, is_behind
from engine.table.saved import Deal, Seen
from engine.table.seating import Seating
from engine.table.timers import Timer

FOR_STRAGGLERS = 5.0


class CatchUp:
    """Play is held from the first guest's return until all are back, or for a few seconds.

    `replaced` is called when everyone must be shown another game.
    """

    def __init__(
        self,
        games: Games,
        seating: Seating,
        flow: GameFlow,
        effects: list[Effect],
        clock: Callable[[], float],
        roster: Callable[[], m.Roster],
        replaced: Callable[[], None],
    ) -> None:
        self._roster = roster
        self._replaced = replaced
        self.timer = Timer(clock)
        self._games = games
        self._seating = seating
        self._flow = flow
        self._effects = effects
        self._clock = clock
        self._unheard: set[str] = set()
        self._wait_for_all = False
        self._believed_until = inf
        self._ahead: dict[GuestId, m.Progress] = {}
        self._answers: dict[GuestId, SeenReceiver] = {}
        self._cards_seen_by: m.Stool | None = None

    @property
    def holding(self) -> bool:
        return self.timer.running

    def expect_news(self, *, resumed: bool) -> None:
        """Each player is believed once, when they return. Nobody can so rewrite a running game."""
        self._unheard = {sitter.key for sitter in self._seating.sitters.values() if sitter.key}
        self._believed_until = inf
        self._wait_for_all |= resumed

    def play_on(self) -> None:
        self._wait_for_all = False
        if not self._ahead and self._cards_seen_by is None:
            self.timer.stop()

    def welcome(self, guest: GuestId, seen: m.Progress | None) -> None:
        """Show a returning player the game, unless it is older than what they know."""
        sitter, active = self._seating.sitters[guest], self._flow.active
        if active is None:
            return
        if seen is not None and (sitter.key in self._unheard or self.holding):
            if self._is_newer(seen, active, guest):
                self._ahead[guest] = seen
                if not seen.over:
                    self._answers[guest] = SeenReceiver(self._games)
                    self._effects.append(Send(guest, m.Recall(seen.number, whole=True)))
                self.timer.stop()
                self.timer.keep(FOR_STRAGGLERS)
                return
            ours = active.progress
            if seen.redeal == ours.redeal and fork(seen, ours) >= 0 and not contains(ours, seen):
                self._ahead[guest], self._cards_seen_by = ours, sitter.stool
                self.timer.keep(0)
                return
        self._unheard.discard(sitter.key or "")
        self._flow.show_game(guest)

    def receive(self, guest: GuestId, part: m.SeenPart) -> None:
        if guest in self._answers:
            self._answers[guest].hear(part)

    def settle(self, *, stranded: bool, awaited: bool) -> None:
        """After every change. `awaited` says whether any guest is still away."""
        if self._wait_for_all and not stranded:
            self._wait_for_all = False
            self.timer.keep(FOR_STRAGGLERS)
        answered = all(answer.done for answer in self._answers.values())
        if self.holding and (self.timer.due or (answered and not awaited) or not self._flow.active):
            self._conclude()
        if not (stranded or self.holding):
            self._believed_until = min(self._believed_until, self._clock() + GRACE)

    def _is_newer(self, seen: m.Progress, active: ActiveGame, guest: GuestId) -> bool:
        """Once people have played on for a while, a latecomer cannot replace their version."""
        ours, sitters = active.progress, self._seating.sitters
        if age(seen) <= age(ours) or (active.deal.deserted and seen.serial != ours.serial):
            return False
        others = any(other != guest and not sitters[other].away for other in self._seating.people)
        return self._clock() < self._believed_until or is_behind(ours, seen) or not others

    def _conclude(self) -> None:
        ahead, answers, stool = self._ahead, self._answers, self._cards_seen_by
        self._ahead, self._answers, self._cards_seen_by = {}, {}, None
        self.timer.stop()
        sitters, active = self._seating.sitters, self._flow.active
        if active is None:
            return
        returned = [guest for guest in ahead if guest in sitters]
        self._unheard -= {sitters[guest].key for guest in returned if not sitters[guest].away}
        told = {sitters[g].key: a.seen for g, a in answers.items() if a.seen and g in sitters}
        key = max(told, key=lambda key: age(told[key].progress), default=None)
        newest = told[key].progress if told else active.progress
        ended = max((seen for seen in ahead.values() if seen.over), key=age, default=None)
        if ended is not None and age(ended) > age(newest):
            self._flow.end_as_seen(ended)
        elif age(newest) > age(active.progress):
            self._go_on_from(active, key, told)
        elif stool is not None:
            self._deal_afresh(active, stool)
        else:
            for guest in returned:
                self._flow.show_game(guest)

    def _go_on_from(
        self, active: ActiveGame, source: str | None, told: dict[str | None, LastSeen]
    ) -> None:
        seen = told[source]
        shared = fork(active.progress, seen.progress)
        stools = [[player.stool for player in game.players] for game in (active, seen.begin)]
        same_game = shared >= 0 and stools[0] == stools[1] and active.deal.game == seen.begin.game
        players = self._seating.clockwise() if same_game else seen.roster.sitters
        hands = dict(enumerate(self._hands(active))) if same_game else {}
        for seat, player in enumerate(players):
            if player.key in told and told[player.key].begin.game == seen.begin.game:
                hands[seat] = told[player.key].hand(self._games)
        stool = next((player.stool for player in players if player.key == source), 0)
        redeal = m.Redeal(seen.epoch_after(self._flow.epoch), stool, seen.number)
        before = self._history(active, shared) if same_game else ()
        deal = deal_from(self._games, seen, hands, players, redeal, before, self._flow.new_seed())
        deal = replace(deal, deserted=same_game and active.deal.deserted)
        self._replace(deal, reseat=not same_game, keep_old=True)

    def _deal_afresh(self, active: ActiveGame, stool: m.Stool) -> None:
        """This version goes on, but that player has seen cards that it has yet to turn up."""
        begin, snapshot = active.so_far(None)
        seen = LastSeen(self._roster(), begin, active.number, snapshot.view, active.number, ())
        deal = deal_from(
            self._games,
            seen,
            dict(enumerate(self._hands(active))),
            self._seating.clockwise(),
            m.Redeal(self._flow.epoch + 1, stool, active.number),
            self._history(active, active.number),
            self._flow.new_seed(),
        )
        deal = replace(deal, deserted=active.deal.deserted)
        self._replace(deal, reseat=False, keep_old=False)

    def _replace(self, deal: Deal, *, reseat: bool, keep_old: bool) -> None:
        active = ActiveGame(self._games[deal.game], deal)
        self._flow.replace_game(active, reseat=reseat, keep_old=keep_old)
        self._effects.append(reports.CaughtUp(active.number))
        self._replaced()

    def _hands(self, active: ActiveGame) -> list[Hand]:
        spot, seats = self._games[active.deal.game].deck_spec.hand, range(len(active.players))
        known = (KnownState(seat, active.update(seat).view) for seat in seats)
        return [Hand(active.progress, tuple(own.visible(spot(own.seat)))) for own in known]

    def _history(self, active: ActiveGame, number: int) -> tuple[Seen, ...]:
        """Up to that move, as a watcher saw it."""
        game, deal = self._games[active.deal.game], active.deal
        moments: list[Moment] = []
        ActiveGame.replayed(self._games, deal, active.log, moments.append)
        steps = list(deal.inherited.before if deal.inherited else ())
        for moment in moments:
            state = game.describe(moment.position)
            first = moment is moments[0]
            view = view_for(None, state, snapshot=True) if first else View((), state.status)
            steps.append(Seen(moment.number, moment.mover, events_for(None, moment.events), view))
        return tuple(step for step in steps if step.number <= number)
