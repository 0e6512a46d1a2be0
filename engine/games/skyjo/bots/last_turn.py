"""The very last turn of a round, which the hard bot can work out rather than estimate."""

from collections import defaultdict
from functools import cache, reduce
from math import exp
from typing import TypeAlias

from engine.cards.model import Card
from engine.games.skyjo.bots import traits
from engine.games.skyjo.bots.columns import Column, face_down, with_card, worth
from engine.games.skyjo.bots.outlook import Outlook
from engine.games.skyjo.bots.prospects import Use

_Odds: TypeAlias = dict[int, float]
"""How likely each sum is."""


def is_last_turn(outlook: Outlook) -> bool:
    """Whether the closer is next, and all that is still open is the bot's own sum."""
    return outlook.closer == 1 and not any(outlook.face_down[1:])


class LastTurn:
    """Rates each move by the standing that it leads to, over all that may lie face down."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._sums = cache(self._sums_of)
        self._standing = cache(self._standing_with)
        self._ending = cache(self._ending_with)
        columns = [self._sums(column) for column in outlook.grids[0]]
        self._rest = [reduce(_added, columns[:n] + columns[n + 1 :]) for n in range(len(columns))]

    def best_use(self, card: Card, *, drawn: bool) -> Use:
        slots = self._outlook.slots
        flips = [slot for slot in slots if drawn and slot.card is None][:1]
        uses = [Use(self._merit(s.column, s.beside), s, flips=True) for s in flips]
        for slot in slots:
            merit = self._merit(slot.column, with_card(slot.beside, card))
            uses.append(Use(merit, slot, flips=False))
        return max(uses, key=lambda use: use.merit)

    def of_taking(self, discard: Card) -> float:
        return self.best_use(discard, drawn=False).merit

    def of_drawing(self) -> float:
        odds = self._outlook.odds.items()
        return sum(self.best_use(card, drawn=True).merit * share for card, share in odds)

    def _merit(self, number: int, column: Column) -> float:
        sums = self._sums(column).items()
        return sum([self._ending(number, points) * share for points, share in sums])

    def _ending_with(self, number: int, points: int) -> float:
        """The standing to expect if this column comes to so many points."""
        rest = self._rest[number].items()
        return sum([self._standing(points + others) * share for others, share in rest])

    def _sums_of(self, column: Column) -> _Odds:
        if not face_down(column):
            return {int(worth(column, 0)): 1.0}
        odds: _Odds = defaultdict(float)
        for card, share in self._outlook.face_down_odds.items():
            for points, chance in self._sums(with_card(column, card)).items():
                odds[points] += share * chance
        return odds

    def _standing_with(self, own: int) -> float:
        """The chance of winning the game once the round is scored, as self-play reckons it."""
        outlook = self._outlook
        closer, *others = outlook.sums[1:]
        if outlook.doubling and closer > 0 and closer >= min([own, *others]):
            closer *= 2
        scores = [own, closer, *others]
        totals = [total + score for total, score in zip(outlook.totals, scores, strict=True)]
        to_target = outlook.to_target(totals, scored=True)
        luck = traits.swing(to_target) if to_target > 0 else traits.FINAL_SWING
        ends = zip(traits.gaps_in(outlook.totals), scores, strict=True)
        share = 1 / sum([exp((own - gap - score) / luck) for gap, score in ends])
        if to_target > 0:
            return share
        won = (totals[0] == min(totals)) / totals.count(min(totals))
        return (1 - traits.PRIDE) * won + traits.PRIDE * share


def _added(one: _Odds, other: _Odds) -> _Odds:
    odds: _Odds = defaultdict(float)
    for points, share in one.items():
        for more, chance in other.items():
            odds[points + more] += share * chance
    return odds
