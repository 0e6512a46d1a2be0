"""Fixed rounds, head starts and Finish Early."""

import pytest
from msgspec.structs import replace

from engine.cards.model import NEXT_ROUND
from engine.errors import BadInput
from engine.games.skyjo import SKYJO
from engine.games.skyjo.cards import END_ROUND
from engine.games.skyjo.position import Phase
from tests.support.games import skyjo, steps


def scored(totals, number=1, **options):
    """A round of 6 to 15, which waits for End Round."""
    table = skyjo("1 2 3", "4 5 6", phase="scoring", closer=1, totals=totals, options=options)
    return replace(table.position, round=number)


def saved(position):
    return SKYJO.apply(position, 0, END_ROUND)[0]


@pytest.mark.parametrize("target", [1, 100, 1000, None])
def test_a_game_is_exactly_its_rounds_whatever_the_target(target):
    ends = [saved(scored([200, 0], number, rounds=3, target=target)) for number in (1, 2, 3)]
    assert [end.winners for end in ends] == [(), (), (1,)]


@pytest.mark.parametrize("rounds", [0, 21, True])
def test_rounds_are_1_to_20(rounds):
    with pytest.raises(BadInput, match="1 to 20"):
        SKYJO.house_rules.settle({"rounds": rounds})


def test_a_head_start_is_points_off_the_total_and_at_most_50():
    position, _ = SKYJO.deal(3, SKYJO.house_rules.settle({}), 0, (0, 1, 70))
    assert position.totals == (0, -1, -50)


def test_a_head_start_counts_once_and_can_decide_the_game():
    *_, plain = steps(SKYJO, 2, 1, {"rounds": 2})
    *_, helped = steps(SKYJO, 2, 1, {"rounds": 2}, head_starts=(0, 50))
    assert helped.after.totals == (plain.after.totals[0], plain.after.totals[1] - 50)
    assert saved(scored([0, -10], rounds=1)).winners == (1,)


@pytest.mark.parametrize("options", [{}, {"rounds": 9}])
def test_finish_early_lets_the_round_under_way_be_scored(options):
    position, _ = SKYJO.finish_early(scored([20, 12], **options))
    assert (position.winners, saved(position).winners) == ((), (0,))


def test_between_rounds_finish_early_ends_the_game_at_once_and_a_tie_is_shared():
    between = saved(scored([9, 0]))
    assert NEXT_ROUND in SKYJO.legal(between, 0)
    position, _ = SKYJO.finish_early(between)
    assert (position.phase, position.winners) == (Phase.OVER, (0, 1))
    assert not SKYJO.legal(position, 0)
