"""A hint: the strongest bot's move from what this player sees, and why."""

from random import Random

from engine.table.client_state import ClientState
from qtclient.look import GameUi, Step


def hint_for(guest: ClientState, ui: GameUi) -> Step:
    """The seed is the one that `tableside scenario --suggest` uses by default."""
    game, known = ui.game, guest.known
    move = game.strongest(known, [m for m in guest.legal if not m.is_legend], Random(0))
    reason = game.justify(known, move)
    return Step(ui.whole_move(known, move, game.strongest), ui.justification(reason))
