"""Who won most."""

from contextlib import closing

from engine.games import GAMES
from engine.presentation.statistics import (
    careers,
    finished_matches,
    head_to_head,
    most_wins,
    win_times,
)
from engine.store.history import History
from tests.support.history import partners_match, played

ADA, BRUNO, CHEN, DANA = ((name, False) for name in ("Ada", "Bruno", "Chen", "Dana"))


def test_a_streak_is_broken_only_by_a_game_that_its_player_lost():
    games = played(
        "Ada* Bruno", "Bruno* Chen", "Ada* Chen", "Ada* Bruno*", "Ada Bruno*", "Ada* pip"
    )
    assert [
        (c.player, c.games, c.wins, c.streak, c.best_streak) for c in careers(games, GAMES)
    ] == [
        (ADA, 5, 4, 1, 3),
        (BRUNO, 4, 3, 3, 3),
        (CHEN, 2, 0, 0, 0),
        (("Pip", True), 1, 0, 0, 0),
    ]
    assert win_times(games) == {ADA: [0, 2, 3, 5], BRUNO: [1, 3, 4]}


def test_a_bot_is_not_its_namesake_and_does_not_lead_people():
    games = played("Dot* Ada", "Ada* dot", "Ada dot*", "Ada dot*")
    assert [(c.player, c.wins) for c in careers(games, GAMES)] == [
        (("Dot", False), 1),
        (ADA, 1),
        (("Dot", True), 2),
    ]
    assert most_wins(games) == ([ADA, ("Dot", False)], 1)


def test_head_to_head_counts_a_game_that_one_of_the_two_won():
    games = played("Ada Bruno* Chen", "Bruno* Ada", "Ada* Bruno", "Ada* Bruno*", "Ada Bruno Chen*")
    assert head_to_head(games, GAMES) == [
        (BRUNO, ADA, 5, 2, 1),
        (BRUNO, CHEN, 2, 1, 1),
        (CHEN, ADA, 2, 1, 0),
    ]


def test_partners_are_not_opponents():
    games = played("Ada* Bruno Chen* Dana", rules='{"partners": true}')
    pairs = [record[:2] for record in head_to_head(games, GAMES)]
    assert pairs == [(ADA, BRUNO), (ADA, DANA), (CHEN, BRUNO), (CHEN, DANA)]


def test_results_still_count_where_the_game_or_its_details_cannot_be_read():
    games = [*played("Ada* Bruno", game="chess"), *played("Ada* Bruno", rules='{"stock": 99}')]
    games = [game._replace(scoreboard="{") for game in games]
    assert head_to_head(games, GAMES) == [(ADA, BRUNO, 2, 2, 0)]
    assert careers(games, GAMES)[0].wins == 2


def test_a_match_has_the_standings_that_its_table_showed(home):
    board = partners_match(home, wins=2)
    with closing(History(home)) as history:
        games = history.played()

    [match] = finished_matches(games, GAMES)

    assert (match.last, match.match, match.scores) == (games[0].entry, board.match, board.scores)
    assert {c.player[0] for c in careers(games, GAMES) if c.matches} == set(board.champions)
    assert not list(finished_matches(games[1:], GAMES))
    assert len(head_to_head(games, GAMES)) == 4
