"""Guests who carry a game on without its host."""

from collections import Counter

import pytest

from engine.games import GAMES
from engine.games.skippy.cards import HANDS, WILD
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.takeover import rally
from tests.support.evening import Evening, Seat, started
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

    assert heir.begin.rules == {
        "target": 500,
        "doubling": True,
        "starter": "random",
        "rounds": None,
    }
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


@pytest.mark.parametrize("missed", [1, 2, 40])
@pytest.mark.parametrize("sleeper_hosts", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_it_goes_on_from_the_newest_move_that_anyone_saw(game, sleeper_hosts, missed):
    evening, _, bruno, chen = under_way(game, 9, **({"stock": 20} if game == "skippy" else {}))
    evening.seats[chen.id] = awake = Seat(evening, chen.id)
    for notice in chen.heard:
        awake.hear(notice)
    evening.play_out(missed)
    assert bruno.number > chen.number

    _, *after = taken_over(*([chen, bruno] if sleeper_hosts else [bruno, chen]))

    woken, other = after if sleeper_hosts else after[::-1]
    assert (woken.number, woken.known.status) == (bruno.number, bruno.known.status)
    assert other.known.piles == bruno.known.piles


@pytest.mark.parametrize("first_release", [False, True])
def test_a_guest_who_missed_their_own_move_keeps_the_rest_of_their_hand(first_release):
    evening, _, bruno, chen = under_way()
    while not (chen.in_turn and len(hand(chen)) == 5):
        evening.play_out(1)
    discard = next(move for move in chen.legal if move.target.zone == "discard")
    held, chen.dismissed = hand(chen), True
    chen.ask(chen.play(discard))

    _, _, again = taken_over(bruno, chen, first_release=first_release)

    assert Counter(hand(again)) == Counter(held) - Counter([discard.card])


def test_a_game_whose_end_one_guest_saw_is_not_carried_on():
    _, ada, bruno, chen = under_way()
    chen.dismissed = True
    ada.ask(m.Abandon())
    roster, deal = gathered(chen, bruno).inherit({"bruno": None}, 0)
    assert (deal, roster.last.over) == (None, True)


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


def test_only_an_heir_of_the_first_release_who_saw_more_must_carry_on_itself():
    evening, _, bruno, chen = under_way()
    chen.leave()
    evening.wait(60)
    evening.play_out(6)
    old = {"first_release": True}
    assert (gathered(chen, bruno, **old).behind, gathered(bruno, chen, **old).behind) == (
        True,
        False,
    )
    assert not gathered(chen, bruno).behind
    assert rally(chen.roster, update_log_of(chen), behind=True).number is None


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
