"""One game in progress: its position, its log of moves, and what each seat is told."""

from typing import Any

from engine.cards.game import Game
from engine.cards.options import Rules
from engine.cards.scenario import Scenario
from engine.cards.sight import events_for, view_for
from engine.cards.vocabulary import Event, Move, Reason, Seat
from engine.table.messages import Begin, Sitter, Stool, Update


class Match:
    def __init__(
        self,
        game: Game[Any],
        rules: Rules,
        players: tuple[Sitter, ...],
        seed: int,
        scenario: Scenario | None = None,
    ) -> None:
        self._game = game
        self._rules = rules
        self.players = players
        self.log: list[tuple[Seat | None, Move]] = []
        self._played = [0] * len(players)
        self._shuffled = scenario is None
        if scenario is None:
            self._reach(*game.start(len(players), rules, seed))
        else:
            self._reach(scenario.position, [])

    @property
    def winners(self) -> list[str]:
        return [self.players[seat].name for seat in self._tableau.status.winners]

    def seat_of(self, stool: Stool) -> Seat:
        return [player.stool for player in self.players].index(stool)

    def legend(self) -> Move | None:
        """The legend that the game is waiting for anyone to press."""
        return next((m for m in self._game.legal(self._position, 0) if m.is_legend), None)

    def has_played(self, seat: Seat, number: int) -> bool:
        return number <= self._played[seat]

    def objection(self, seat: Seat, number: int, move: Move) -> Reason | None:
        if number != self._played[seat] + 1:
            return Reason("out_of_step")
        if move not in self._game.legal(self._position, seat):
            return self._game.explain(self._game.picture(self._position, seat), move)
        return None

    def play(self, seat: Seat | None, move: Move) -> None:
        """With no seat, the table itself presses a legend, as any seat might have."""
        self._reach(*self._game.apply(self._position, seat or 0, move))
        if seat is not None:
            self._played[seat] += 1
        self.log.append((seat, move))

    def begin(self, seat: Seat) -> Begin:
        return Begin(self._game.name, self._rules, self.players, seat, self._shuffled)

    def update(self, seat: Seat, *, catching_up: bool = False) -> Update:
        """The latest move as this seat saw it, or a snapshot for a guest who saw no moves."""
        return Update(
            number=len(self.log),
            mover=self.log[-1][0] if self.log and not catching_up else None,
            events=() if catching_up else events_for(seat, self._events),
            view=view_for(seat, self._tableau, snapshot=catching_up or not self.log),
            legal=tuple(self._game.legal(self._position, seat)),
            played=self._played[seat],
        )

    def _reach(self, position: object, events: list[Event]) -> None:
        self._position = position
        self._events = events
        self._tableau = self._game.describe(position)
