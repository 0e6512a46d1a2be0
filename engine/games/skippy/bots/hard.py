"""The hard Skippy bot: it plans its whole turn, and weighs where each plan would leave it."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import Picture
from engine.cards.model import Move
from engine.games.skippy.bots.evaluation import Choice, Judge
from engine.games.skippy.bots.layout import STOCK, layout_of
from engine.games.skippy.bots.outlook import outlook_of
from engine.games.skippy.bots.plans import Plan, Stage
from engine.games.skippy.bots.weights import CROWD, DUEL

_DUEL, _CROWD = Judge(DUEL), Judge(CROWD)

_NEW_HAND = 40
"""Tuning sees few refills and rates them too low, above all early in a game."""


def hard(picture: Picture, legal: Sequence[Move], _chance: Random) -> Move:
    plan = best_plan(picture)
    return plan[0].move(picture) if plan else legal[0]


def best_plan(picture: Picture) -> Plan:
    """Empty only where a scenario begins a turn with no hand, and so with no way to end it."""
    judge = _DUEL if picture.status.seats == 2 else _CROWD
    outlook = outlook_of(picture)
    choices = judge.choices(layout_of(picture), outlook)
    if not choices:
        return ()
    if outlook.stock == 1 and choices[0].ending.play.source == STOCK:
        return min((choice.plan for choice in choices), key=len)
    return max(choices, key=_rank).plan


def _rank(choice: Choice) -> tuple[float, int]:
    return choice.worth + _NEW_HAND * (choice.ending.stage is Stage.REFILL), -len(choice.route)
