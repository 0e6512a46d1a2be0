"""Rounds of Skyjo between copies of the hard bot, compiled, as training samples."""

from typing import NamedTuple

import numpy as np

from engine.games.skyjo.bots.outlook import was_reshuffled
from engine.games.skyjo.bots.traits import FINAL_SWING, NOBODY, PRIDE, swing
from tests.benchmarks import skyjo_lookups as lookups
from tests.benchmarks.skyjo_lookups import DOWN
from tests.benchmarks.skyjo_weighing import BARRED, FLIPS, Table, compiled, describe, survey, weigh

EXPLORATION = 0.03
"""This share of choices is random, so that bad moves get known too."""
LAMBDA = 0.7
"""The lambda of TD(lambda): how far a move is judged by later turns rather than the next."""
ODD_STARTS = 0.1
"""This share of rounds starts from grids that no good player has, as a scenario may."""
LONGEST_ROUND = 700


class Samples(NamedTuple):
    """A row for each move: what the network saw, and the chance of winning that it should say."""

    traits: np.ndarray
    head: np.ndarray
    swing: np.ndarray
    chance: np.ndarray


@compiled
def seed_rounds(seed):
    np.random.seed(seed)


@compiled
def _chance(lead, luck):
    return 1 / (1 + np.exp(-max(lead / luck, -30)))


@compiled
def _standing(totals, target):
    """Each player's chance of winning the game, between rounds."""
    points_left = target - totals.max()
    shares = np.exp(
        (totals.min() - totals) / (swing(points_left) if points_left > 0 else FINAL_SWING)
    )
    if points_left > 0:
        return shares / shares.sum()
    won = totals == totals.min()
    return (1 - PRIDE) * won / won.sum() + PRIDE * shares / shares.sum()


@compiled
def _best(leads, card, uses, grid, haste):
    """A hasty player adds so many points to any move that uncovers a card."""
    best, most = 0, BARRED
    for use in range(uses):
        uncovers = use >= FLIPS or lookups.SLOTS[grid[use // 3], use % 3] == DOWN
        if leads[card, use] > BARRED and leads[card, use] + haste * uncovers > most:
            best, most = use, leads[card, use] + haste * uncovers
    return best, most


@compiled
def _taking_and_drawing(leads, table, discard, haste, luck):
    grid, drawing = table.grids[0], 0.0
    for card in range(DOWN):
        drawing += table.odds[card] * _chance(_best(leads, card, FLIPS + 4, grid, haste)[1], luck)
    return _chance(_best(leads, discard, FLIPS, grid, haste)[1], luck), drawing


@compiled
def _uncover(grid, n, card, discards):
    grid[n] = lookups.AFTER_PLACING[grid[n], DOWN, card]
    if lookups.GONE[grid[n]]:
        discards.extend([card] * 3)


@compiled
def _open(grids, face_down, discards):
    odd = np.random.random() < ODD_STARTS
    for grid in grids:
        _uncover(grid, 0, face_down.pop(), discards)
        _uncover(grid, int(np.random.random() < 0.7), face_down.pop(), discards)
        for n in range(1, 4 * odd):
            for _ in range(np.random.randint(lookups.FACE_DOWN[grid[n]] + 1)):
                _uncover(grid, n, face_down.pop(), discards)
            if np.random.random() < 0.2:
                grid[n] = lookups.REMOVED


@compiled
def play_round(net, totals, target, doubling, haste, samples, first):
    """Adds its scores to the totals and its moves to the samples, and returns the next free row."""
    seats, luck = len(totals), swing(target - totals.max())
    deck = np.concatenate((lookups.CARDS, lookups.CARDS[: len(lookups.CARDS) * (seats > 8)]))
    np.random.shuffle(deck)
    # Face-down cards are all alike, so each is dealt only when it is turned up.
    face_down, draws = list(deck[: 12 * seats]), list(deck[12 * seats :])
    grids, discards = np.zeros((seats, 4), np.int64), [draws.pop()]
    _open(grids, face_down, discards)
    unseen = np.bincount(np.array(face_down + draws), minlength=DOWN)

    foreseen, chosen = np.empty((2, LONGEST_ROUND))
    starter, closer, turn = np.random.randint(seats), NOBODY, 0
    while (starter + turn) % seats != closer:
        seat = (starter + turn) % seats
        order = (seat + np.arange(seats)) % seats
        closing = NOBODY if closer == NOBODY else (closer - seat) % seats
        moment = closing, turn / seats, was_reshuffled(len(deck) - 12 * seats, turn, len(discards))
        table = Table(grids[order], totals[order], unseen / unseen.sum(), target, doubling, *moment)
        surveyed = survey(table)
        leads = weigh(net, table, surveyed)
        taking, drawing = _taking_and_drawing(leads, table, discards[-1], 0.0, luck)
        foreseen[turn] = max(taking, drawing)
        if haste[seat]:
            taking, drawing = _taking_and_drawing(leads, table, discards[-1], haste[seat], luck)
        if (taking > drawing) != (np.random.random() < EXPLORATION / 2):
            card, uses = discards.pop(), FLIPS
        else:
            if not draws:
                draws = list(np.random.permutation(np.array(discards[:-1])))
                unseen += np.bincount(np.array(draws), minlength=DOWN)
                del discards[:-1]
            card, uses = draws.pop(), FLIPS + 4
            unseen[card] -= 1
        use = _best(leads, card, uses, grids[seat], haste[seat])[0]
        if np.random.random() < EXPLORATION:
            use = np.random.choice(np.flatnonzero(leads[card, :uses] > BARRED))
        chosen[turn] = _chance(leads[card, use], luck)
        row = first + turn
        samples.head[row] = describe(table, surveyed, card, use, samples.traits[row])

        n = use // 3 if use < FLIPS else use - FLIPS
        old = lookups.SLOTS[grids[seat, n], use % 3] if use < FLIPS else DOWN
        uncovered = face_down.pop() if old == DOWN else old
        unseen[uncovered] -= old == DOWN
        lands, leaves = (card, uncovered) if use < FLIPS else (uncovered, card)
        grids[seat, n] = lookups.AFTER_PLACING[grids[seat, n], old, lands]
        discards.append(leaves)
        if lookups.GONE[grids[seat, n]]:
            discards.extend([lands] * 3)
        if closer == NOBODY and surveyed[4] == (old == DOWN):
            closer = seat
        turn += 1

    totals += _scores(grids, face_down, discards, closer if doubling else NOBODY)
    chances = _standing(totals, target)
    for past in range(turn - 1, -1, -1):
        seat = (starter + past) % seats
        samples.chance[first + past], samples.swing[first + past] = chances[seat], luck
        # Earlier moves are judged without the luck of the draw, or of a random choice.
        chances[seat] = foreseen[past] + LAMBDA * (chances[seat] - chosen[past])
    return first + turn


@compiled
def _scores(grids, face_down, discards, doubler):
    scores = np.zeros(len(grids), np.int64)
    for seat, n in np.ndindex(grids.shape):
        for _ in range(lookups.FACE_DOWN[grids[seat, n]]):
            _uncover(grids[seat], n, face_down.pop(), discards)
        scores[seat] += lookups.SHOWING[grids[seat, n]]
    if doubler != NOBODY and scores[doubler] > 0 and (scores <= scores[doubler]).sum() > 1:
        scores[doubler] *= 2
    return scores
