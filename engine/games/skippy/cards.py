"""Skippy's cards, and the spots where they lie."""

from collections.abc import Sequence

from engine.cards.model import MOST_SEATS, Card, Cards, Spot

FULL_PILE = 12
FULL_HAND = 5

NUMBERS: Cards = tuple(range(1, FULL_PILE + 1))
ACTIONS = WILD, NO_WILDS, REVERSE, DRAW = 13, 14, 15, 16

NAMES = {card: str(card) for card in NUMBERS} | {WILD: "W", NO_WILDS: "N", REVERSE: "R", DRAW: "D"}

DECKS: dict[str, Cards] = {
    "skippy": (NUMBERS * 2 + (WILD, WILD, WILD, NO_WILDS, REVERSE, DRAW)) * 4,
    "classic": NUMBERS * 12 + (WILD,) * 18,
}

DRAW_PILE = Spot("draw")
CLEARED = Spot("cleared")
BUILDS = tuple(Spot("build", None, pile) for pile in range(4))
STOCKS = tuple(Spot("stock", seat) for seat in range(MOST_SEATS))
HANDS = tuple(Spot("hand", seat) for seat in range(MOST_SEATS))
DISCARDS = tuple(
    tuple(Spot("discard", seat, pile) for pile in range(4)) for seat in range(MOST_SEATS)
)


def is_action(card: Card) -> bool:
    return card > FULL_PILE


def needs(build: Sequence[Card | None]) -> int:
    """The number that goes on a build pile next."""
    return len(build) + 1


def takes_wilds(build: Sequence[Card | None]) -> bool:
    return not build or build[-1] != NO_WILDS


def accepted(build: Sequence[Card | None]) -> Cards:
    """The cards that may go on a build pile."""
    return (needs(build), *ACTIONS) if takes_wilds(build) else (needs(build),)


def fits(card: Card, build: Sequence[Card | None]) -> bool:
    return card in accepted(build)
