"""engine/games/skyjo/bots/prospects.py over again, compiled for self-play.

skyjo_tuning.py checks that the two agree before it writes any weights.
"""

from typing import NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable

from engine.games.skyjo.bots import outlook, prospects, traits
from engine.games.skyjo.bots.traits import MOST_OUTS, NOBODY, TYPICAL_CARD, table_traits
from tests.benchmarks import skyjo_lookups as lookups
from tests.benchmarks.skyjo_lookups import DOWN, LOWEST, NONE

compiled = numba.njit(fastmath=True, error_model="numpy")
for shared in (
    traits.swing,
    traits.gaps_in,
    table_traits,
    outlook.was_reshuffled,
    prospects.head_for,
    prospects.is_idle,
):
    register_jitable(shared)

FLIPS = 12
"""A card has sixteen uses: three slots in each column, and from here on a flip in each."""
BARRED = -1e6


class Net(NamedTuple):
    """The network, with the sum of weights worked out for each row of the lookups."""

    table: np.ndarray
    own: np.ndarray
    flipped: np.ndarray
    following: np.ndarray
    gift: np.ndarray
    face_down: np.ndarray
    heads: np.ndarray


class Table(NamedTuple):
    """What the player in turn sees, with the players counted as in an Outlook."""

    grids: np.ndarray
    totals: np.ndarray
    odds: np.ndarray
    target: int
    doubling: bool
    closer: int
    laps: float
    reshuffled: bool


@compiled
def _row(column, odds, upstream):
    pair = lookups.PAIR[column]
    if pair == NONE:
        return lookups.COLUMN_ROW[column, 0, 0]
    return lookups.COLUMN_ROW[column, min(int(odds[pair] * 60 + 0.49), MOST_OUTS), upstream[pair]]


@compiled
def _shown(grid):
    shown = np.zeros(DOWN, np.int64)
    for column in grid:
        for card in range(DOWN):
            shown[card] |= lookups.SHOWS[column, card]
    return shown


@compiled
def _gifts(table, highest):
    """The row of each discard."""
    clears, pairs, rows = np.zeros((3, DOWN), np.int64)
    for column in table.grids[1]:
        pair = lookups.PAIR[column]
        if pair != NONE:
            worth = lookups.SHOWING[column] + lookups.FACE_DOWN[column] * TYPICAL_CARD
            clears[pair] = max(clears[pair], worth)
        else:
            for card in range(DOWN):
                pairs[card] |= lookups.SHOWS[column, card]
    for card in range(DOWN):
        rows[card] = lookups.GIFT_ROW[card, highest - LOWEST, clears[card], pairs[card]]
    return rows[:0] if table.closer == 1 else rows


@compiled
def survey(table):
    """The traits that all of a turn's moves share."""
    grids, odds, seats = table.grids, table.odds, len(table.grids)
    draw_mean = 0.0
    for card in range(DOWN):
        draw_mean += odds[card] * (card + LOWEST)
    mean = outlook.DECK_MEAN if table.reshuffled else draw_mean
    sums, hidden, highest = np.zeros(seats), np.zeros(seats, np.int64), np.full(seats, LOWEST)
    for seat in range(seats):
        for column in grids[seat]:
            sums[seat] += lookups.SHOWING[column] + lookups.FACE_DOWN[column] * mean
            hidden[seat] += lookups.FACE_DOWN[column]
            highest[seat] = max(highest[seat], lookups.HIGHEST[column])
    rules = table.target, table.doubling, table.closer, table.laps, draw_mean
    around = np.array(table_traits(sums, hidden, highest, table.totals, *rules), np.float32)
    mine, upstream = _shown(grids[0]), _shown(grids[-1])
    own, following = np.empty((2, 4), np.int64)
    for n in range(4):
        own[n], following[n] = _row(grids[0, n], odds, upstream), _row(grids[1, n], odds, mine)
    tenths = max(int(mean * 10 + 0.49), 0)
    return around, own, following, _gifts(table, highest[1]), hidden[0], tenths, upstream


@compiled
def weigh(net, table, surveyed):
    """The lead, in points, after each use of each card."""
    around, own, following, gift_rows, hidden, tenths, upstream = surveyed
    units = net.table.shape[1]
    shared, rest = np.zeros((2, units), np.float32)
    gifts = np.zeros((DOWN + 1, units), np.float32)
    for trait in range(len(around)):
        for u in range(units):
            shared[u] += around[trait] * net.table[trait, u]
    for n in range(4):
        for u in range(units):
            shared[u] += net.own[own[n], u] + net.following[following[n], u]
    for card in range(len(gift_rows)):
        for u in range(units):
            gifts[card, u] = net.gift[gift_rows[card], u]
            gifts[DOWN, u] += np.float32(table.odds[card]) * gifts[card, u]

    leads, zero = np.full((DOWN, FLIPS + 4), BARRED), np.float32(0)
    for use in range(FLIPS):
        n, column = use // 3, table.grids[0, use // 3]
        old = lookups.SLOTS[column, use % 3]
        if old == NONE or (old != DOWN and table.laps >= prospects.PATIENT_LAPS):
            continue
        left, last_lap = hidden - (old == DOWN), table.closer != NOBODY
        head = prospects.head_for(len(table.grids), table.doubling, left, last_lap)
        for u in range(units):
            rest[u] = shared[u] - net.own[own[n], u] + net.face_down[left, tenths, u]
        for card in range(DOWN):
            after = lookups.AFTER_PLACING[column, old, card]
            matches = lookups.GONE[after] or lookups.PAIR[after] == card
            if old == DOWN or not prospects.is_idle(card - old, matches, hidden, last_lap):
                row, gift = _row(after, table.odds, upstream), card if lookups.GONE[after] else old
                lead = zero
                for u in range(units):
                    unit = rest[u] + net.own[row, u] + gifts[gift, u]
                    lead += max(unit, zero) * net.heads[head, u]
                leads[card, use] = lead * 10
            if old == DOWN:
                lead = zero
                for u in range(units):
                    unit = rest[u] + net.own[own[n], u] + net.flipped[own[n], u] + gifts[card, u]
                    lead += max(unit, zero) * net.heads[head, u]
                leads[card, FLIPS + n] = lead * 10
    return leads


@compiled
def describe(table, surveyed, card, use, into):
    """Writes the traits of one move, in the order of `Net`, and returns its head."""
    around, own, following, gift_rows, hidden, tenths, upstream = surveyed
    n = use // 3 if use < FLIPS else use - FLIPS
    old = lookups.SLOTS[table.grids[0, n], use % 3] if use < FLIPS else DOWN
    changed, gift = own[n], card
    if use < FLIPS:
        after = lookups.AFTER_PLACING[table.grids[0, n], old, card]
        changed, gift = _row(after, table.odds, upstream), card if lookups.GONE[after] else old
    into[:] = 0
    at, width = len(around), lookups.COLUMN_TRAITS.shape[1]
    into[:at] = around
    for t in range(width):
        for other in range(4):
            into[at + t] += lookups.COLUMN_TRAITS[changed if other == n else own[other], t]
            into[at + 2 * width + t] += lookups.COLUMN_TRAITS[following[other], t]
        into[at + width + t] = lookups.COLUMN_TRAITS[own[n], t] * (use >= FLIPS)
    at, width = at + 3 * width, lookups.GIFT_TRAITS.shape[1]
    for given in range(len(gift_rows)):
        share = table.odds[given] if gift == DOWN else 1.0 * (given == gift)
        for t in range(width):
            into[at + t] += share * lookups.GIFT_TRAITS[gift_rows[given], t]
    left = hidden - (old == DOWN)
    into[at + width :] = lookups.FACE_DOWN_TRAITS[left, tenths]
    return prospects.head_for(len(table.grids), table.doubling, left, table.closer != NOBODY)
