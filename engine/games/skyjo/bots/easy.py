"""The easy Skyjo bot, a beginner: it keeps low cards, and sees a column only when it is offered.

It builds no pairs, counts no cards, minds no rival, and closes the round whatever the score.
"""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move
from engine.games.skyjo.bots.columns import pair_in
from engine.games.skyjo.bots.outlook import Outlook, Slot
from engine.games.skyjo.cards import DRAW, TAKE, flip, place

_LOW = 3
_WORTH_A_SWAP = 3
"""Each swap of a face-up card gains this much, so they run out and every round ends."""


def easy(known: KnownState, legal: Sequence[Move], chance: Random) -> Move:
    if legal[0].verb == "turn_up":
        return chance.choice(legal)
    outlook = Outlook(known)
    if outlook.held is not None:
        return _use(outlook.held, outlook, chance)
    if outlook.discard is None or DRAW not in legal:
        return legal[0]
    return TAKE if outlook.discard <= _LOW or _completing(outlook.discard, outlook) else DRAW


def _use(card: Card, outlook: Outlook, chance: Random) -> Move:
    if slot := _completing(card, outlook):
        return place(slot.spot)
    gains = {slot.spot: slot.card - card for slot in outlook.slots if slot.card is not None}
    face_down = [slot.spot for slot in outlook.slots if slot.card is None]
    if not face_down or max(gains.values(), default=0) >= _WORTH_A_SWAP:
        return place(max(gains, key=lambda spot: gains[spot]))
    spot = chance.choice(face_down)
    return flip(spot) if outlook.drawn and card > _LOW else place(spot)


def _completing(card: Card, outlook: Outlook) -> Slot | None:
    return next((slot for slot in outlook.slots if card > 0 and pair_in(slot.beside) == card), None)
