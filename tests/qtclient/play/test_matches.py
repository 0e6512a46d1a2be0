"""The evening's wins, a match and partners, as the table shows them."""

from msgspec.structs import replace

from engine.games.skippy.cards import BUILDS, DISCARDS, STOCKS
from engine.presentation.gestures import CLEAR, START
from engine.table.scoreboard import Match
from tests.support.games import skippy

RIVAL = "5 5", ""


def test_a_win_is_counted_only_once_it_has_been_seen_and_the_standings_stay_on_the_felt(ada):
    ada.host(skippy(("1", "7"), RIVAL), match=Match("points", 500))
    ada.click(STOCKS[0], BUILDS[0])
    ada.wait(lambda: ada.guest.roster.scoreboard.games)
    assert (ada.page.controller.playback.busy, ada.board.seats[0].state.badges.wins) == (True, 0)
    ada.catch_up()
    badges = [seat.state.badges for seat in ada.board.seats]
    assert [(each.wins, each.match_score) for each in badges] == [(1, 35), (0, 0)]
    match = ada.page.scene.result_panel.state.match
    assert (match.verdict, ada.legend(START).state.text) == ("After game 1", "Next Game")
    assert ada.page.scene.result_panel.standings == match.standings
    shown = ada.page.scene.result_panel.state
    ada.page.scene.show_result(replace(shown, facts=("Another fact", *shown.facts[1:])))
    assert [each.pixmap().isNull() for each in ada.page.scene.result_panel.figures] == [False] * 2
    ada.press_legend(CLEAR)
    assert ada.page.scene.ring._standings.state == match
    assert "Start" not in ada.prompt


def test_partners_wear_one_colour_and_the_champions_get_the_fanfare(ada):
    sounds = []
    ada.window.sounds.card = sounds.append
    partner = "3", "", "2"
    position = skippy(("1", "7"), RIVAL, partner, RIVAL, options={"partners": True})
    ada.host(position, match=Match("wins", 1))
    colours = [seat.state.sitter.figure.colour for seat in ada.board.seats]
    assert colours[0] == colours[2] != colours[1] == colours[3]
    ada.move(STOCKS[0], BUILDS[0])
    ada.await_move(lambda: ada.drag(DISCARDS[2][0], BUILDS[0]))
    ada.catch_up()
    ada.move(STOCKS[2], BUILDS[0])
    ada.wait(lambda: "champion" in sounds)
    match = ada.page.scene.result_panel.state.match
    assert match.verdict == f"Ada and {ada.guest.name_of(2)} win the match!"
    assert [row.rank for row in match.standings] == [1, 1, 2, 2]
    scene = ada.page.scene
    result = scene.result_panel.state
    assert result.headline not in scene.result_panel.facts
    scene.show_result(replace(result, match=replace(match, champions=(ada.guest.name_of(1),))))
    assert scene.result_panel.facts[0] == result.headline


def test_an_odd_number_gets_a_message_and_the_offer_of_a_bot(ada):
    ada.host(bots=2, rules={"partners": True})
    ada.wait(lambda: ada.prompt == "Partners need an even number of players, from four.")
    assert ada.legend(START).state.text == "Add a Bot"
    ada.press_legend(START)
    ada.wait(lambda: ada.legend(START).state.text == "Start")
    own = ada.page.scene.ring.stools[ada.guest.stool].state
    assert own.role.startswith("with ")
