"""How the hard bot rates each move: by its chance of winning the game afterwards."""

from collections.abc import Iterator
from functools import reduce
from math import tanh
from operator import mul
from typing import NamedTuple

from engine.cards.model import Card
from engine.games.skyjo.bots import traits
from engine.games.skyjo.bots.columns import Column, is_complete, pair_in, with_card, worth
from engine.games.skyjo.bots.neural_net import NeuralNet, Signal, minus, plus
from engine.games.skyjo.bots.outlook import Outlook, Slot
from engine.games.skyjo.cards import VALUES

PATIENT_LAPS = 40
"""After this many laps, every move uncovers a card, so every round ends."""
HEADS = 18


class Use(NamedTuple):
    """One thing to do with a card: place it on this slot, or discard it and flip the slot."""

    merit: float
    slot: Slot
    flips: bool


class _Setting(NamedTuple):
    """The signal of all that placing a card on this slot leaves, whichever card it is."""

    slot: Slot
    head: int
    emptied: Signal
    """Without the slot's column."""
    replaced: Signal
    """The same, with the slot's card on the discard pile."""


class _Flip(NamedTuple):
    slot: Slot
    head: int
    whole: Signal
    """The signal of everything but the discard."""


def head_for(seats: int, doubling: bool, face_down: int, last_lap: bool) -> int:
    """The layer is read with other weights for each size of table, rule and stage of a round."""
    size = 0 if seats == 2 else 1 if seats <= 4 else 2
    stage = 2 if last_lap else 0 if face_down else 1
    return (size * 2 + doubling) * 3 + stage


def is_idle(rise: int, matches: bool, face_down: int, last_lap: bool) -> bool:
    """Raising a face-up card is worth weighing only to pair it, or to put off closing."""
    return rise > 0 and not matches and face_down > (0 if last_lap else 2)


class Prospects:
    def __init__(self, outlook: Outlook, network: NeuralNet) -> None:
        self._outlook, self._network = outlook, network
        self._last_lap = outlook.closer is not None
        self._upstream = _shown(outlook.grids[-1])
        self._gifts = self._gift_signals()
        target = max(outlook.totals) + outlook.to_target(outlook.totals, scored=False)
        target = traits.SINGLE_ROUND if outlook.is_last_round else target
        self._swing = traits.swing(target - max(outlook.totals))

        own = [self._column("own", column, self._upstream) for column in outlook.grids[0]]
        mine = _shown(outlook.grids[0])
        following = [self._column("following", column, mine) for column in outlook.grids[1]]
        shared = reduce(plus, following + own, self._table_signal(target))
        face_down = outlook.face_down[0]
        swapping, uncovering = (
            self._head_and_signal(shared, n) for n in (face_down, max(face_down - 1, 0))
        )
        self._flip = self._best_flip(*uncovering)
        self._settings: list[_Setting] = []
        for slot in outlook.slots:
            if slot.card is None or outlook.laps < PATIENT_LAPS or not face_down:
                head, whole = uncovering if slot.card is None else swapping
                emptied = minus(whole, own[slot.column])
                replaced = plus(emptied, self._gifts[slot.card])
                self._settings.append(_Setting(slot, head, emptied, replaced))

    def best_use(self, card: Card, *, drawn: bool) -> Use:
        return max(self._uses(card, drawn), key=lambda use: use.merit)

    def of_taking(self, discard: Card) -> float:
        return self._chance(self.best_use(discard, drawn=False))

    def of_drawing(self) -> float:
        odds = self._outlook.odds.items()
        return sum(self._chance(self.best_use(card, drawn=True)) * share for card, share in odds)

    def _chance(self, use: Use) -> float:
        return 0.5 + 0.5 * tanh(use.merit / self._swing / 2)

    def _uses(self, card: Card, drawn: bool) -> Iterator[Use]:
        lead, face_down = self._network.lead, self._outlook.face_down[0]
        if drawn and (flip := self._flip):
            yield Use(lead(flip.head, flip.whole, self._gifts[card]), flip.slot, flips=True)
        for slot, head, emptied, replaced in self._settings:
            rise = 0 if slot.card is None else card - slot.card
            if not is_idle(rise, card in slot.beside, face_down, self._last_lap):
                column = with_card(slot.beside, card)
                # A completed column lands on top of the card that was replaced.
                rest = plus(emptied, self._gifts[card]) if is_complete(column) else replaced
                change = self._column("own", column, self._upstream)
                yield Use(lead(head, rest, change), slot, flips=False)

    def _head_and_signal(self, shared: Signal, face_down: int) -> tuple[int, Signal]:
        """The head, and the signal of the whole table, with so many own cards left face down."""
        outlook = self._outlook
        tenths = max(int(outlook.face_down_mean * 10 + 0.49), 0)
        head = head_for(len(outlook.grids), outlook.doubling, face_down, self._last_lap)
        return head, plus(shared, self._network.face_down(face_down, tenths))

    def _best_flip(self, head: int, whole: Signal) -> _Flip | None:
        """Which card to turn up hardly depends on the card thrown back, so it is chosen once."""
        flips = [
            _Flip(slot, head, plus(whole, self._column("flipped", slot.beside, self._upstream)))
            for slot in self._outlook.slots
            if slot.card is None
        ]
        lead, any_card = self._network.lead, self._gifts[None]
        return max(flips, key=lambda flip: lead(head, flip.whole, any_card), default=None)

    def _column(self, part: str, column: Column, upstream: set[Card]) -> Signal:
        pair = pair_in(column)
        if pair is None:
            return self._network.column(part, column, 0, False)
        outs = min(int(self._outlook.odds.get(pair, 0) * 60 + 0.49), traits.MOST_OUTS)
        return self._network.column(part, column, outs, pair in upstream)

    def _gift_signals(self) -> dict[Card | None, Signal]:
        """What each discard offers the next player. None is a card that is still face down."""
        if self._outlook.closer == 1:  # who has no turn left
            return dict.fromkeys([*VALUES, None], self._network.silence)
        grid, odds = self._outlook.grids[1], self._outlook.odds
        highest = traits.highest_in(grid)
        singles = _shown([column for column in grid if pair_in(column) is None])
        clears = dict.fromkeys(VALUES, 0)
        for column in grid:
            if (pair := pair_in(column)) is not None:
                clears[pair] = max(clears[pair], int(worth(column, traits.TYPICAL_CARD)))
        gifts: dict[Card | None, Signal] = {
            card: self._network.gift(card, highest, clears[card], card in singles)
            for card in VALUES
        }
        shares, units = list(odds.values()), zip(*(gifts[card] for card in odds), strict=True)
        return gifts | {None: [sum(map(mul, shares, unit)) for unit in units]}

    def _table_signal(self, target: int) -> Signal:
        outlook = self._outlook
        table = traits.table_traits(
            outlook.sums,
            outlook.face_down,
            [traits.highest_in(grid) for grid in outlook.grids],
            outlook.totals,
            target,
            outlook.doubling,
            traits.NOBODY if outlook.closer is None else outlook.closer,
            outlook.laps,
            outlook.draw_mean,
        )
        return self._network.signal("table", table)


def _shown(grid: list[Column]) -> set[Card]:
    return {card for column in grid if not is_complete(column) for card in column}
