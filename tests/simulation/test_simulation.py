"""A few of the simulated games, and proof that the referee notices what it is there for."""

from collections import Counter

import pytest

from engine.cards import visibility
from engine.net import host_session
from engine.table import active_game
from tests.simulation.desktop import Disk
from tests.simulation.evening import simulate

# In the last three there is no multicast, and only a remembered address joins two hosts again.
SEEDS = (*range(100, 127), 9409, 1468, 3554, 4621)


def test_no_mishap_loses_a_game_a_card_or_a_secret():
    referees = [simulate(seed) for seed in SEEDS]
    assert [fault for referee in referees for fault in referee.faults] == []
    tally = sum((referee.tally for referee in referees), Counter())
    assert tally["finished"] >= len(SEEDS)
    assert all(tally[what] for what in ("take-overs", "hand-overs", "resumes", "moved"))


async def _never(*_):
    pass


def _with_a_card_doubled(deck_spec, known, seed, afresh=active_game.redeal):
    piles = (pile for pile in known.piles.values() if pile.count(None) > 20)
    next(piles).insert(0, None)
    return afresh(deck_spec, known, seed)


@pytest.mark.parametrize(
    ("sabotage", "fault"),
    [
        ((visibility, "_sees", lambda *_: True), "was shown"),
        ((Disk, "record", lambda *_: None), "a confirmed move was lost"),
        ((active_game, "redeal", _with_a_card_doubled), "a card was lost or doubled"),
        ((host_session, "_watch_for_rivals", _never), "one game has stayed two"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_referee_notices(monkeypatch, sabotage, fault):
    monkeypatch.setattr(*sabotage)
    assert any(fault in str(simulate(seed).faults) for seed in SEEDS)
