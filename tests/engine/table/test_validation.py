"""What a guest refuses to believe of its host."""

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.table import messages as m
from engine.table.validation import InvalidNotice, NoticeValidator
from tests.support.evening import started


@pytest.fixture
def watching():
    """A watcher of a game under way, and a validator that has heard all that they have."""
    evening, *_ = started()
    wim, validator = evening.sit("Wim", watch=True), NoticeValidator(GAMES)
    for notice in wim.heard:
        validator.hear(notice)
    return wim, validator


@pytest.mark.parametrize(
    "clearing",
    [
        lambda roster: replace(roster, rules=roster.rules | {"stock": 20}),
        lambda roster: replace(roster, game="skyjo", rules={}),
        lambda _: m.Abandoned(),
        lambda _: m.Seated(5),
    ],
    ids=["other rules", "another game", "abandoned", "seated"],
)
def test_no_move_follows_a_notice_that_clears_the_table(watching, clearing):
    wim, validator = watching
    update = next(notice for notice in wim.heard if isinstance(notice, m.Update))
    for notice in (wim.roster, update, clearing(wim.roster)):
        validator.hear(notice)
    with pytest.raises(InvalidNotice, match="a move before the deal"):
        validator.hear(update)


def test_a_rule_must_come_as_the_game_spells_it(watching):
    wim, validator = watching
    with pytest.raises(InvalidNotice, match="misspelled"):
        validator.hear(replace(wim.roster, rules=wim.roster.rules | {"deck": " Classic"}))
