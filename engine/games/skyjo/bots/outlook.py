"""What a bot reads off the table before it moves."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from engine.cards.picture import Picture
from engine.cards.vocabulary import Card, Seat, Spot
from engine.games.skyjo.bots.columns import GONE, Column, face_down, worth
from engine.games.skyjo.cards import (
    COLUMN_CELLS,
    COLUMNS,
    DECK,
    DISCARD_PILE,
    GRIDS,
    HELD,
    ROWS,
    cards_for,
)
from engine.games.skyjo.position import HOUSE_RULES

DECK_MEAN = sum(DECK) / len(DECK)
_ONE_DECK = Counter(sorted(DECK))
_DEFAULT_RULES = HOUSE_RULES.settle({})


class Slot(NamedTuple):
    """A place for a card in one's own grid."""

    spot: Spot
    column: int
    card: Card | None
    beside: Column
    """The other face-up cards of its column."""


class Outlook:
    """Players are counted in playing order: 0 is the bot, 1 the next, and -1 the one before."""

    def __init__(self, picture: Picture) -> None:
        seats, facts = picture.status.seats, picture.status.facts
        order = [(picture.seat + step) % seats for step in range(seats)]
        rules = _DEFAULT_RULES | picture.rules
        self.doubling = bool(rules["doubling"])
        self.target = rules["target"] if isinstance(rules["target"], int) else None
        self.totals = [facts["totals"][seat] for seat in order]
        self.closer = order.index(facts["closer"][0]) if facts["closer"] else None
        self.laps = facts["turns"][0] / seats

        self.held, self.discard = picture.top(HELD[picture.seat]), picture.top(DISCARD_PILE)
        self.drawn = not facts["taken"]
        self.odds = _odds(picture)
        self.draw_mean = sum(card * share for card, share in self.odds.items())
        undealt = len(cards_for(seats)) - seats * COLUMNS * ROWS
        self.reshuffled = was_reshuffled(undealt, facts["turns"][0], picture.count(DISCARD_PILE))
        # Reshuffled discards are unseen too, but they are high and none of them is in a grid.
        self.face_down_mean = DECK_MEAN if self.reshuffled else self.draw_mean

        self.grids = [_columns(picture, seat) for seat in order]
        self.face_down = [sum(map(face_down, grid)) for grid in self.grids]
        self.sums = [sum([worth(c, self.face_down_mean) for c in grid]) for grid in self.grids]
        self.slots = _slots(picture)

    def closes(self, slot: Slot) -> bool:
        """Whether a move on this slot would close the round."""
        return self.closer is None and self.face_down[0] == (1 if slot.card is None else 0)


def was_reshuffled(undealt: int, turns: int, discards: int) -> bool:
    """A picture keeps no record of it, but most turns add a discard, so too few give it away."""
    return turns >= undealt and discards < turns / 3


def _odds(picture: Picture) -> dict[Card, float]:
    """Of each unseen card. A scenario may show more of a card than the deck holds, or all."""
    decks = len(cards_for(picture.status.seats)) // len(DECK)
    seen = Counter(chain.from_iterable(picture.piles.values()))
    left = {card: copies * decks - seen.get(card, 0) for card, copies in _ONE_DECK.items()}
    unseen = {card: copies for card, copies in left.items() if copies > 0} or _ONE_DECK
    total = sum(unseen.values())
    return {card: copies / total for card, copies in unseen.items()}


def _columns(picture: Picture, seat: Seat) -> list[Column]:
    piles = [picture.piles.get(spot, ()) for spot in GRIDS[seat]]
    lying = ([card for cell in cells for card in piles[cell]] for cells in COLUMN_CELLS)
    return [_face_up(cards) if cards else GONE for cards in lying]


def _slots(picture: Picture) -> list[Slot]:
    """Of equal cards in a column, and of its face-down ones, the first stands for all."""
    slots = []
    for number, cells in enumerate(COLUMN_CELLS):
        spots = [GRIDS[picture.seat][cell] for cell in cells]
        cards = [card for spot in spots for card in picture.piles.get(spot, ())]
        for row, card in enumerate(cards):
            if card not in cards[:row]:
                beside = _face_up(cards[:row] + cards[row + 1 :])
                slots.append(Slot(spots[row], number, card, beside))
    return slots


def _face_up(cards: list[Card | None]) -> Column:
    return tuple(sorted([card for card in cards if card is not None]))
