"""A table with a fake clock, and guests who only keep what they are sent."""

from itertools import count
from random import Random

from engine.table import messages as m
from engine.table.client_state import ClientState
from engine.table.effects import AddToHistory, Disconnect, Saving, Send, StartBot
from engine.table.features import features_of
from engine.table.reports import Report
from engine.table.setup import Setup
from engine.table.table import Table
from tests.support.games import ALL_GAMES

_DAY = 1_798_000_000
_RUNS = count()


class Seat(ClientState):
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

    def leave(self, *, silent=False):
        self.dismissed = True
        self._evening.carry_out(self._evening.table.leave(self.id, silent=silent))


class Evening:
    def __init__(self, game="skippy", active=None, games=None, known_games=ALL_GAMES, **setup):
        """With an ActiveGame, that game goes on."""
        self.known_games, self.saving = known_games, []
        self.now, self.seats, self.reports, self.records = 0.0, {}, [], []
        game = setup["scenario"].game.name if "scenario" in setup else game
        rules = known_games[game].house_rules.settle(active.deal.rules if active else {})
        setup = Setup("Kitchen", game, rules, games=games, **setup)
        self.table = Table(
            "id",
            setup,
            known_games,
            lambda: self.now,
            count().__next__,
            lambda: _DAY,
            run=f"run{next(_RUNS)}",
        )
        self.carry_out(self.table.resume(active) if active else self.table.open())

    def sit(self, name, *, owner=False, key=None, web=False, address=None, **wishes):
        guest = self.table.admit(owner=owner, key=key, web=web, address=address)
        wishes = {"features": features_of(self.known_games), **wishes}
        seat = self.seats[guest] = Seat(self, guest)
        seat.refusal = seat.ask(m.Sit(name, **wishes))
        return seat

    def wait(self, seconds):
        self.now += seconds
        self.carry_out(self.table.tick())

    def start(self, seat):
        assert seat.ask(m.Start()) is None
        self.wait(3)

    def play_out(self, moves=10**6):
        """Until a legend is due, or for so many moves."""
        for _ in range(moves):
            mover = next((s for s in self.seats.values() if s.in_turn and not s.dismissed), None)
            if mover is None:
                return
            assert mover.ask(mover.play(mover.bot_move(ALL_GAMES, "medium", Random(0)))) is None

    def finish(self):
        """Gives the game's record."""
        known = len(self.records)
        while self.play_out() or len(self.records) == known:
            seat = next(seat for seat in self.seats.values() if seat.legal and not seat.dismissed)
            assert seat.ask(seat.play(seat.legal[0])) is None
            self.wait(3)
        return self.records[-1]

    def carry_out(self, effects):
        for effect in effects:
            match effect:
                case Send(guest) | Disconnect(guest) if guest not in self.seats:
                    pass  # a player of a saved game, who is not back yet
                case Send(guest, notice) if not self.seats[guest].dismissed:
                    self.seats[guest].hear(notice)
                    self.seats[guest].heard.append(notice)
                case Disconnect(guest):
                    self.seats[guest].dismissed = True
                case StartBot(guest):
                    self.seats[guest] = Seat(self, guest)
                case AddToHistory(record):
                    self.records.append(record)
                case Report():
                    self.reports.append(effect)
                case _ if isinstance(effect, Saving):
                    self.saving.append(effect)


def two(game="skippy", **setup):
    evening = Evening(game, **setup)
    return evening, evening.sit("Ada"), evening.sit("Bruno")


def started(game="skippy", *, owner=None, **rules):
    """Ada, Bruno and Chen, whose keys are their names. `owner` sits at the hosting desktop."""
    evening = Evening(game)
    names = "Ada", "Bruno", "Chen"
    seats = [evening.sit(n, key=n.lower(), owner=n == owner, heir=True) for n in names]
    assert seats[0].ask(m.Configure(game, rules)) is None
    evening.start(seats[0])
    return evening, *seats


def names(seat):
    return [sitter.name for sitter in seat.roster.sitters]
