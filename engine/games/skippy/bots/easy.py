"""The easy Skippy bot: it builds whatever fits, and thinks of neither next turn nor next player."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skippy.bots.common import card_of, goals_of, is_dragging_on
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

_MOST_CLEARED = 50
_WASTE_CHANCE = 0.3
"""How often the bot spends an action card for no better reason than having one."""


def easy(known: KnownState, legal: Sequence[Move], chance: Random) -> Move:
    builds = [move for move in legal if move.target in BUILDS]
    stock = [move for move in builds if move.source in STOCKS]
    numbers = [move for move in builds if not is_action(card_of(known, move))]
    bridges = [move for move in builds if _bridges(known, move)]
    if obvious := stock or bridges or numbers:
        return chance.choice(obvious)
    avoid_draws = is_dragging_on(known, _MOST_CLEARED)
    actions = [move for move in builds if not (avoid_draws and card_of(known, move) == DRAW)]
    if actions and (known.status.finishing or chance.random() < _WASTE_CHANCE):
        return chance.choice(actions)
    discards = [move for move in legal if move.target not in BUILDS]
    return max(discards or builds, key=lambda move: (_appeal(known, move), chance.random()))


def _bridges(known: KnownState, move: Move) -> bool:
    """Whether a stock card fits right after this move: a beginner sees no further."""
    assert move.target is not None
    card = card_of(known, move)
    follows = needs(known.piles[move.target]) % FULL_PILE + 1
    goes_on = not is_action(card) or card in (WILD, NO_WILDS)
    return goes_on and follows in goals_of(known, known.seat)


def _appeal(known: KnownState, move: Move) -> tuple[int, bool]:
    """Its highest number goes on an empty pile, or else on any, whatever that buries."""
    assert move.target is not None
    card = card_of(known, move)
    return 0 if is_action(card) else card, not known.count(move.target)
