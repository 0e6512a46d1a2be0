"""How often a second the rules list a seat's legal moves and apply one of them."""

import time

from tests.support.games import steps


def moves_a_second(game, seats=4):
    """Along games of medium bots, so that the positions are those of real play."""
    played = [s for seed in range(3) for s in steps(game, seats, seed) if s.before is not None]
    played = [(step.before, step.seat, step.move) for step in played]

    def once():
        began = time.process_time()
        for position, seat, move in played:
            game.legal(position, seat)
            game.apply(position, seat, move)
        return time.process_time() - began

    return len(played) / sorted(once() for _ in range(21))[10]
