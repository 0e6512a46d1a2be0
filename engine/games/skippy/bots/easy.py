"""The easy Skippy bot: it builds whatever fits, and thinks of neither next turn nor next player."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import Picture
from engine.cards.model import Move
from engine.games.skippy.bots.common import card_of, drags
from engine.games.skippy.cards import (
    BUILDS,
    DRAW,
    FULL_PILE,
    NO_WILDS,
    STOCKS,
    WILD,
    is_action,
    needs,
)

_PATIENCE = 50
_RASHNESS = 0.3
"""How often it spends an action card for no better reason than having one."""


def easy(picture: Picture, legal: Sequence[Move], chance: Random) -> Move:
    builds = [move for move in legal if move.target in BUILDS]
    stock = [move for move in builds if move.source == STOCKS[picture.seat]]
    numbers = [move for move in builds if not is_action(card_of(picture, move))]
    bridges = [move for move in builds if _bridges(picture, move)]
    if obvious := stock or bridges or numbers:
        return chance.choice(obvious)
    tired = drags(picture, _PATIENCE)
    actions = [move for move in builds if not (tired and card_of(picture, move) == DRAW)]
    if actions and chance.random() < _RASHNESS:
        return chance.choice(actions)
    discards = [move for move in legal if move.target not in BUILDS]
    return max(discards or builds, key=lambda move: (_appeal(picture, move), chance.random()))


def _bridges(picture: Picture, move: Move) -> bool:
    """Whether the stock card fits right after this move: a beginner sees no further."""
    assert move.target is not None
    card = card_of(picture, move)
    follows = needs(picture.piles[move.target]) % FULL_PILE + 1
    goes_on = not is_action(card) or card in (WILD, NO_WILDS)
    return goes_on and picture.top(STOCKS[picture.seat]) == follows


def _appeal(picture: Picture, move: Move) -> tuple[int, bool]:
    """Its highest number goes on an empty pile, or else on any, whatever that buries."""
    assert move.target is not None
    card = card_of(picture, move)
    return 0 if is_action(card) else card, not picture.count(move.target)
