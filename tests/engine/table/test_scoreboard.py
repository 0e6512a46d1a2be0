"""The evening's wins and matches, counted from results."""

import pytest

from engine.games import GAMES
from engine.table.scoreboard import MOST_NAMES, Match, Scoreboard

SKIPPY, SKYJO = GAMES["skippy"], GAMES["skyjo"]
NAMES = "Ada", "Bruno", "Chen", "Dana"


def after(board, *winners, game=SKIPPY, scores=(0, 0, 0, 0), names=NAMES, **rules):
    return board.before_game().after_game(
        game, game.house_rules.settle(rules), names, winners, scores
    )


def test_wins_add_up_across_games_and_a_shared_win_counts_in_full():
    board = after(after(Scoreboard(), 0), 0, 2, game=SKYJO)
    assert board.wins == {"Ada": 2, "Bruno": 0, "Chen": 1, "Dana": 0}
    assert (board.scores, board.champions) == ({}, ())


def test_first_to_two_wins_and_the_next_game_begins_another_match():
    board = after(after(Scoreboard(match=Match("wins", 2)), 0), 1)
    assert board.match_goes_on
    board = after(board, 1)
    assert (board.champions, board.games) == (("Bruno",), 3)
    board = after(board, 3)
    assert (board.champions, board.games, board.scores["Bruno"]) == ((), 1, 0)
    assert board.wins["Bruno"] == 2


@pytest.mark.parametrize("match", [Match("games", 2), Match("wins", 1)])
def test_a_tie_plays_on(match):
    board = after(after(Scoreboard(match=match), 0, 1), 0, 1)
    assert board.champions == ()
    assert after(board, 1).champions == ("Bruno",)


def test_points_count_the_opponents_stocks():
    board = after(Scoreboard(match=Match("points", 100)), 0, scores=(0, 3, 4, 5))
    assert (board.scores["Ada"], board.champions) == (25 + 5 * 12, ())


def test_a_pair_gets_no_points_for_its_own_cards_and_wins_together():
    board = Scoreboard(match=Match("points", 65))
    board = after(board, 0, 2, scores=(1, 3, 2, 5), partners=True)
    assert board.scores == {"Ada": 65, "Bruno": 0, "Chen": 65, "Dana": 0}
    assert board.champions == ("Ada", "Chen")


def test_a_new_goal_keeps_the_scores_and_a_new_kind_does_not():
    board = after(Scoreboard(match=Match("wins", 3)), 0)
    assert board.with_match(Match("wins", 2)).scores == board.scores
    assert board.with_match(Match("games", 3)).scores == {}


def test_a_table_that_stays_open_forgets_those_who_won_least():
    board = after(after(Scoreboard(), 0), 0)
    for number in range(MOST_NAMES):
        board = after(board, 0, names=(f"a{number}", f"b{number}"), scores=(0, 1))
    assert (len(board.wins), board.wins["Ada"]) == (MOST_NAMES, 2)
    assert f"b{MOST_NAMES - 1}" in board.wins
