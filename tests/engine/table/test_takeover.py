"""Guests who carry a game on without its host."""

from collections import Counter

import pytest

from engine.games import GAMES
from engine.games.skippy.cards import HANDS, WILD
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from tests.support.evening import Evening, started
from tests.support.take_over import gathered, inherited, taken_over, update_log_of


def under_way(game="skippy", moves=25, **rules):
    evening, *seats = started(game, owner="Ada", **rules)
    evening.play_out(moves)
    return evening, *seats


def hand(seat):
    return seat.known.visible(HANDS[seat.begin.seat])


@pytest.mark.parametrize("moves", [0, 7, 30])
@pytest.mark.parametrize("game", GAMES)
def test_each_guest_finds_all_that_they_knew_and_the_game_is_finished(game, moves):
    _, _, *before = under_way(game, moves)

    evening, *after = taken_over(*before)

    for old, new in zip(before, after, strict=True):
        assert (new.known.piles, new.known.status) == (old.known.piles, old.known.status)
        assert (new.number, new.legal) == (old.number, old.legal)
        assert new.begin.redeal == m.Redeal(1, before[0].stool, moves)
    assert after[0].roster.named("Ada").stand_in
    assert evening.finish().winners


def test_scores_and_house_rules_carry_over():
    evening, _, bruno, chen = under_way("skyjo", 10**6, doubling=True, target=500)
    bruno.ask(bruno.play(bruno.legal[0]))
    evening.start(bruno)
    evening.play_out(9)

    _, heir, _ = taken_over(bruno, chen)

    assert heir.begin.rules == {"target": 500, "doubling": True, "starter": "random"}
    assert heir.known.record == bruno.known.record != []
    assert heir.known.status.facts["totals"] == bruno.known.status.facts["totals"]


def test_the_hand_of_whoever_did_not_come_is_dealt_afresh():
    _, ada, bruno, chen = under_way()
    evening, *_ = taken_over(bruno, chen)
    back = evening.sit("Ada", key="ada")
    assert len(hand(back)) == len(hand(ada))
    assert hand(back) != hand(ada)


@pytest.mark.parametrize("fault", ["too many cards", "cards that do not exist", "all used up"])
def test_a_hand_that_cannot_be_is_dealt_afresh(fault):
    evening, _, bruno, chen = under_way()
    while len(hand(chen)) < 5:
        evening.play_out(1)
    # A deck has four of each of the action cards after Wild.
    claims = {"too many cards": (1,) * 6, "cards that do not exist": (99,) * 5}
    claim = claims.get(fault, (WILD + 1,) * 5)

    _, _, again = taken_over(bruno, chen, claiming=claim)

    assert len(hand(again)) == 5
    assert Counter(hand(again)) != Counter(claim)


def test_it_goes_on_from_the_newest_move_that_all_have_seen():
    evening, _, bruno, chen = under_way()
    chen.dismissed, seen = True, dict(chen.known.piles)
    evening.play_out(2)
    assert bruno.number > chen.number

    _, heir, follower = taken_over(bruno, chen)

    assert (heir.number, follower.known.piles) == (25, seen)


def test_what_is_inherited_holds_no_hand_from_before_the_take_over():
    _, _, bruno, chen = under_way()
    before = inherited(bruno, chen).inherited.before
    assert [seen.number for seen in before] == list(range(26))
    into_hands = [e for s in before for e in s.events if getattr(e, "target", None) in HANDS]
    assert {card for event in into_hands for card in event.cards} == {None}
    assert not any(pile.cards for s in before for pile in s.view.piles if pile.spot in HANDS)


def test_it_takes_more_than_half_of_the_guests_desktops():
    evening = Evening()
    evening.sit("Ada", key="ada", owner=True)
    one, two, three, _ = (evening.sit(key, key=key, heir=True) for key in "1234")
    beside = evening.sit("Kid", key="kid", beside="1")
    evening.start(one)
    assert (gathered(one, beside).alone, gathered(one, beside).here) == (True, 1)
    assert (gathered(one, beside, two).here, gathered(one).quorum) == (2, 3)
    assert gathered(one, two, three).here == 3


def test_a_guest_whom_a_bot_replaced_leaves_it_to_those_who_saw_more():
    evening, _, bruno, chen = under_way()
    chen.leave()
    evening.wait(60)
    evening.play_out(6)
    assert (gathered(chen, bruno).behind, gathered(bruno, chen).behind) == (True, False)
    assert gathered(bruno, chen).common_move() == update_log_of(bruno).number


def test_a_host_that_loses_all_its_guests_pauses_until_one_is_back():
    evening, ada, bruno, chen = under_way()
    bruno.leave()
    chen.leave()
    evening.wait(600)
    assert (ada.roster.stranded, ada.roster.paused) == (True, True)
    assert not any(sitter.stand_in for sitter in ada.roster.sitters)
    evening.sit("Chen", key="chen")
    assert (ada.roster.paused, ada.roster.waits) == (False, {bruno.stool: 60})


def test_a_stranded_host_may_play_on_without_them():
    evening, ada, bruno, chen = under_way()
    bruno.leave()
    chen.leave()
    ada.ask(m.Pause(False))
    evening.wait(60)
    assert [sitter.stand_in for sitter in ada.roster.sitters] == [False, True, True]


def test_a_taken_over_game_is_the_same_each_time_that_it_is_resumed():
    _, _, bruno, chen = under_way()
    deal = inherited(bruno, chen)
    one, other = (ActiveGame.replayed(GAMES, deal, ()) for _ in range(2))
    assert [one.update(seat) for seat in range(3)] == [other.update(seat) for seat in range(3)]
