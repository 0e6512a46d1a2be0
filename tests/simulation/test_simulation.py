"""A few of the simulated games, and proof that the referee notices what it is there for."""

from collections import Counter

import pytest

from engine.cards import visibility
from engine.net import host_session
from engine.table import active_game
from tests.simulation.disk import Disk, Memory
from tests.simulation.evening import simulate

SEEDS = range(100, 130)


def test_no_fault_loses_a_game_a_card_or_a_secret():
    referees = [simulate(seed) for seed in SEEDS]
    assert [fault for referee in referees for fault in referee.faults] == []
    tally = sum((referee.tally for referee in referees), Counter())
    assert tally["finished"] >= len(SEEDS)
    assert all(
        tally[what]
        for what in ("took_over", "hand-overs", "resumes", "moved", "caught_up", "saved_again")
    )


async def _never(*_):
    pass


def _with_a_card_doubled(deck_spec, known, seed, afresh=active_game.redeal):
    piles = (pile for pile in known.piles.values() if pile.count(None) > 20)
    next(piles).insert(0, None)
    return afresh(deck_spec, known, seed)


def _without_earlier_versions(disk, game, write=Disk.write, **how):
    if '"aside":"earlier"' not in game.header:
        write(disk, game, **how)


@pytest.mark.parametrize(
    ("sabotage", "fault", "likely_seed"),
    [
        ((visibility, "_sees", lambda *_: True), "was shown", 100),
        ((Disk, "update", lambda *_: None), "a confirmed move was lost", 106),
        ((active_game, "redeal", _with_a_card_doubled), "a card was lost or doubled", 100),
        (
            (Disk, "write", _without_earlier_versions),
            "a move that a guest saw is in no version",
            113,
        ),
        ((Memory, "load", lambda *_: None), "a guest was shown a move again", 108),
        ((host_session, "watch_for_rivals", _never), "one game has stayed two", 107),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_referee_notices(monkeypatch, sabotage, fault, likely_seed):
    monkeypatch.setattr(*sabotage)
    assert any(fault in str(simulate(seed).faults) for seed in (likely_seed, *SEEDS))
