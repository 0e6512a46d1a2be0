"""The medium Skyjo bot: it lowers its expected sum, collects pairs, and closes when ahead."""

from collections.abc import Sequence
from random import Random

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move
from engine.games.skyjo.bots.columns import Column, face_down, pair_in, worth
from engine.games.skyjo.bots.opening import in_fresh_columns
from engine.games.skyjo.bots.outlook import Outlook, Slot
from engine.games.skyjo.cards import DRAW, TAKE, flip, place

_MATCH_A_TURN = 0.11
"""The chance that a turn offers the third card of a pair."""
_SAFE_LEAD = 4
_PATIENT_LAPS = 25
"""After this many laps, the bot stops waiting to close, so that every round ends."""


def medium(known: KnownState, legal: Sequence[Move], chance: Random) -> Move:
    if legal[0].verb == "turn_up":
        return chance.choice(in_fresh_columns(known, legal))
    outlook = Outlook(known)
    if outlook.held is not None:
        return _Costs(outlook).best_use(outlook.held, drawn=outlook.drawn)
    if outlook.discard is None or DRAW not in legal:
        return legal[0]
    return TAKE if _Costs(outlook).prefers(outlook.discard) else DRAW


class _Costs:
    """What this seat can expect of its grid after each move. Lower is better."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._mean = outlook, outlook.face_down_mean
        turns_left = min(outlook.face_down) if outlook.closer is None else 0
        self._no_match = (1 - _MATCH_A_TURN) ** turns_left
        self._overtime = max(0.0, outlook.laps - _PATIENT_LAPS)
        self._pair_values = [self._pair_value(column) for column in outlook.grids[0]]

    def prefers(self, discard: Card) -> bool:
        """Whether taking it beats the average draw."""
        slots, odds = self._outlook.slots, self._outlook.odds
        by_slot = [self._placing(slot, [discard, *odds]) for slot in slots]
        cheapest: list[float] = list(map(min, zip(*by_slot, strict=True)))
        taking, *placing = cheapest
        flips = [self._flipping(slot) for slot in slots if slot.card is None]
        flipping = min(flips, default=max(placing))
        draws = zip(placing, odds.values(), strict=True)
        return taking < sum([min(cost, flipping) * share for cost, share in draws])

    def best_use(self, card: Card, *, drawn: bool) -> Move:
        uses = []
        for slot in self._outlook.slots:
            if drawn and slot.card is None:
                uses.append((self._flipping(slot), flip, slot))
            uses.append((self._placing(slot, [card])[0], place, slot))
        # Rounded, so that the first of equal uses wins.
        _, use, slot = min(uses, key=lambda use: round(use[0], 9))
        return use(slot.spot)

    def _flipping(self, slot: Slot) -> float:
        """The card is worth as much face up as face down, on average."""
        if self._outlook.closes(slot):
            return self._closing(self._outlook.sums[0])
        return sum(self._pair_values) + (self._outlook.face_down[0] - 1) * self._overtime

    def _placing(self, slot: Slot, cards: Sequence[Card]) -> list[float]:
        """A cost for each of these cards. Weighing them together keeps the bot fast."""
        outlook, beside = self._outlook, slot.beside
        pair = pair_in(beside)
        others = sum(beside) + (face_down(beside) - 1) * self._mean
        sums = [0 if card == pair else others + card for card in cards]
        if outlook.closes(slot):
            rest = outlook.sums[0] - worth(outlook.grids[0][slot.column], self._mean)
            return [self._closing(rest + column) for column in sums]
        left = outlook.face_down[0] - (slot.card is None)
        rest = sum(self._pair_values) - self._pair_values[slot.column] + left * self._overtime
        paired, share = pair is not None, self._no_match
        return [
            rest + (column * share if (paired or card in beside) and column > 0 else column)
            for card, column in zip(cards, sums, strict=True)
        ]

    def _closing(self, total: float) -> float:
        risky = total > min(self._outlook.sums[1:]) - _SAFE_LEAD and not self._overtime
        return total + (max(total, 10) if risky else 0)

    def _pair_value(self, column: Column) -> float:
        """A pair may yet take its whole column away."""
        total = worth(column, self._mean)
        return total * self._no_match if total > 0 and pair_in(column) is not None else total
