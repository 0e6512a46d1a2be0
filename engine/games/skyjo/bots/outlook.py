"""What a bot reads off the table before it moves."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Seat, Spot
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
from engine.games.skyjo.position import HOUSE_RULES, fixed_rounds

DECK_MEAN = sum(DECK) / len(DECK)
_ONE_DECK = Counter(sorted(DECK))
_DECK_ODDS = {card: copies / len(DECK) for card, copies in _ONE_DECK.items()}
_POINTS_A_ROUND = 25
"""About how much the highest total grows in a round."""
_DEFAULT_RULES = HOUSE_RULES.settle({})
_SPOTS = [[[grid[cell] for cell in cells] for cells in COLUMN_CELLS] for grid in GRIDS]

_Cells: TypeAlias = tuple[Card | None, ...]
"""A column from the top down, with None for a face-down card. A removed one is empty.
There are only 4,097 of them, so what is worked out from one can be kept."""


class Slot(NamedTuple):
    """A place for a card in one's own grid."""

    spot: Spot
    column: int
    card: Card | None
    beside: Column
    """The other face-up cards of its column."""


class Outlook:
    """Players are counted in playing order: 0 is the bot, 1 the next, and -1 the one before."""

    def __init__(self, known: KnownState) -> None:
        seats, facts = known.status.seats, known.status.facts
        order = [(known.seat + step) % seats for step in range(seats)]
        rules = _DEFAULT_RULES | known.rules
        self.doubling = bool(rules["doubling"])
        self._target = rules["target"]
        rounds = facts["round"][0] if known.status.finishing else fixed_rounds(rules)
        self._later_rounds = None if rounds is None else max(rounds - facts["round"][0], 0)
        self.is_last_round = self._later_rounds == 0
        self.totals = [facts["totals"][seat] for seat in order]
        self.closer = order.index(facts["closer"][0]) if facts["closer"] else None
        self.laps = facts["turns"][0] / seats

        self.held, self.discard = known.top(HELD[known.seat]), known.top(DISCARD_PILE)
        self.drawn = not facts["taken"]
        self.odds = _odds(known)
        self.draw_mean = sum(card * share for card, share in self.odds.items())
        undealt = len(cards_for(seats)) - seats * COLUMNS * ROWS
        self.reshuffled = was_reshuffled(undealt, facts["turns"][0], known.count(DISCARD_PILE))
        # Reshuffled discards are unseen too, but they are high and none of them is in a grid.
        self.face_down_odds = _DECK_ODDS if self.reshuffled else self.odds
        self.face_down_mean = DECK_MEAN if self.reshuffled else self.draw_mean

        lying = [_cells(known, seat) for seat in order]
        self.grids = [list(map(_column, grid)) for grid in lying]
        self.face_down = [sum(map(face_down, grid)) for grid in self.grids]
        self.sums = [sum([worth(c, self.face_down_mean) for c in grid]) for grid in self.grids]
        self.slots = [
            Slot(_SPOTS[known.seat][number][row], number, card, beside)
            for number, cells in enumerate(lying[0])
            for row, card, beside in _choices(cells)
        ]

    def to_target(self, totals: Sequence[float], *, scored: bool) -> int:
        """How far off the end is, in points. Rounds that are fixed count as their usual points."""
        if self._later_rounds is None:
            assert isinstance(self._target, int)
            return self._target - int(max(totals))
        return _POINTS_A_ROUND * (self._later_rounds + (not scored))

    def closes(self, slot: Slot) -> bool:
        """Whether a move on this slot would close the round."""
        return self.closer is None and self.face_down[0] == (1 if slot.card is None else 0)


def was_reshuffled(undealt: int, turns: int, discards: int) -> bool:
    """No view records a reshuffle, but most turns add a discard, so a short pile shows one."""
    return turns >= undealt and discards < turns / 3


def _odds(known: KnownState) -> dict[Card, float]:
    """Of each unseen card. A scenario may show more of a card than the deck holds, or all."""
    decks = len(cards_for(known.status.seats)) // len(DECK)
    seen = Counter(chain.from_iterable(known.piles.values()))
    left = {card: copies * decks - seen.get(card, 0) for card, copies in _ONE_DECK.items()}
    unseen = {card: copies for card, copies in left.items() if copies > 0} or _ONE_DECK
    total = sum(unseen.values())
    return {card: copies / total for card, copies in unseen.items()}


def _cells(known: KnownState, seat: Seat) -> list[_Cells]:
    """Column by column."""
    pile = known.piles.get
    return [(*pile(a, ()), *pile(b, ()), *pile(c, ())) for a, b, c in _SPOTS[seat]]


@cache
def _column(cells: _Cells) -> Column:
    return _face_up(cells) if cells else GONE


@cache
def _choices(cells: _Cells) -> list[tuple[int, Card | None, Column]]:
    """Of equal cards in a column, and of its face-down ones, the first row stands for all."""
    return [
        (row, card, _face_up(cells[:row] + cells[row + 1 :]))
        for row, card in enumerate(cells)
        if card not in cells[:row]
    ]


def _face_up(cells: _Cells) -> Column:
    return tuple(sorted([card for card in cells if card is not None]))
