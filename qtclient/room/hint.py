"""A hint: the strongest bot's move from what this player sees, and why."""

from random import Random

from engine.table.client_state import Guest
from qtclient.look import Look, Step


def hint_for(guest: Guest, look: Look) -> Step:
    """The seed is the one that `tableside scenario --suggest` uses by default."""
    game, picture = look.game, guest.picture
    move = game.strongest(picture, [m for m in guest.legal if not m.is_legend], Random(0))
    reason = game.justify(picture, move)
    return Step(look.whole_move(picture, move, game.strongest), look.justification(reason))
