"""The requests that only the host may make."""

from typing import assert_never

from engine.cards.partners import PAIRED_SEATS
from engine.cards.shuffle import shuffled
from engine.table import messages as m
from engine.table.arrivals import Arrivals
from engine.table.catch_up import CatchUp
from engine.table.choices import Choices
from engine.table.disconnects import DisconnectTimers
from engine.table.effects import GuestId, Refusal
from engine.table.game_flow import GameFlow
from engine.table.pairing import evenly_spaced, paired
from engine.table.seating import Seating


class HostRequests:
    """Each raises Refusal before it changes anything."""

    def __init__(
        self,
        seating: Seating,
        flow: GameFlow,
        choices: Choices,
        arrivals: Arrivals,
        disconnects: DisconnectTimers,
        catch_up: CatchUp,
    ) -> None:
        self._seating = seating
        self._flow = flow
        self._choices = choices
        self._arrivals = arrivals
        self._disconnects = disconnects
        self._catch_up = catch_up

    def answer(self, host: GuestId, request: m.HostRequest) -> None:
        if isinstance(request, m.DuringGame):
            self._during_game(request)
        elif isinstance(request, m.BetweenGames):
            self._between_games(request)
        else:
            self._at_any_time(host, request)

    def _at_any_time(self, host: GuestId, request: m.AtAnyTime) -> None:
        seating, flow = self._seating, self._flow
        match request:
            case m.Remove():
                self._arrivals.remove(host, seating.guest_on(request.stool))
            case m.RemoveWatcher():
                self._arrivals.remove(host, seating.watcher_named(request.name))
            case m.Readmit():
                self._arrivals.readmit(request.name)
            case m.WaitFor():
                self._disconnects.wait_for(seating.guest_on(request.stool), request.seconds)
            case m.SetTimer():
                flow.set_timer(request.seconds)
            case m.SetHints():
                flow.hints = request.hints
                flow.keep_players()
            case m.SetPace():
                flow.pace = request.pace
                flow.keep_players()
            case m.SetLevel():
                self._choices.set_level(seating.guest_on(request.stool), request.level)
            case _:
                assert_never(request)

    def _during_game(self, request: m.DuringGame) -> None:
        flow = self._flow
        if flow.active is None:
            raise Refusal("not_playing")
        match request:
            case m.Pause():
                self._disconnects.stranded = False
                self._catch_up.play_on()
                flow.pause(request.paused)
            case m.Abandon():
                flow.abandon()
            case m.FinishEarly():
                self._warn_of_older_guests(request.anyway)
                flow.finish_early(flow.active)
            case m.GiveSeat():
                self._arrivals.waiting.give_seat(request.name, request.stool)
            case _:
                assert_never(request)

    def _between_games(self, request: m.BetweenGames) -> None:
        flow = self._flow
        if flow.active is not None:
            raise Refusal("playing")
        match request:
            case m.Configure():
                self._arrivals.configure(request)
            case m.AddBot():
                self._choices.add_bot(request.level, request.stool)
            case m.SetMatch():
                self._warn_of_older_guests(request.anyway or request.match is None)
                self._choices.set_match(request.match)
            case m.SetHeadStart():
                self._give_head_start(request)
            case m.Pair():
                player, partner = map(self._player_on, (request.stool, request.partner))
                self._seat_in_pairs(paired(self._pairable(), player, partner))
            case m.DrawPairs():
                players = self._pairable()
                places = shuffled(range(len(players)), flow.new_seed(), "pairs")
                self._seat_in_pairs([players[place] for place in places])
            case _:
                assert_never(request)

    def _give_head_start(self, request: m.SetHeadStart) -> None:
        flow, name = self._flow, self._seating.name_of(self._player_on(request.stool))
        game = flow.games.get(request.game)
        if game is None or game.head_start is None:
            raise Refusal("bad_rules", request.game)
        self._warn_of_older_guests(request.anyway or not request.amount)
        flow.keep_scoreboard(flow.scoreboard.with_head_start(game.name, name, request.amount))

    def _warn_of_older_guests(self, anyway: bool) -> None:
        if not anyway and (names := self._arrivals.uninformed()):
            raise Refusal("guests_uninformed", ", ".join(names))

    def _player_on(self, stool: m.Stool) -> GuestId:
        if (guest := self._seating.guest_on(stool)) is None:
            raise Refusal("stool_vacant")
        return guest

    def _pairable(self) -> list[GuestId]:
        sitters = self._seating.sitters
        if len(sitters) not in PAIRED_SEATS:
            raise Refusal("odd_players", len(sitters))
        return sorted(sitters, key=lambda guest: sitters[guest].stool)

    def _seat_in_pairs(self, order: list[GuestId]) -> None:
        stools = evenly_spaced(len(order), self._seating.sitters[order[0]].stool)
        self._seating.rearrange(dict(zip(order, stools, strict=True)))
        self._flow.countdown.stop()  # everyone gets to see who their partner is
