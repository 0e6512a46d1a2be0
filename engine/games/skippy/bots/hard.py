"""The hard Skippy bot: it plans its whole turn, and weighs where each plan would leave it."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Move
from engine.games.skippy.bots.evaluation import Choice, Evaluator
from engine.games.skippy.bots.layout import STOCK, layout_of
from engine.games.skippy.bots.outlook import outlook_of
from engine.games.skippy.bots.plans import Plan, Sequel
from engine.games.skippy.bots.weights import CROWD, DUEL

_DUEL, _CROWD = Evaluator(DUEL), Evaluator(CROWD)

_NEW_HAND = 40
"""Tuning sees few refills and rates them too low, above all early in a game."""


def hard(known: KnownState, legal: Sequence[Move], _chance: Random) -> Move:
    plan = best_plan(known)
    return plan[0].move(known) if plan else legal[0]


def best_plan(known: KnownState) -> Plan:
    """Empty only where a scenario begins a turn with no hand, and so with no way to end it."""
    evaluator = _DUEL if known.status.seats == 2 else _CROWD
    outlook = outlook_of(known)
    choices = evaluator.choices(layout_of(known), outlook)
    if not choices:
        return ()
    if outlook.stock == 1 and choices[0].ending.play.source == STOCK:
        return min((choice.plan for choice in choices), key=len)
    return max(choices, key=_rank).plan


def _rank(choice: Choice) -> tuple[float, int]:
    return choice.worth + _NEW_HAND * (choice.ending.sequel is Sequel.REFILL), -len(choice.route)
