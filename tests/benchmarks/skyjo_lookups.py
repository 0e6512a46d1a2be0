"""Every column and discard by number, with its traits, for the compiled rounds of self-play.

Cards are numbered too, from 0 for the -2, and DOWN stands for a face-down one.
"""

from itertools import combinations_with_replacement, product

import numpy as np

from engine.games.skyjo.bots import columns, traits
from engine.games.skyjo.cards import DECK, ROWS, VALUES

LOWEST, DOWN, NONE = VALUES[0], len(VALUES), -1
CARDS = np.array(DECK) - LOWEST

_COLUMNS = [c for shown in range(ROWS + 1) for c in combinations_with_replacement(VALUES, shown)]
NUMBERS = {column: number for number, column in enumerate(_COLUMNS)}
REMOVED = NUMBERS[columns.GONE]


def _each_column(fact):
    return np.array([fact(column) for column in _COLUMNS])


def _slots(column):
    cards = [] if columns.is_complete(column) else sorted({card - LOWEST for card in column})
    return [*cards, *[DOWN] * (len(column) < ROWS), *[NONE] * ROWS][:ROWS]


def _after_placing(column):
    after = np.zeros((DOWN + 1, DOWN), np.int16)
    for old in set(_slots(column)) - {NONE}:
        beside = list(column)
        if old != DOWN:
            beside.remove(old + LOWEST)
        after[old] = [NUMBERS[columns.with_card(beside, card)] for card in VALUES]
    return after


def _column_traits():
    """Only a column with a pair has more than one row."""
    rows, numbers = {}, np.zeros((len(_COLUMNS), traits.MOST_OUTS + 1, 2), np.int32)
    for number, outs, upstream in np.ndindex(numbers.shape):
        row = tuple(traits.column_traits(_COLUMNS[number], outs, upstream))
        numbers[number, outs, upstream] = rows.setdefault(row, len(rows))
    return np.array(list(rows), np.float32), numbers


GONE = _each_column(columns.is_complete)
SHOWING = _each_column(lambda column: columns.worth(column, 0))
HIGHEST = _each_column(lambda column: traits.highest_in([column]))
PAIR = _each_column(lambda c: NONE if columns.pair_in(c) is None else columns.pair_in(c) - LOWEST)
FACE_DOWN = _each_column(columns.face_down)
SLOTS = _each_column(_slots)
AFTER_PLACING = _each_column(_after_placing)
SHOWS = _each_column(lambda c: [card in c and not columns.is_complete(c) for card in VALUES])

COLUMN_TRAITS, COLUMN_ROW = _column_traits()
_GIFTS = VALUES, VALUES, range(ROWS * VALUES[-1]), (False, True)
GIFT_TRAITS = np.array([traits.gift_traits(*gift) for gift in product(*_GIFTS)], np.float32)
GIFT_ROW = np.arange(len(GIFT_TRAITS)).reshape([len(choices) for choices in _GIFTS])
FACE_DOWN_TRAITS = np.array(
    [[traits.face_down_traits(count, tenths) for tenths in range(121)] for count in range(13)],
    np.float32,
)
