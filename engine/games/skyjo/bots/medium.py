"""The medium Skyjo bot: it lowers its expected sum, collects pairs, and closes when ahead."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from engine.cards.picture import Picture
from engine.cards.piles import with_item
from engine.cards.vocabulary import Card, Move, Seat
from engine.games.skyjo.cards import (
    COLUMN_CELLS,
    DISCARD_PILE,
    DRAW,
    GRIDS,
    HELD,
    ROWS,
    TAKE,
    cards_for,
    flip,
    place,
)

_Column: TypeAlias = tuple[Card | None, ...]

_MATCH_A_TURN = 0.11
"""The chance that a turn offers the third card of a pair."""
_SAFE_LEAD = 4
_PATIENT_LAPS = 25
"""After this many, it stops waiting for a better moment to close, so every round ends."""


def medium(picture: Picture, legal: Sequence[Move], chance: Random) -> Move:
    if legal[0].verb == "turn_up":
        return chance.choice(_in_fresh_columns(picture, legal))
    outlook = _Outlook(picture)
    held, discard = picture.top(HELD[picture.seat]), picture.top(DISCARD_PILE)
    if held is not None:
        return outlook.best_use(held, drawn=not picture.status.facts["taken"])[1]
    if discard is None or DRAW not in legal:
        return legal[0]
    return TAKE if outlook.best_use(discard, drawn=False)[0] < outlook.after_a_draw() else DRAW


def _in_fresh_columns(picture: Picture, legal: Sequence[Move]) -> list[Move]:
    """Two columns give two chances of a pair."""
    opened = {spot.index // ROWS for spot in GRIDS[picture.seat] if picture.top(spot) is not None}
    return [move for move in legal if move.target and move.target.index // ROWS not in opened]


class _Outlook:
    """What this seat can expect of its grid. Lower is better."""

    def __init__(self, picture: Picture) -> None:
        status = picture.status
        self._seat = picture.seat
        self._odds = _odds(picture)
        self._mean = sum(card * share for card, share in self._odds.items())
        grids = [_columns(picture, seat) for seat in range(status.seats)]
        self._columns = grids.pop(picture.seat)
        self._last_lap = bool(status.facts["closer"])
        self._rivals_best = min(sum(map(self._sum, grid)) for grid in grids)
        turns_left = min(sum(c.count(None) for c in grid) for grid in (*grids, self._columns))
        self._match = 0 if self._last_lap else 1 - (1 - _MATCH_A_TURN) ** turns_left
        self._overtime = max(0.0, status.facts["turns"][0] / status.seats - _PATIENT_LAPS)

    def after_a_draw(self) -> float:
        return sum(self.best_use(card, drawn=True)[0] * odds for card, odds in self._odds.items())

    def best_use(self, card: Card, *, drawn: bool) -> tuple[float, Move]:
        uses = []
        for number, column in enumerate(self._columns):
            for row, old in enumerate(column):
                cell = GRIDS[self._seat][COLUMN_CELLS[number][row]]
                if drawn and old is None:
                    uses.append((self._cost(number, row, self._mean), flip(cell)))
                uses.append((self._cost(number, row, card), place(cell)))
        return min(uses, key=lambda use: use[0])

    def _cost(self, number: int, row: int, card: float) -> float:
        column: tuple[float | None, ...] = self._columns[number]
        after = with_item(self._columns, number, with_item(column, row, card))
        hidden = sum(column.count(None) for column in after)
        if hidden or self._last_lap:
            return sum(map(self._hope, after)) + hidden * self._overtime
        total = sum(map(self._sum, after))
        risky = total > self._rivals_best - _SAFE_LEAD and not self._overtime
        return total + (max(total, 10) if risky else 0)

    def _sum(self, column: tuple[float | None, ...]) -> float:
        if len(set(column)) == 1 and None not in column:
            return 0
        return sum(self._mean if card is None else card for card in column)

    def _hope(self, column: tuple[float | None, ...]) -> float:
        """A pair may yet take its whole column away."""
        known, total = [card for card in column if card is not None], self._sum(column)
        return total * (1 - self._match) if len(set(known)) < len(known) and total > 0 else total


def _columns(picture: Picture, seat: Seat) -> tuple[_Column, ...]:
    """A removed column is empty."""
    spots = ([GRIDS[seat][cell] for cell in column] for column in COLUMN_CELLS)
    return tuple(tuple(picture.top(s) for s in column if picture.count(s)) for column in spots)


def _odds(picture: Picture) -> dict[Card, float]:
    deck = Counter(cards_for(picture.status.seats))
    seen = Counter(card for spot in picture.piles for card in picture.known(spot))
    unseen = deck - seen or deck
    return {card: copies / unseen.total() for card, copies in sorted(unseen.items())}
