"""Dealing the unseen cards afresh: from what a seat knows to a whole position that agrees."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Generic, TypeVar

from engine.cards.known_state import Picture
from engine.cards.model import Card, Cards, Seat, Spot
from engine.cards.shuffle import shuffled

P = TypeVar("P")


@dataclass(frozen=True)
class Pack(Generic[P]):
    """What a game says of its cards, so that they can be accounted for."""

    faces: Collection[Card]
    hand: Callable[[Seat], Spot]
    """Where a seat holds the cards that only it sees."""
    in_play: Callable[[Picture], Cards]
    """Every card that has been shuffled into the game."""
    lay_out: Callable[[Picture, Mapping[Spot, Cards], int], P]
    """The position with these piles and the picture's status, and a seed for later shuffles."""


def accept_hand(pack: Pack[Any], picture: Picture, seat: Seat, hand: Cards) -> bool:
    """Put it into the picture, if it has the right size and holds only cards unaccounted for."""
    spot = pack.hand(seat)
    if picture.known(spot):
        return picture.known(spot) == list(hand)
    if len(hand) != picture.count(spot) or Counter(hand) - _unaccounted(pack, picture):
        return False
    picture.piles[spot] = list(hand)
    return True


def deal_afresh(pack: Pack[P], picture: Picture, seed: int) -> P:
    # A scenario need not hold whole decks, so it may have more places than cards are missing.
    unseen = sorted(_unaccounted(pack, picture).elements()) or pack.in_play(picture)
    fresh = cycle(shuffled(unseen, seed, "afresh"))
    piles = {
        spot: tuple(next(fresh) if card is None else card for card in pile)
        for spot, pile in sorted(picture.piles.items(), key=lambda item: repr(item[0]))
    }
    return pack.lay_out(picture, piles, seed)


def _unaccounted(pack: Pack[Any], picture: Picture) -> Counter[Card]:
    seen = Counter(card for spot in picture.piles for card in picture.known(spot))
    return Counter(pack.in_play(picture)) - seen
