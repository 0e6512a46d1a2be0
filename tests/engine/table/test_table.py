"""Sitting down, starting, and playing."""

import pytest

from engine.cards.model import NEXT_ROUND, Move, Spot
from engine.games.skippy.cards import BUILDS, HANDS, STOCKS
from engine.games.skippy.rules import play
from engine.games.skyjo.cards import END_ROUND
from engine.table import messages as m
from tests.support.evening import Evening, names, two
from tests.support.games import skippy, skyjo


def test_twelve_sit_on_different_stools_and_the_thirteenth_is_told():
    evening = Evening()
    seats = [evening.sit("Sam") for _ in range(13)]
    assert sorted(seat.stool for seat in seats[:12]) == list(range(12))
    assert len(set(names(seats[0]))) == 12
    assert (seats[12].refusal, seats[12].dismissed) == ("full", True)


@pytest.mark.parametrize("name", ["", " \n", "x" * 33])
def test_a_name_has_limits(name):
    assert Evening().sit(name).refusal == "bad_name"


def test_a_name_is_one_line_of_plain_text():
    assert names(Evening().sit(" <b>A\nda\u202e\x1b ")) == ["<b>A da"]


def test_everyone_sees_whose_hud_is_open():
    _, ada, bruno = two()
    ada.ask(m.Ready(True))
    assert [sitter.ready for sitter in bruno.roster.sitters] == [True, False]


def test_one_player_cannot_start():
    assert Evening().sit("Ada").ask(m.Start()) == "too_few"


def test_anyone_starts_after_three_seconds_and_anyone_cancels():
    evening, ada, bruno = two()
    bruno.ask(m.Start())
    assert ada.roster.countdown == 3
    evening.wait(2.9)
    ada.ask(m.CancelStart())
    evening.wait(10)
    assert (bruno.roster.countdown, bruno.begin) == (None, None)

    evening.start(bruno)
    assert ada.roster.playing
    assert (ada.begin.seat, bruno.begin.seat) == (0, 1)


def test_the_countdown_stops_when_too_few_are_left():
    evening, ada, bruno = two()
    ada.ask(m.Start())
    bruno.leave()
    evening.wait(3)
    assert (ada.begin, ada.roster.countdown) == (None, None)


def test_nobody_sits_down_during_a_game_and_the_table_plays_again_after_it():
    evening, ada, bruno = two()
    evening.start(ada)
    assert evening.sit("Chen").refusal == "playing"

    evening.play_out()
    assert ada.known.status.winners == bruno.known.status.winners != ()
    assert evening.sit("Chen").refusal is None
    evening.start(bruno)
    assert [player.name for player in ada.begin.players] == ["Ada", "Chen", "Bruno"]


@pytest.mark.parametrize(
    "request_",
    [
        m.AddBot("medium"),
        m.Remove(0),
        m.Abandon(),
        m.Configure("skyjo", {}),
        m.Pause(True),
        m.SetTimer(5),
    ],
)
def test_only_the_host_does_the_hosts_things(request_):
    evening = Evening()
    ada, _ = evening.sit("Ada"), evening.sit("Bruno", owner=True)
    assert ada.ask(request_) == "host_only"


def test_with_no_owner_the_person_seated_longest_is_host():
    evening = Evening(bots=1)
    evening.sit("Robot", bot=True)
    ada, bruno = evening.sit("Ada"), evening.sit("Bruno")
    assert bruno.roster.host == ada.stool
    ada.leave()
    assert bruno.roster.host == bruno.stool


def test_the_host_adds_and_removes_bots():
    _, ada, bruno = two()
    ada.ask(m.AddBot("medium", 4))
    assert bruno.roster.sitter(4).bot
    assert ada.ask(m.Remove(ada.stool)) == ada.ask(m.Remove(5)) == "nobody_to_remove"
    assert ada.ask(m.AddBot("psychic")) == "no_such_level"
    ada.ask(m.Remove(4))
    assert names(bruno) == ["Ada", "Bruno"]


def test_the_host_switches_game_between_games_and_nobody_moves():
    evening, ada, bruno = two()
    sitters = bruno.roster.sitters
    assert ada.ask(m.Configure("skyjo", {"target": 0})) == "bad_rules"
    bruno.ask(m.Start())
    ada.ask(m.Configure("skyjo", {"preset": "boxed"}))
    assert (bruno.roster.game, bruno.roster.rules["doubling"]) == ("skyjo", True)
    assert (bruno.roster.sitters, bruno.roster.countdown) == (sitters, None)
    evening.start(ada)
    assert ada.ask(m.Configure("skippy", {})) == "playing"


def test_a_game_is_not_chosen_for_more_than_it_seats():
    assert Evening(bots=4).sit("Ada").ask(m.Configure("topper", {})) == "too_many"


def test_abandoning_keeps_everyones_seat():
    evening, ada, bruno = two()
    evening.start(ada)
    ada.ask(m.Abandon())
    assert (bruno.begin, bruno.roster.playing, names(bruno)) == (None, False, ["Ada", "Bruno"])


def test_a_bot_plays_on_with_a_leavers_cards_and_gives_up_the_stool_afterwards():
    evening, ada, bruno = two()
    evening.start(ada)
    bruno.leave()
    stand_in = list(evening.seats.values())[-1]
    assert stand_in.known.piles == bruno.known.piles
    assert ada.roster.sitter(bruno.stool).stand_in

    evening.play_out()
    assert ada.known.status.winners
    assert names(ada) == ["Ada"]


@pytest.mark.parametrize(
    ("who", "move", "reason"),
    [
        (1, play(STOCKS[1], None, BUILDS[0]), "not_your_turn"),
        (0, play(STOCKS[1], None, BUILDS[0]), "not_your_card"),
        (0, play(HANDS[0], 9, BUILDS[0]), "needs"),
        (0, play(HANDS[0], 13, BUILDS[0]), "no_such_card"),
        (0, play(HANDS[0], 1, Spot("build", None, 4)), "no_such_target"),
        (0, Move("win"), "not_your_card"),
    ],
)
def test_an_illegal_move_changes_nothing(who, move, reason):
    evening, *seats = two(scenario=skippy(("8", "1 9"), ("1", "")))
    evening.start(seats[0])
    heard = len(seats[1 - who].heard)

    assert seats[who].ask(seats[who].play(move)) == reason

    assert len(seats[1 - who].heard) == heard
    assert seats[0].ask(seats[0].play(play(HANDS[0], 1, BUILDS[0]))) is None
    assert seats[1].heard[-1].number == 1


def test_a_move_sent_twice_acts_once():
    evening, ada, _ = two(scenario=skippy(("8", "W W 9"), ("1", "")))
    evening.start(ada)
    request = ada.play(play(HANDS[0], 13, BUILDS[0]))
    assert (ada.ask(request), ada.ask(request)) == (None, None)
    assert ada.known.count(BUILDS[0]) == 1
    assert ada.ask(m.Play(7, request.move)) == "out_of_step"


def test_a_scenario_seats_its_first_guest_first_and_bots_elsewhere():
    evening = Evening(scenario=skippy(("8", "1"), ("2", ""), ("3", "")), deal_at_once=True, bots=1)
    ada = evening.sit("Ada")
    assert (ada.begin.seat, ada.begin.shuffled) == (0, False)
    assert [player.bot for player in ada.begin.players] == [False, True, True]


def test_end_round_saves_once_and_waits_for_people():
    evening, ada, bruno = two(scenario=skyjo("1 2 3", "4 5 6", phase="scoring"))
    evening.start(ada)
    evening.wait(600)
    assert ada.ask(m.Start()) == "playing"
    pressed = bruno.play(END_ROUND)

    assert (ada.ask(ada.play(END_ROUND)), bruno.ask(pressed)) == (None, "already_saved")

    assert bruno.known.status.facts["totals"] == (6, 15)
    bruno.ask(bruno.play(NEXT_ROUND))
    assert ada.roster.countdown == 3
    evening.wait(3)
    assert ada.known.status.phase == "opening"


def test_start_at_moves_on_unasked_until_its_games_are_played():
    evening = Evening("skyjo", bots=1, start_at=2, games=2)
    evening.wait(60)
    assert not evening.table.roster().playing
    evening.sit("Robot", bot=True)
    evening.play_out()
    while evening.table.deadline is not None:
        evening.wait(1)
        evening.play_out()
    told = [report.event for report in evening.reports if report.event != "move"]
    assert told == ["seated", "seated", "started", "finished", "started", "finished"]
