"""The medium Skippy bot: it heads for its stock card, holds back gifts, and discards tidily."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Move, Spot
from engine.cards.tuples import with_item, without
from engine.games.skippy.bots.common import card_of, goals_of, is_dragging_on, next_player
from engine.games.skippy.cards import (
    BUILDS,
    DISCARDS,
    DRAW,
    FULL_PILE,
    HANDS,
    NO_WILDS,
    NUMBERS,
    REVERSE,
    STOCKS,
    WILD,
    fits,
    is_action,
    needs,
)
from engine.games.skippy.position import own_side
from engine.games.skippy.rules import play

_ACTION_COST = 10
_TOO_CLOSE = 2
"""A pile this few cards short of the next player's stock card is a gift to them."""
_MOST_RUNS = 1000
"""The budget for one build pile. Only heaps of discarded wilds come near it."""
_MOST_CLEARED = 400


class _Spare(NamedTuple):
    """The cards that can be spent on the way to the stock card."""

    hand: Cards
    discards: tuple[Cards, ...]
    spots: tuple[Spot, ...]
    """Where these discard piles lie."""

    def spend(self, seat: int) -> Iterator[tuple[Spot, Card, "_Spare"]]:
        for index, pile in enumerate(self.discards):
            if pile:
                rest = with_item(self.discards, index, pile[:-1])
                yield self.spots[index], pile[-1], _Spare(self.hand, rest, self.spots)
        for card in dict.fromkeys(self.hand):
            yield HANDS[seat], card, _Spare(without(self.hand, card), self.discards, self.spots)


def medium(known: KnownState, legal: Sequence[Move], _chance: Random) -> Move:
    builds = [move for move in legal if move.target in BUILDS]
    discards = [move for move in legal if move.target not in BUILDS]
    return (
        _build_stock(known, builds)
        or _run_to_stock(known)
        or _build_safely(known, builds)
        or min(discards or builds, key=lambda move: _discard_cost(known, move))
    )


def _build_stock(known: KnownState, builds: Sequence[Move]) -> Move | None:
    moves = [move for move in builds if move.source in STOCKS]
    return max(moves, key=lambda move: _gap_after(known, move), default=None)


def _run_to_stock(known: KnownState) -> Move | None:
    """The first card of the cheapest run after which a stock card fits."""
    seat = known.seat
    goals = goals_of(known, seat)
    spots = tuple(spot for owner in own_side(known) for spot in DISCARDS[owner])
    discards = tuple(tuple(known.visible(spot)[-FULL_PILE:]) for spot in spots)
    spare = _Spare(tuple(known.visible(HANDS[seat])), discards, spots)
    runs = [
        (cost, play(source, card, target))
        for target in BUILDS
        for cost, source, card in _runs(seat, goals, tuple(known.visible(target)), spare, {})
    ]
    return min(runs, key=lambda run: run[0])[1] if runs else None


def _runs(
    seat: int, goals: Cards, pile: Cards, spare: _Spare, costs: dict[object, int | None]
) -> Iterator[tuple[int, Spot, Card]]:
    """Each card that begins a run to a goal, with the cost of the cheapest such run."""
    for source, card, rest in spare.spend(seat):
        if card in (REVERSE, DRAW) or not fits(card, pile):
            continue
        after = (*pile, card) if needs(pile) < FULL_PILE else ()
        key = (rest, card == NO_WILDS)
        if key not in costs and len(costs) < _MOST_RUNS:
            onward = (cost for cost, _, _ in _runs(seat, goals, after, rest, costs))
            costs[key] = (
                0 if any(fits(goal, after) for goal in goals) else min(onward, default=None)
            )
        if (cost := costs.get(key)) is not None:
            yield cost + (_ACTION_COST if is_action(card) else 1), source, card


def _build_safely(known: KnownState, builds: Sequence[Move]) -> Move | None:
    """Numbers make room for fresh cards, and a D is worth more than the discard it replaces."""
    for wanted in (NUMBERS, () if is_dragging_on(known, _MOST_CLEARED) else (DRAW,)):
        for move in builds:
            if card_of(known, move) in wanted and _gap_after(known, move) > _TOO_CLOSE:
                return move
    if known.status.finishing:  # no later turn is left to keep a D for
        return next((move for move in builds if card_of(known, move) == DRAW), None)
    return None


def _gap_after(known: KnownState, move: Move) -> int:
    """How many cards the next player would still need on that pile before a stock card."""
    assert move.target is not None
    rival, after = next_player(known), needs(known.piles[move.target]) + 1
    theirs = () if rival is None else goals_of(known, rival)
    gaps = ((goal - after) % FULL_PILE for goal in theirs if not is_action(goal))
    return min(gaps, default=FULL_PILE)


def _discard_cost(known: KnownState, move: Move) -> float:
    """How much a discard is likely to be regretted. Falling runs and pairs unstack best."""
    assert move.target is not None
    card, top = card_of(known, move), known.top(move.target)
    if is_action(card):
        return 60 if card == WILD else 50
    if top is None:
        cover = 3.0
    elif is_action(top):
        cover = 30
    elif card in (top, top - 1):
        cover = top - card
    else:
        cover = 5 + (top - card) / 2 if card < top else 10 + (card - top) / 4
    wait = min((card - needs(known.piles[build])) % FULL_PILE for build in BUILDS)
    twin = known.visible(HANDS[known.seat]).count(card) > 1
    return cover + known.count(move.target) / 10 - wait / 4 - card / 10 - 2 * twin
