"""Guests who drop out of a game, and come back."""

from random import Random

import pytest

from engine.cards.model import Spot
from engine.games.skyjo.cards import END_ROUND
from engine.table import messages as m
from tests.support.evening import names, started
from tests.support.games import ALL_GAMES


def test_the_game_waits_a_minute_and_then_a_bot_stands_in_until_they_return():
    evening, ada, bruno, _ = started()
    bruno.leave()
    assert (ada.roster.named("Bruno").away, ada.roster.waits) == (True, {bruno.stool: 60})
    evening.wait(59)
    assert not ada.roster.named("Bruno").stand_in
    evening.wait(1)
    assert (ada.roster.named("Bruno").stand_in, ada.roster.waits) == (True, {})
    stand_in = list(evening.seats.values())[-1]

    back = evening.sit("Bruno", key="bruno")

    assert (back.stool, back.known.piles) == (bruno.stool, bruno.known.piles)
    assert (stand_in.dismissed, ada.roster.named("Bruno").bot) == (True, False)


def test_the_host_waits_longer_or_cuts_it_short():
    evening, ada, bruno, chen = started()
    bruno.leave()
    assert chen.ask(m.WaitFor(bruno.stool, 0)) == "host_only"
    assert ada.ask(m.WaitFor(chen.stool, 0)) == "not_away"
    ada.ask(m.WaitFor(bruno.stool, 300))
    evening.wait(299)
    assert ada.roster.named("Bruno").away
    ada.ask(m.WaitFor(bruno.stool, 0))
    evening.wait(0)
    assert ada.roster.named("Bruno").stand_in


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_three_restarts_keep_one_seat_and_a_namesake_does_not_get_it(game):
    evening, ada, bruno, _ = started(game)
    evening.play_out(11)
    for noticed in (True, False, True):
        if noticed:
            bruno.leave()
        assert (
            evening.sit("Bruno", key="other").refusal == evening.sit("Bruno").refusal == "playing"
        )
        old, bruno = bruno, evening.sit("Someone else", key="bruno")
        assert (bruno.stool, bruno.known.piles) == (old.stool, old.known.piles)
        assert (old.dismissed, bruno.roster) == (True, ada.roster)
    assert names(ada) == ["Ada", "Chen", "Bruno"]


def test_who_says_goodbye_is_not_waited_for_and_who_is_removed_stays_out():
    evening, ada, bruno, chen = started()
    bruno.ask(m.Leave())
    ada.ask(m.Remove(chen.stool))
    assert [sitter.stand_in for sitter in ada.roster.sitters] == [False, True, True]
    assert evening.sit("Bruno", key="bruno").refusal is None
    assert evening.sit("Chen", key="chen").refusal == "removed"


def test_the_hosts_rights_pass_on_while_they_are_away_and_come_back():
    evening, ada, bruno, _ = started()
    ada.leave()
    assert bruno.roster.host == bruno.stool
    assert evening.sit("Ada", key="ada").roster.host == ada.stool


def test_someone_who_is_away_when_the_game_ends_gives_up_the_stool():
    evening, ada, bruno, _ = started()
    bruno.leave()
    ada.ask(m.Abandon())
    assert (names(ada), ada.roster.waits, evening.table.deadline) == (["Ada", "Chen"], {}, None)


MOMENTS = {
    "opening": lambda status, holding: status.phase == "opening",
    "holding a card": lambda status, holding: holding,
    "final lap": lambda status, holding: status.phase == "play" and status.facts["closer"],
    "scores": lambda status, holding: status.phase == "scoring",
}


@pytest.mark.parametrize("returns", [False, True])
@pytest.mark.parametrize("dropped", range(3))
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_drop_in_any_phase_leaves_a_round_that_ends_and_is_scored_once(moment, dropped, returns):
    evening, *seats = started("skyjo", target=None)
    leaver, stayer = seats[dropped], seats[dropped - 1]
    while not MOMENTS[moment](
        leaver.known.status, leaver.known.count(Spot("held", leaver.begin.seat))
    ):
        mover = next(seat for seat in seats if seat.in_turn)
        mover.ask(mover.play(mover.bot_move(ALL_GAMES, "medium", Random(0))))

    leaver.leave()
    if returns:
        assert (
            evening.sit("Back", key=("ada", "bruno", "chen")[dropped]).known.piles
            == leaver.known.piles
        )
    evening.wait(60)
    evening.play_out()
    stayer.ask(stayer.play(END_ROUND))

    status = stayer.known.status
    assert status.winners
    assert status.facts["totals"] == status.facts["scores"]
    assert sum(map(len, stayer.known.piles.values())) == 150


@pytest.mark.parametrize("returns", [False, True])
@pytest.mark.parametrize("dropped", range(3))
@pytest.mark.parametrize("moment", ["the deal", "waiting", "a full hand", "mid-turn"])
def test_a_drop_at_any_moment_of_skippy_leaves_a_game_that_ends_once(moment, dropped, returns):
    evening, *seats = started()
    leaver, stayer = seats[dropped], seats[dropped - 1]
    while moment != "the deal":
        evening.play_out(1)
        held = leaver.known.count(Spot("hand", leaver.begin.seat))
        now = "waiting" if not leaver.in_turn else "a full hand" if held == 5 else "mid-turn"
        if now == moment:
            break

    leaver.leave()
    if returns:
        back = evening.sit("Back", key=("ada", "bruno", "chen")[dropped])
        assert (back.known.piles, back.legal) == (leaver.known.piles, leaver.legal)
    evening.wait(60)
    evening.play_out()

    assert [record.winners for record in evening.records] == [stayer.known.status.winners]
    assert sum(map(len, stayer.known.piles.values())) % 120 == 0
