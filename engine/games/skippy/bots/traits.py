"""What the hard bot notices about the end of a plan. How much each thing counts is in weights.py.

Traits come in aspects, each of which depends on a few facts only, so that its worth can be cached.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from engine.cards.model import Card, Cards
from engine.games.skippy.bots.layout import OWN_PILES, Builds, gap
from engine.games.skippy.bots.outlook import Outlook, Rival
from engine.games.skippy.bots.plans import Ending, Sequel
from engine.games.skippy.bots.supply import Supply, bit, in_hand, supply
from engine.games.skippy.cards import FULL_PILE, REVERSE, WILD, is_action

Traits = Iterator[tuple[str, int, float]]
"""A row of the weights, a place in that row, and how many times it counts."""

Aspect = tuple[Any, ...]
"""A function that gives traits, followed by its arguments."""

_FAR = 5
"""More missing cards than a hand holds are all alike."""

_LONG_RUN = 7

_FADING = (1.0, 0.7, 0.5, 0.35, 0.25, 0.15)
"""How much the order in a discard pile matters, from the top down."""


def aspects(ending: Ending, outlook: Outlook) -> list[Aspect]:
    play, (builds, hand, discards), sequel = ending
    ready, held = supply(hand, discards), in_hand(hand).numbers
    goal = None if play.from_stock else ready.nearest(builds, outlook.goals)
    tops = [pile[-1] for pile in discards if pile]
    repeats = len(hand) + len(tops) - len({*hand, *tops})
    seen: list[Aspect] = [(pile_order, pile) for pile in discards]
    seen += (
        (hand_kept, hand, sequel),
        (_spread, OWN_PILES - discards[:OWN_PILES].count(()), repeats, ready.wilds),
        (_standing, outlook.stock - (goal is None), outlook.shortest),
    )
    if goal is None:
        seen.append((_unknown_goal, ready.reach(builds), ready.numbers.bit_count(), sequel))
    else:
        best, second, *_ = sorted(ready.missing(builds, goal))
        seen += (
            (_prospects, best, second, ready.numbers.bit_count(), sequel),
            (_numbers_below_goal, "ready below stock", ready.numbers, goal),
            (_numbers_below_goal, "held below stock", held, goal),
            (_runs_below_goal, ready, goal),
        )
    if len(outlook.goals) > 1:
        first = outlook.sources.index(play.source) if goal is None else outlook.goals.index(goal)
        other = outlook.goals[1 - first]
        seen.append((_other_goal, min(ready.missing(builds, other)), ready.run_to(other), sequel))
        if goal is None and outlook.sizes[first] < outlook.sizes[1 - first]:
            seen.append((_uneven_stocks,))
    if rival := outlook.behind if ending.builds(REVERSE) else outlook.ahead:
        theirs = rival.supply.nearest(builds, rival.goals)
        seen.append((_threat, builds, rival, theirs, sequel))
        if sequel is Sequel.WAIT:
            seen.append((_race, builds, goal, theirs))
    return seen


def hand_kept(hand: Cards, sequel: Sequel) -> Traits:
    numbers = [card for card in hand if not is_action(card)]
    yield f"{sequel}: numbers in hand", len(numbers), 1
    yield "twins in hand", 0, len(numbers) - len(set(numbers))
    for card in filter(is_action, hand):
        yield f"{sequel}: W N R D in hand", card - WILD, 1


def pile_order(pile: Cards) -> Traits:
    if pile and is_action(pile[-1]):
        yield "W N R D on a discard pile", pile[-1] - WILD, 1
    for (upper, lower), amount in zip(pairwise(reversed(pile)), _FADING, strict=False):
        if is_action(upper) or is_action(lower):
            yield (
                "action card above, below, both",
                is_action(upper) + 2 * is_action(lower) - 1,
                amount,
            )
        else:
            yield "fall between discards", min((lower - upper) % FULL_PILE, 4), amount


def _spread(piles: int, repeats: int, wilds: int) -> Traits:
    yield "wilds ready", min(wilds, _FAR), 1
    yield "discard piles in use", piles, 1
    yield "repeats in hand and on top", 0, repeats


def _numbers_below_goal(row: str, numbers: int, goal: Card) -> Traits:
    """The numbers just below the stock card will be needed whichever pile gets there."""
    for steps in () if is_action(goal) else range(1, FULL_PILE):
        if numbers & bit(goal - steps):
            yield row, steps - 1, 1


def _prospects(best: int, second: int, variety: int, sequel: Sequel) -> Traits:
    """The second best pile counts too, since a rival may build past the best one."""
    yield f"{sequel}: missing on best pile", _graded(best), 1
    yield f"{sequel}: missing on second pile", _graded(second), 1
    yield f"{sequel}: variety", 0, variety / 4


def _unknown_goal(reach: int, variety: int, sequel: Sequel) -> Traits:
    yield f"{sequel}: new stock card, reach, variety", 0, 1
    yield f"{sequel}: new stock card, reach, variety", 1, reach / 4
    yield f"{sequel}: new stock card, reach, variety", 2, variety / 4


def _runs_below_goal(ready: Supply, goal: Card) -> Traits:
    """At a big table the piles will be anywhere by the next turn, and a long run catches most."""
    luckier = Supply(ready.numbers, ready.wilds + 1)
    yield "run below stock", min(ready.run_to(goal), _LONG_RUN), 1
    yield "run below stock, with a card more", min(luckier.run_to(goal), _LONG_RUN + 2), 1


def _other_goal(missing: int, run: int, sequel: Sequel) -> Traits:
    """The second of a pair's stock cards."""
    yield f"{sequel}: missing for the other stock", _graded(missing), 1
    yield "run below the other stock", min(run, _LONG_RUN), 1


def _uneven_stocks() -> Traits:
    """A pair has two cards to aim for only while both of its stocks last."""
    yield "built from the shorter stock", 0, 1


def _threat(builds: Builds, rival: Rival, theirs: Card, sequel: Sequel) -> Traits:
    """How near the next player is to their stock card, with what lies on their discard piles."""
    yield "rival's variety, wilds, hand", 0, rival.supply.numbers.bit_count() / 4
    yield "rival's variety, wilds, hand", 1, min(rival.supply.wilds, _FAR)
    yield "rival's variety, wilds, hand", 2, rival.hand / 2
    missing = rival.supply.missing(builds, theirs)
    best, second, *_ = (min(max(cards, 0), _FAR + 1) for cards in sorted(missing))
    if is_action(theirs):
        yield f"{sequel}: rival has an action card", 0, 1
    else:
        yield f"{sequel}: rival misses on best pile", best, 1
        yield f"{sequel}: rival misses on second pile", second, 1
    risk = 1 / (1 + best)
    for row, amount in ("rival's last cards", 1 / rival.stock), ("rival leads", rival.danger):
        yield f"{sequel}: {row}", 0, amount
        yield f"{sequel}: {row}", 1, amount * risk
    if sequel is Sequel.WAIT:
        nearest = builds[missing.index(min(missing))]
        if nearest.locked and nearest.gap(theirs):
            yield "rival is locked out", 0, risk * (not rival.supply.numbers & bit(nearest.needs))


def _race(builds: Builds, goal: Card | None, theirs: Card) -> Traits:
    """A rival whose stock card comes later must build towards ours, or past it, to get there."""
    if is_action(theirs):
        return
    yield "rival's gap", gap(builds, theirs), 1
    if goal is not None:
        yield "own gap", gap(builds, goal), 1
        lead = gap(builds, theirs) - gap(builds, goal)
        yield "lead in gaps, from -5", min(max(lead, -_FAR), _FAR) + _FAR, 1


def _standing(stock: int, shortest: int) -> Traits:
    """Alike for all plans, but without it tuning would credit a near win to the other traits."""
    yield "last cards: own, the best rival's", 0, 1 / max(stock, 1)
    yield "last cards: own, the best rival's", 1, 1 / shortest


def _graded(missing: int) -> int:
    """0 is a run with a wild to spare, 1 a bare run, 2 a run that lacks one card, and so on."""
    return min(max(missing + 1, 0), _FAR + 1)
