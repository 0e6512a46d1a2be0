"""A table with a fake clock, and guests who only keep what they are sent."""

from itertools import count
from random import Random

from engine.table import messages as m
from engine.table.effects import Dismiss, Report, Send, Summon
from engine.table.guest import Guest
from engine.table.setup import Setup
from engine.table.table import Table
from tests.support.games import ALL_GAMES


class Seat(Guest):
    def __init__(self, evening, guest_id):
        super().__init__()
        self.id, self._evening = guest_id, evening
        self.heard, self.dismissed = [], False

    def ask(self, request):
        """The key of the refusal, if there is one."""
        before = len(self.heard)
        self._evening.carry_out(self._evening.table.receive(self.id, request))
        refusals = (n for n in self.heard[before:] if isinstance(n, m.Refused | m.Farewell))
        return next((refusal.reason.key for refusal in refusals), None)

    def leave(self):
        self.dismissed = True
        self._evening.carry_out(self._evening.table.leave(self.id))


class Evening:
    def __init__(self, game="skippy", **setup):
        self.now, self.seats, self.reports = 0.0, {}, []
        game = setup["scenario"].game.name if "scenario" in setup else game
        rules = ALL_GAMES[game].house_rules.settle({})
        setup = Setup("Kitchen", game, rules, **setup)
        self.table = Table("id", setup, ALL_GAMES, lambda: self.now, count().__next__)
        self.carry_out(self.table.open())

    def sit(self, name, *, owner=False, key=None, **wishes):
        guest = self.table.admit(owner=owner, key=key)
        seat = self.seats[guest] = Seat(self, guest)
        seat.refusal = seat.ask(m.Sit(name, **wishes))
        return seat

    def wait(self, seconds):
        self.now += seconds
        self.carry_out(self.table.tick())

    def start(self, seat):
        assert seat.ask(m.Start()) is None
        self.wait(3)

    def play_out(self):
        while movers := [
            seat for seat in self.seats.values() if seat.in_turn and not seat.dismissed
        ]:
            assert (
                movers[0].ask(movers[0].play(movers[0].bot_move(ALL_GAMES, "medium", Random(0))))
                is None
            )

    def carry_out(self, effects):
        for effect in effects:
            match effect:
                case Send(guest, notice) if not self.seats[guest].dismissed:
                    self.seats[guest].hear(notice)
                    self.seats[guest].heard.append(notice)
                case Dismiss(guest):
                    self.seats[guest].dismissed = True
                case Summon(guest):
                    self.seats[guest] = Seat(self, guest)
                case Report():
                    self.reports.append(effect)


def two(game="skippy", **setup):
    evening = Evening(game, **setup)
    return evening, evening.sit("Ada"), evening.sit("Bruno")


def names(seat):
    return [sitter.name for sitter in seat.roster.sitters]
