"""Deserted games, removals that stick, and names that can be told apart."""

import unicodedata

import pytest

from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.disconnects import GRACE
from engine.table.effects import PutAside, TakeBack
from tests.support.evening import Evening, names, started
from tests.support.games import ALL_GAMES


def one_guest_at_a_server():
    evening = Evening(bots=1)
    ada = evening.sit("Ada", key="ada")
    evening.start(ada)
    evening.play_out(6)
    return evening, ada


@pytest.mark.parametrize("how", ["lid shut", "killed", "resumed"])
def test_a_deserted_game_is_put_aside_after_the_usual_minute_and_newcomers_play(how):
    evening, ada = one_guest_at_a_server()
    ada.leave(silent=how == "lid shut")
    if how == "resumed":
        active = evening.table._flow.active
        evening = Evening("skippy", ActiveGame.replayed(ALL_GAMES, active.deal, active.log))
    evening.wait(GRACE - 1)
    assert evening.sit("Early").refusal == "playing"
    evening.wait(1)

    assert PutAside("deserted") in evening.saving
    evening.start(bruno := evening.sit("Bruno"))
    assert (bruno.begin.serial, sorted(names(bruno))) == (1, ["Bruno", "Pip"])


def test_a_deserted_game_comes_back_with_its_player_while_the_table_is_unused():
    evening, ada = one_guest_at_a_server()
    ada.leave(silent=True)
    evening.wait(GRACE)
    watcher = evening.sit("Wim", watch=True)

    back = evening.sit("Ada", key="ada")

    assert (back.known.piles, watcher.number, back.roster.paused) == (ada.known.piles, 6, False)
    assert (evening.saving.count(TakeBack()), reports.Restored(6) in evening.reports) == (1, True)
    assert evening.finish().winners


@pytest.mark.parametrize("other", [{"web": True}, {"owner": True, "bot": True}])
def test_with_a_phone_or_a_hosting_bot_present_a_stand_in_comes_instead(other):
    evening = Evening()
    stays, ada = evening.sit("Pia", key="pia", **other), evening.sit("Ada", key="ada")
    evening.start(ada)
    ada.leave(silent=True)
    evening.wait(GRACE)
    assert (stays.roster.named("Ada").stand_in, stays.roster.paused) == (True, False)


def test_a_removed_player_stays_out_under_any_name_until_let_back_in():
    evening = Evening()
    ada, bruno = evening.sit("Ada"), evening.sit("Bruno", key="bruno", address="10.0.0.2")
    ada.ask(m.Remove(bruno.stool))
    tries = [
        evening.sit("Bruno", key="bruno", address="10.0.0.9"),
        evening.sit("Bruno", key="bruno", watch=True),
        evening.sit("Not Bruno", key="new", address="10.0.0.2", or_watch=True),
    ]
    assert [(seat.refusal, seat.dismissed) for seat in tries] == [("removed", True)] * 3
    chen = evening.sit("Chen", key="chen", address="10.0.0.3")
    assert (chen.ask(m.Readmit("Bruno")), ada.ask(m.Readmit("Chen"))) == (
        "host_only",
        "not_removed",
    )
    ada.ask(m.Readmit("Bruno"))
    assert evening.sit("Bruno", key="bruno", address="10.0.0.2").refusal is None


@pytest.mark.parametrize("address", ["10.0.0.2", "127.0.0.1"])
def test_a_shared_address_is_not_barred(address):
    evening = Evening()
    ada = evening.sit("Ada", address="10.0.0.2")
    ada.ask(m.Remove(evening.sit("Bruno", key="bruno", address=address).stool))
    assert evening.sit("Chen", key="chen", address=address).refusal is None


def test_the_host_removes_a_watcher_but_not_the_tables_owner():
    evening = Evening()
    evening.sit("TV", owner=True, watch=True)
    ada, wim = evening.sit("Ada"), evening.sit("Wim", watch=True)
    assert ada.ask(m.RemoveWatcher("TV")) == "nobody_to_remove"
    ada.ask(m.RemoveWatcher("Wim"))
    assert (wim.dismissed, evening.sit("Wim", watch=True).refusal) == (True, "removed")


def test_a_player_who_is_let_back_in_during_the_game_gets_the_seat_again():
    evening, ada, bruno, _ = started()
    ada.ask(m.Remove(bruno.stool))
    assert Evening(removed=ada.roster.removed).sit("B", key="bruno").refusal == "removed"
    ada.ask(m.Readmit("Bruno"))
    assert evening.sit("Bruno", key="bruno").known.piles == bruno.known.piles


def test_a_table_that_is_taken_over_between_games_keeps_its_bots_and_counts_on():
    first, ada = one_guest_at_a_server()
    ada.ask(m.Abandon())
    evening = Evening()
    evening.carry_out(evening.table.reopen(first.table.roster()))
    evening.start(back := evening.sit("Ada", stool=ada.stool))
    assert (names(back), back.begin.serial) == (names(ada), 1)


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \ufe0f", "\u0301", "\U000e0041"])
def test_an_invisible_name_is_refused(name):
    assert Evening().sit(name).refusal == "bad_name"


@pytest.mark.parametrize(
    "twin", [unicodedata.normalize("NFD", "José"), "Jo\u200bsé", "J\u043esé", "Ｊosé", "José\u3164"]
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    evening = Evening()
    evening.sit("José")
    assert evening.sit(twin).sitter.name == f"{twin} (2)"
    assert evening.sit("Jose").sitter.name == "Jose"
