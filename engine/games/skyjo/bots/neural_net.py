"""A network of one hidden layer, which turns the traits of a position into a lead in points.

Each part of a position adds its own signal to the layer. A move changes few parts, so their
signals are kept, and weighing a move takes a single pass.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import add, mul, sub
from typing import TypeAlias

from engine.cards.model import Card
from engine.games.skyjo.bots import traits
from engine.games.skyjo.bots.columns import Column
from engine.games.skyjo.bots.weights import THOUSANDTHS

Signal: TypeAlias = Sequence[float]
"""A number for each unit of the layer."""


class NeuralNet:
    def __init__(self, layers: Mapping[str, Sequence[Signal]]) -> None:
        self._heads = layers["heads"]
        self._by_unit = {part: list(zip(*rows, strict=True)) for part, rows in layers.items()}
        self.silence: Signal = [0.0] * len(self._heads[0])
        self.column = lru_cache(8192)(self._column)
        self.gift = lru_cache(2048)(self._gift)
        self.face_down = lru_cache(512)(self._face_down)

    def signal(self, part: str, amounts: Sequence[float]) -> Signal:
        return [sum(map(mul, amounts, weights)) for weights in self._by_unit[part]]

    def lead(self, head: int, rest: Signal, change: Signal) -> float:
        units = zip(rest, change, self._heads[head], strict=True)
        return 10 * sum([unit * weight for a, b, weight in units if (unit := a + b) > 0.0])

    def _column(self, part: str, column: Column, outs: int, upstream: bool) -> Signal:
        return self.signal(part, traits.column_traits(column, outs, upstream))

    def _gift(self, card: Card, highest: Card, clears: int, pairs: bool) -> Signal:
        return self.signal("gift", traits.gift_traits(card, highest, clears, pairs))

    def _face_down(self, count: int, tenths: int) -> Signal:
        return self.signal("face_down", traits.face_down_traits(count, tenths))


@cache
def trained() -> NeuralNet:
    return NeuralNet({part: _rows(text) for part, text in THOUSANDTHS.items()})


def plus(one: Signal, other: Signal) -> Signal:
    return list(map(add, one, other))


def minus(one: Signal, other: Signal) -> Signal:
    return list(map(sub, one, other))


def _rows(text: str) -> list[Signal]:
    return [[int(word) / 1000 for word in line.split()] for line in text.strip().splitlines()]
