"""The hard Skyjo bot: it makes the move that leaves it likeliest to win the game."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move
from engine.games.skyjo.bots.last_turn import LastTurn, is_last_turn
from engine.games.skyjo.bots.neural_net import trained
from engine.games.skyjo.bots.opening import in_fresh_columns
from engine.games.skyjo.bots.outlook import Outlook
from engine.games.skyjo.bots.prospects import Prospects
from engine.games.skyjo.cards import DRAW, TAKE, flip, place


def hard(known: KnownState, legal: Sequence[Move], _chance: Random) -> Move:
    if legal[0].verb == "turn_up":
        return in_fresh_columns(known, legal)[0]
    outlook = Outlook(known)
    if outlook.held is not None:
        use = prospects_of(outlook).best_use(outlook.held, drawn=outlook.drawn)
        return (flip if use.flips else place)(use.slot.spot)
    if outlook.discard is None or DRAW not in legal:
        return legal[0]
    if _is_useless(outlook.discard, outlook):
        return DRAW
    prospects = prospects_of(outlook)
    return TAKE if prospects.of_taking(outlook.discard) > prospects.of_drawing() else DRAW


def prospects_of(outlook: Outlook) -> Prospects | LastTurn:
    return LastTurn(outlook) if is_last_turn(outlook) else Prospects(outlook, trained())


def _is_useless(discard: Card, outlook: Outlook) -> bool:
    """A high card that matches nothing needs no weighing, until late in a round."""
    ending = outlook.closer is not None or outlook.face_down[0] <= 1
    matches = any(discard in slot.beside for slot in outlook.slots)
    return discard > outlook.draw_mean and not matches and not ending
