"""What the host chooses to play: the game, its house rules, a match, and the bots."""

from typing import Any

from engine.cards.game import Game, game_named
from engine.cards.options import Rules
from engine.errors import BadInput
from engine.table import messages as m
from engine.table.effects import GuestId, Refusal
from engine.table.game_flow import GameFlow
from engine.table.scoreboard import Match
from engine.table.seating import Seating


class Choices:
    """A choice that does not suit the table raises Refusal."""

    def __init__(self, seating: Seating, flow: GameFlow) -> None:
        self._seating = seating
        self._flow = flow

    def check_game(self, request: m.Configure) -> tuple[Game[Any], Rules]:
        try:
            game = game_named(request.game, self._flow.games)
            rules = game.house_rules.settle(request.rules)
        except BadInput as error:
            raise Refusal("bad_rules", str(error)) from error
        if len(self._seating.sitters) > game.seats[-1]:
            raise Refusal("too_many", game.seats[-1])
        if self._flow.scoreboard.match_goes_on and not self._match_suits(game):
            raise Refusal("no_points")
        return game, rules

    def set_game(self, game: Game[Any], rules: Rules) -> None:
        flow = self._flow
        if (game, rules) != (flow.game, flow.rules):
            flow.game, flow.rules, flow.scenario = game, rules, None
            flow.countdown.stop()  # nobody is dealt into a game that they had no time to see
        if not self._match_suits(game):
            self.set_match(None)

    def set_match(self, match: Match | None) -> None:
        if match is not None and not match.suits(self._flow.game):
            raise Refusal("no_points")
        self._flow.keep_scoreboard(self._flow.scoreboard.with_match(match))

    def add_bot(self, level: str, wish: m.Stool | None = None) -> None:
        self._check_level(level)
        self._flow.seat_bot(level, wish)

    def set_level(self, guest: GuestId | None, level: str) -> None:
        self._check_level(level)
        if guest is None or self._seating.sitters[guest].level is None:
            raise Refusal("not_a_bot")
        self._seating.change(guest, level=level)
        self._flow.keep_players()

    def _match_suits(self, game: Game[Any]) -> bool:
        match = self._flow.scoreboard.match
        return match is None or match.suits(game)

    def _check_level(self, level: str) -> None:
        if level not in self._flow.game.bots:
            raise Refusal("no_such_level", level)
