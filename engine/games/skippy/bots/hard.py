"""The hard Skippy bot: it plans its whole turn, and weighs where each plan would leave it."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skippy.bots.common import still_to_play
from engine.games.skippy.bots.evaluation import Choice, Evaluator
from engine.games.skippy.bots.last_turn import BEFORE_PARTNER, LAST_TURN
from engine.games.skippy.bots.layout import layout_of
from engine.games.skippy.bots.outlook import outlook_of
from engine.games.skippy.bots.plans import Plan, Sequel
from engine.games.skippy.bots.refined_weights import BIG_TABLE, PAIRS
from engine.games.skippy.bots.weights import CROWD, DUEL
from engine.games.skippy.position import in_pairs, own_side

_DUEL, _CROWD, _BIG_TABLE, _PAIRS = map(Evaluator, (DUEL, CROWD, BIG_TABLE, PAIRS))
_LAST_TURN, _BEFORE_PARTNER = map(Evaluator, (LAST_TURN, BEFORE_PARTNER))

_BIG_TABLE_SEATS = 5

_NEW_HAND = 40
"""Tuning sees few refills and rates them too low. Refined weights need no such help."""


def hard(known: KnownState, legal: Sequence[Move], _chance: Random) -> Move:
    plan = best_plan(known)
    return plan[0].move(known) if plan else legal[0]


def best_plan(known: KnownState) -> Plan:
    """Empty only where a scenario begins a turn with no hand, and so with no way to end it."""
    evaluator, outlook = _evaluator(known), outlook_of(known)
    choices = evaluator.choices(layout_of(known), outlook)
    if not choices:
        return ()
    if outlook.stock == 1 and choices[0].ending.play.from_stock:
        return min((choice.plan for choice in choices), key=len)
    new_hand = _NEW_HAND if evaluator in (_DUEL, _CROWD) else 0

    def rank(choice: Choice) -> tuple[float, int]:
        return choice.worth + new_hand * (choice.ending.sequel is Sequel.REFILL), -len(choice.route)

    return max(choices, key=rank).plan


def _evaluator(known: KnownState) -> Evaluator:
    seats = known.status.seats
    if known.status.finishing:
        return _BEFORE_PARTNER if own_side(known)[-1] in still_to_play(known) else _LAST_TURN
    if in_pairs(known.rules):
        return _PAIRS
    return _DUEL if seats == 2 else _CROWD if seats < _BIG_TABLE_SEATS else _BIG_TABLE
