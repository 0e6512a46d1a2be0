"""Undo, pause and the turn timer."""

from copy import deepcopy

import pytest

from engine.cards.model import UNDO
from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, STOCKS
from engine.games.skippy.rules import play
from engine.games.skyjo.cards import DRAW
from engine.table import messages as m
from tests.support.evening import two
from tests.support.games import skippy, skyjo

ELEVEN = " ".join(map(str, range(1, 12)))


def started(scenario):
    evening, ada, bruno = two(scenario=scenario)
    evening.start(ada)
    return evening, ada, bruno


def make(seat, move):
    return seat.ask(seat.play(move))


def test_moves_are_undone_one_by_one_for_everyone():
    _, ada, bruno = started(skippy(("8", "12 9", "1"), ("1", ""), builds=[ELEVEN]))
    before = [deepcopy(seat.known.piles) for seat in (ada, bruno)]
    make(ada, play(HANDS[0], 12, BUILDS[0]))
    make(ada, play(DISCARDS[0][0], None, BUILDS[0]))
    assert (ada.can_undo, bruno.can_undo, make(bruno, UNDO)) == (True, False, "cannot_undo")

    assert [make(ada, UNDO) for _ in range(3)] == [None, None, "cannot_undo"]

    assert [seat.known.piles for seat in (ada, bruno)] == before


@pytest.mark.parametrize(
    ("player", "move"),
    [
        (("8 2", "1 9"), play(STOCKS[0], None, BUILDS[0])),
        (("8", "1 2"), play(HANDS[0], 2, BUILDS[0])),
        (("8", "1 9 9"), play(HANDS[0], 9, DISCARDS[0][0])),
        (("8", "1 R 9"), play(HANDS[0], 15, BUILDS[0])),
    ],
    ids=["a new stock card", "a new hand", "a discard", "a Reverse"],
)
def test_nothing_is_undone_after_a_new_card_or_the_end_of_the_turn(player, move):
    _, ada, bruno = started(skippy(player, ("1", "")))
    assert (make(ada, play(HANDS[0], 1, BUILDS[0])), make(ada, move)) == (None, None)
    assert make(ada, UNDO) == make(bruno, UNDO) == "cannot_undo"


def test_a_drawn_card_cannot_be_undone():
    _, ada, _ = started(skyjo("1 ?2 ?3", "1 ?2 ?3"))
    assert (make(ada, DRAW), make(ada, UNDO)) == (None, "cannot_undo")


def test_a_pause_stops_moves_and_the_clock():
    evening, ada, bruno = started(skippy(("8", "1 9"), ("1", "")))
    ada.ask(m.SetTimer(30))
    ada.ask(m.Pause(True))
    evening.wait(600)
    assert (make(ada, play(HANDS[0], 1, BUILDS[0])), bruno.number) == ("paused", 0)

    ada.ask(m.Pause(False))
    assert (bruno.roster.clock, make(ada, play(HANDS[0], 1, BUILDS[0]))) == (30, None)


@pytest.mark.parametrize(
    "scenario",
    [skippy(("8 1", "9 9"), ("1", "")), skyjo("1 ?2 ?3", "1 ?2 ?3")],
    ids=["skippy", "skyjo"],
)
def test_a_player_who_times_out_is_played_for_and_their_late_click_changes_nothing(scenario):
    evening, ada, bruno = started(scenario)
    ada.ask(m.SetTimer(30))
    late = ada.play(ada.legal[-1])
    evening.wait(29.9)
    assert ada.in_turn

    evening.wait(0.1)
    assert (ada.in_turn, bruno.in_turn, bruno.roster.clock) == (False, True, 30)

    heard = len(bruno.heard)
    assert ada.ask(late) is None
    assert len(bruno.heard) == heard


def test_a_move_within_a_turn_does_not_refill_the_clock():
    evening, ada, _ = started(skippy(("8", "1 9"), ("1", "")))
    ada.ask(m.SetTimer(30))
    evening.wait(20)
    make(ada, play(HANDS[0], 1, BUILDS[0]))
    evening.wait(10)
    assert not ada.in_turn


def test_the_opening_times_out_for_all_and_the_starter_gets_a_full_clock():
    evening, ada, bruno = two("skyjo")
    ada.ask(m.SetTimer(30))
    evening.start(ada)
    evening.wait(30)
    assert (bruno.known.status.phase, bruno.number, bruno.roster.clock) == ("play", 4, 30)
