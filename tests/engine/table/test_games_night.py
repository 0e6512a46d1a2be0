"""Matches, partners, head starts, latecomers and Finish Early at a table."""

import pytest

from engine.cards.model import FINISH_EARLY
from engine.games import GAMES
from engine.games.skippy.cards import HANDS, STOCKS
from engine.games.skyjo.cards import END_ROUND
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.effects import DeleteSave, SaveDeal, SaveMove
from engine.table.records import read_record, write_record
from engine.table.replay import Replay
from engine.table.scoreboard import Match
from tests.support.evening import Evening, names, started, two
from tests.support.take_over import taken_over

SHORT = {"skippy": {"stock": 5}, "skyjo": {"rounds": 1}}


def table(game="skippy", people=("Ada", "Bruno", "Chen"), rules=None, **setup):
    evening = Evening(game, **setup)
    seats = [evening.sit(n, key=n.lower(), owner=n == "Ada", heir=True) for n in people]
    assert seats[0].ask(m.Configure(game, SHORT[game] | (rules or {}))) is None
    return evening, *seats


def resumed(evening):
    """From what its host would have saved, or None if that is nothing."""
    deal, log = None, []
    for effect in evening.saving:
        match effect:
            case SaveDeal():
                deal, log = effect.deal, log if effect.log is None else list(effect.log)
            case SaveMove():
                log.append(effect.logged)
            case DeleteSave():
                deal = None
    return deal and Evening(deal.game, ActiveGame.replayed(GAMES, deal, log))


def replayed(record):
    return Replay(read_record(write_record(record)), GAMES)


def standings(evening):
    return [report for report in evening.reports if isinstance(report, reports.Standings)]


def test_the_standings_follow_each_game_of_a_match_and_name_winners_only_at_its_end():
    evening, ada, _ = table(people=("Ada", "Bruno"), match=Match("wins", 2))
    while ada.roster.scoreboard.match_goes_on:
        evening.start(ada)
        evening.finish()
    *earlier, last = standings(evening)
    assert [each.winners for each in earlier] == [[]] * (len(evening.records) - 1)
    assert (last.scores[last.winners[0]], last.scores) == (2, ada.roster.scoreboard.wins)
    assert resumed(evening) is None


def test_an_abandoned_game_does_not_count():
    evening, ada, *_ = table(match=Match("games", 1))
    evening.start(ada)
    ada.ask(m.Abandon())
    assert (ada.roster.scoreboard.games, standings(evening)) == (0, [])


@pytest.mark.parametrize("between_games", [False, True])
def test_a_match_survives_a_resume(between_games):
    evening, ada, *_ = table(match=Match("wins", 3))
    evening.start(ada)
    evening.finish()
    ada.ask(m.SetHeadStart(ada.stool, "skippy", 2))
    if not between_games:
        evening.start(ada)
        evening.play_out(3)
    again = resumed(evening)
    back = [again.sit(name, key=name.lower()) for name in ("Ada", "Bruno", "Chen")]
    assert back[0].roster.scoreboard == ada.roster.scoreboard
    assert (back[0].roster.playing, standings(again)) == (not between_games, [])
    if between_games:
        again.start(back[0])
    again.finish()
    assert sum(standings(again)[0].scores.values()) == 2


def test_a_match_and_a_head_start_survive_a_take_over():
    evening, ada, bruno, chen = table(match=Match("wins", 3))
    ada.ask(m.SetHeadStart(chen.stool, "skippy", 2))
    for play in (evening.finish, lambda: evening.play_out(3)):
        evening.start(ada)
        play()
    again, heir, _ = taken_over(bruno, chen)
    assert heir.roster.scoreboard == bruno.roster.scoreboard
    assert heir.begin.head_starts == bruno.begin.head_starts != ()
    replayed(again.finish())
    assert heir.roster.scoreboard.games == 2


def test_points_are_for_skippy_alone():
    _, ada, *_ = table(match=Match("points", 500))
    assert ada.ask(m.Configure("skyjo", {})) == "no_points"
    assert ada.ask(m.SetMatch(None)) is ada.ask(m.Configure("skyjo", {})) is None
    assert ada.ask(m.SetMatch(Match("points", 500))) == "no_points"


def test_a_head_start_follows_its_player_and_leaves_a_card():
    evening, ada, bruno, _ = table()
    assert bruno.ask(m.SetHeadStart(bruno.stool, "skippy", 3)) == "host_only"
    ada.ask(m.SetHeadStart(bruno.stool, "skippy", 9))
    ada.ask(m.SetHeadStart(bruno.stool, "skyjo", 20))
    for stool in (2, 11):
        bruno.ask(m.TakeStool(stool))
        evening.start(ada)
        assert sorted(ada.known.count(stock) for stock in STOCKS[:3]) == [1, 5, 5]
        assert ada.known.count(STOCKS[bruno.begin.seat]) == 1
        assert replayed(evening.finish()).record.version == 2
    ada.ask(m.Configure("skyjo", {}))
    evening.start(ada)
    assert ada.known.status.facts["totals"] == (0, 0, -20)


def test_a_record_that_the_first_release_can_replay_keeps_its_version():
    evening, *_ = started("skyjo", target=1)
    assert evening.finish().version == 1


def test_partners_need_an_even_number_and_the_host_pairs_them():
    evening, ada, bruno, chen = table(rules={"partners": True})
    assert ada.ask(m.Start()) == ada.ask(m.DrawPairs()) == "odd_players"
    ada.ask(m.AddBot("easy"))
    for partner in (chen, bruno):
        assert ada.ask(m.Pair(ada.stool, partner.stool)) is None
        assert (partner.stool - ada.stool) % 12 == 6
    evening.start(ada)
    assert abs(ada.begin.seat - bruno.begin.seat) == 2
    assert replayed(evening.finish()).record.winners in ((0, 2), (1, 3))


def test_drawn_pairs_vary():
    _, ada, *_ = table(people=("Ada", "Bruno", "Chen", "Dana"), rules={"partners": True})
    partners = set()
    for _ in range(20):
        ada.ask(m.DrawPairs())
        partners.add(ada.roster.sitter((ada.stool + 6) % 12).name)
    assert partners == {"Bruno", "Chen", "Dana"}


def test_a_latecomer_gets_a_bots_seat_with_its_cards_and_keeps_it_through_a_resume():
    evening, ada, bruno = table(people=("Ada", "Bruno"), bots=1)
    evening.start(ada)
    evening.play_out(12)
    bot = next(seat for seat in evening.seats.values() if seat.sitter.bot)
    stool, hand = bot.stool, bot.known.visible(HANDS[bot.begin.seat])
    dana = evening.sit("Dana", key="dana", or_watch=True)
    evening.sit("Telly", watch=True)
    assert ada.roster.waiting == ("Dana",)
    assert ada.ask(m.GiveSeat("Telly", stool)) == "not_waiting"
    assert ada.ask(m.GiveSeat("Dana", bruno.stool)) == "not_a_bot"

    assert ada.ask(m.GiveSeat("Dana", stool)) is None

    assert dana.known.visible(HANDS[dana.begin.seat]) == hand
    assert (bot.dismissed, ada.name_of(dana.begin.seat), ada.roster.waiting) == (True, "Dana", ())
    assert resumed(evening).sit("Dana", key="dana").stool == stool
    assert "Dana" in [player.name for player in replayed(evening.finish()).record.deal.players]


def test_whoever_waits_is_seated_for_the_next_game_and_a_bot_gives_way():
    evening, ada, _ = table(people=("Ada", "Bruno"), bots=10)
    evening.start(ada)
    dana, telly = evening.sit("Dana", or_watch=True), evening.sit("Telly", watch=True)
    ada.ask(m.Abandon())
    assert (dana.sitter.name, telly.stool, len(names(ada))) == ("Dana", None, 12)
    assert evening.sit("Emil").refusal is None
    assert evening.sit("Robot", bot=True).refusal == "full"


def test_finishing_skippy_early_gives_everyone_one_turn_also_across_a_take_over():
    evening, ada, bruno, chen = table(rules={"stock": 30, "deck": "classic"})
    evening.start(ada)
    assert bruno.ask(m.FinishEarly()) == "host_only"
    assert bruno.ask(bruno.play(FINISH_EARLY)) is not None
    assert ada.ask(m.FinishEarly()) is None
    assert ada.ask(m.FinishEarly()) == "cannot_finish"
    assert resumed(evening).sit("Ada", key="ada").known.status.finishing
    for host in (taken_over(bruno, chen)[0], evening):
        record = replayed(host.finish()).record
        discards = [e.seat for e in record.log if e.move.target and e.move.target.zone == "discard"]
        assert sorted(discards) == [0, 1, 2]
        assert {record.scores[seat] for seat in record.winners} == {min(record.scores)}
    assert sum(ada.roster.scoreboard.wins.values()) == len(record.winners)


@pytest.mark.parametrize("between_rounds", [False, True])
def test_finishing_skyjo_early_makes_this_round_the_last(between_rounds):
    evening, ada, *_ = table("skyjo", rules={"rounds": 5})
    evening.start(ada)
    if between_rounds:
        evening.play_out()
        ada.ask(ada.play(END_ROUND))
    ada.ask(m.FinishEarly())
    assert bool(evening.records) == between_rounds
    replayed(evening.records[0] if between_rounds else evening.finish())
    assert ada.known.status.facts["round"] == (1,)


@pytest.mark.parametrize(
    ("rules", "by_itself"), [({"rounds": 1}, True), ({"target": None}, True), ({}, False)]
)
def test_the_table_ends_a_single_round_itself(rules, by_itself):
    evening, ada, *_ = started("skyjo", **rules)
    evening.play_out()
    evening.wait(10)
    assert (END_ROUND not in ada.legal, bool(evening.records)) == (by_itself, by_itself)


def test_the_host_is_warned_of_a_guest_of_the_first_release_who_is_then_no_heir():
    evening, ada, _ = two()
    olga = evening.sit("Olga", key="olga", heir=True, features=None)
    assert ada.ask(m.SetMatch(Match("wins", 2))) == "guests_uninformed"
    assert ada.ask(m.SetHeadStart(ada.stool, "skippy", 2)) == "guests_uninformed"
    assert olga.sitter.heir
    assert ada.ask(m.SetMatch(Match("wins", 2), anyway=True)) is None
    assert (olga.dismissed, olga.sitter.heir) == (False, False)
    evening.sit("Otto", features=None)
    assert reports.Uninformed("Otto") in evening.reports
    evening.start(ada)
    assert ada.ask(m.FinishEarly()) == "guests_uninformed"


def test_bots_hurry_only_for_someone_alone_and_only_until_their_turn():
    evening, ada = table(people=("Ada",), bots=3)
    evening.start(ada)
    while ada.in_turn:
        evening.play_out(1)
    assert (ada.ask(m.Hurry()), ada.roster.hurrying) == (None, True)
    while ada.roster.playing and not ada.in_turn:
        evening.play_out(1)
    assert not ada.roster.hurrying
    assert started()[1].ask(m.Hurry()) == "not_alone"
