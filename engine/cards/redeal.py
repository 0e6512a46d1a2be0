"""Dealing the unseen cards afresh: from what a seat knows to a whole position that agrees."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Generic, TypeVar

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Seat, Spot
from engine.cards.shuffle import shuffled

P = TypeVar("P")


@dataclass(frozen=True)
class DeckSpec(Generic[P]):
    """What a game says of its cards, so that they can be accounted for."""

    faces: Collection[Card]
    hand: Callable[[Seat], Spot]
    """Where a seat holds the cards that only it sees."""
    in_play: Callable[[KnownState], Cards]
    """Every card that has been shuffled into the game."""
    lay_out: Callable[[KnownState, Mapping[Spot, Cards], int], P]
    """The position with these piles and the known status, and a seed for later shuffles."""


def accept_hand(deck_spec: DeckSpec[Any], known: KnownState, seat: Seat, hand: Cards) -> bool:
    """Add the hand to `known`, if it has the right size and only cards unaccounted for."""
    spot = deck_spec.hand(seat)
    if known.visible(spot):
        return known.visible(spot) == list(hand)
    if len(hand) != known.count(spot) or Counter(hand) - _unaccounted(deck_spec, known):
        return False
    known.piles[spot] = list(hand)
    return True


def redeal(deck_spec: DeckSpec[P], known: KnownState, seed: int) -> P:
    # A scenario need not hold whole decks, so it may have more places than cards are missing.
    unseen = sorted(_unaccounted(deck_spec, known).elements()) or deck_spec.in_play(known)
    fresh = cycle(shuffled(unseen, seed, "afresh"))
    piles = {
        spot: tuple(next(fresh) if card is None else card for card in pile)
        for spot, pile in sorted(known.piles.items(), key=lambda item: repr(item[0]))
    }
    return deck_spec.lay_out(known, piles, seed)


def _unaccounted(deck_spec: DeckSpec[Any], known: KnownState) -> Counter[Card]:
    seen = Counter(card for spot in known.piles for card in known.visible(spot))
    return Counter(deck_spec.in_play(known)) - seen
