"""A stored record of the newer rules still leads to the result that it had."""

from engine.cards.model import FINISH_EARLY
from engine.games import GAMES
from engine.games.skippy.cards import STOCKS
from engine.table.active_game import ActiveGame
from engine.table.records import read_record
from engine.table.scoreboard import Match
from tests.support.games import SAMPLES


def test_a_match_game_of_partners_with_a_head_start_that_finished_early():
    record = read_record((SAMPLES / "record-2-skippy-partners.tableside").read_bytes())
    moments = []

    game = ActiveGame.replayed(GAMES, record.deal, record.log, moments.append)

    dealt = GAMES["skippy"].known(moments[0].position, 0)
    assert record.version == 2
    assert sorted(dealt.count(stock) for stock in STOCKS[:4]) == [9, 12, 12, 12]
    assert FINISH_EARLY in [logged.move for logged in record.log]
    assert (game.winners, game.scores) == (record.winners, record.scores) == ((1, 3), (8, 3, 7, 4))
    assert (game.scoreboard.match, game.scoreboard.games) == (Match("points", 500), 2)
