"""The fixed opponents that Skippy's bots are measured against. Never tune or weaken them.

Where a choice is left they take the first, as the legal moves list them: the hand in the order
drawn, then piles by number. They share no code with the bots, so that they stay as they are.
"""

from functools import cache

from engine.cards.tuples import with_item, without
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
    is_action,
    needs,
    takes_wilds,
)
from engine.games.skippy.position import seat_after
from engine.games.skippy.rules import play


def greedy(known, legal, _chance):
    """Builds the stock card, else any number, else any action card, else discards."""
    builds = [move for move in legal if move.target in BUILDS]
    stock = [move for move in builds if move.source == STOCKS[known.seat]]
    numbers = [move for move in builds if _card(known, move) in NUMBERS]
    return (stock or numbers or builds or [_discard(known)])[0]


def planner(known, legal, _chance):
    """Takes the cheapest run to its stock card, else builds what is no gift, else discards."""
    if move := _run_to_stock(known):
        return move
    safe = [move for move in legal if move.target in BUILDS and not _is_gift(known, move)]
    numbers = [move for move in safe if _card(known, move) in NUMBERS]
    draws = [move for move in safe if _card(known, move) == DRAW]
    return (numbers or draws or [_discard(known)])[0]


GREEDY, PLANNER = greedy, planner


def _discard(known):
    """The highest number, on the shortest pile that shows the same, or else the shortest of all."""
    hand, piles = known.visible(HANDS[known.seat]), DISCARDS[known.seat]
    card = max((card for card in hand if card in NUMBERS), default=hand[0])
    alike = [pile for pile in piles if known.top(pile) == card]
    return play(HANDS[known.seat], card, min(alike or piles, key=known.count))


def _run_to_stock(known):
    """The first card of the cheapest run on one pile after which the stock card fits."""
    seat = known.seat
    goal = known.top(STOCKS[seat])

    @cache
    def cheapest(needed, wilds_fit, hand, discards):
        """The cost of the run, and the source and face of its first card. None if there is none."""

        def fits(card):
            return wilds_fit if is_action(card) else card == needed

        if fits(goal):
            return 0, STOCKS[seat], goal
        spare = [
            (spot, pile[-1], hand, with_item(discards, spot.index, pile[:-1]))
            for spot, pile in zip(DISCARDS[seat], discards, strict=True)
            if pile
        ]
        spare += [(HANDS[seat], card, without(hand, card), discards) for card in hand]
        runs = [
            (rest[0] + (10 if is_action(card) else 1), source, card)
            for source, card, *left in spare
            if card not in (REVERSE, DRAW) and fits(card)
            if (rest := cheapest(needed % FULL_PILE + 1, _stays_open(card, needed), *left))
        ]
        return min(runs, key=lambda run: run[0], default=None)

    hand = tuple(known.visible(HANDS[seat]))
    discards = tuple(tuple(known.visible(spot)) for spot in DISCARDS[seat])
    runs = []
    for target in BUILDS:
        pile = known.visible(target)
        if run := cheapest(needs(pile), takes_wilds(pile), hand, discards):
            cost, source, card = run
            runs.append((cost, play(source, card, target)))
    return min(runs, key=lambda run: run[0])[1] if runs else None


def _stays_open(card, needed):
    """An N that completes a pile goes with it."""
    return card != NO_WILDS or needed == FULL_PILE


def _is_gift(known, move):
    """Whether the next player's stock card would then fit after at most two more cards."""
    status = known.status
    theirs = known.top(STOCKS[seat_after(known.seat, status.seats, status.clockwise)])
    return not is_action(theirs) and (theirs - needs(known.visible(move.target)) - 1) % 12 <= 2


def _card(known, move):
    return known.top(move.source) if move.card is None else move.card
