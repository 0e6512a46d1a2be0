"""A contest between bots, and how each of its games is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from time import process_time
from typing import Any

from engine.arena.plugin import load_bot_class
from engine.arena.tally import Tally
from engine.cards.game import Bot, Game
from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.cards.options import Rules
from engine.cards.shuffle import one_of
from engine.cards.visibility import view_for
from engine.errors import BadInput

MOST_MOVES_A_SEAT = 10_000
"""In one round. Bots that get this far are taken to be going round in circles."""


@dataclass(frozen=True)
class Player:
    name: str
    make_bot: Callable[[], Bot]
    """Called for each game, so that no bot recalls a deal that it saw from another seat."""


def player_named(name: str, game: Game[Any]) -> Player:
    """A level of the game, or a user's `module:Class`."""
    if ":" in name:
        return Player(name, load_bot_class(name, game))
    bot = game.bot(name)
    return Player(name, lambda: bot)


@dataclass(frozen=True)
class Contest:
    game: Game[Any]
    rules: Rules
    players: tuple[Player, ...]
    seed: int
    referee: Callable[[Any], Any] = lambda position: position
    """A hook that may change the position after each move."""

    def play(self, number: int, on_call: Callable[[str], None] = lambda _name: None) -> list[Tally]:
        """One game, tallied by player. `on_call` gets the name of each bot before its code runs."""
        game, seats = self.game, len(self.players)
        deal, shift = divmod(number, seats)
        tallies = [Tally(games=1) for _ in self.players]
        seated = []
        for seat in range(seats):
            index = (seat - shift) % seats
            on_call(self.players[index].name)
            chance = Random(f"{self.seed}/{deal}/{seat}")
            seated.append(_SeatedBot(self.players[index], chance, tallies[index]))

        position, _ = game.start(seats, self.rules, one_of(2**63, self.seed, f"deal {deal}"))
        moves = 0
        while not (full_state := game.describe(position)).status.winners:
            seat = next(iter(full_state.status.acting), 0)
            legal = game.legal(position, seat)
            if legal[0].is_legend:
                move, moves = legal[0], 0
            elif (moves := moves + 1) > MOST_MOVES_A_SEAT * seats:
                names = ", ".join(player.name for player in self.players)
                raise BadInput(f"{names} did not finish a round in {moves - 1:,} moves")
            else:
                # As `game.known`, without describing the table a second time.
                known = KnownState(seat, view_for(seat, full_state, snapshot=True), self.rules)
                on_call(seated[seat].name)
                move = seated[seat].choose(known, legal)
            position = self.referee(game.apply(position, seat, move)[0])

        winners = full_state.status.winners
        for seat in winners:  # partners each get their pair's whole share
            partners = game.side_of(seat, seats, self.rules)
            seated[seat].tally.wins = Fraction(len(partners), len(winners))
        return tallies


class _SeatedBot:
    """A player in one seat, for one game."""

    def __init__(self, player: Player, chance: Random, tally: Tally) -> None:
        self.name = player.name
        self.tally = tally
        self._bot = player.make_bot()
        self._chance = chance

    def choose(self, known: KnownState, legal: Sequence[Move]) -> Move:
        began = process_time()
        move = self._bot(known, legal, self._chance)
        self.tally.count_move(process_time() - began)
        if move not in legal:
            raise BadInput(f"{self.name} chose {move}, which is not legal")
        return move
