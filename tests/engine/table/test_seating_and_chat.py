"""Stools, watchers and chat."""

import pytest

from engine.cards.model import Face, Moved
from engine.games.skyjo.cards import END_ROUND
from engine.table import messages as m
from tests.support.evening import Evening, names, two


def test_a_favourite_stool_is_given_if_it_is_vacant():
    evening = Evening()
    assert [evening.sit(name, stool=7).stool for name in ("Ada", "Bruno")] == [7, 0]


def test_of_two_who_want_a_stool_one_gets_it():
    _, ada, bruno = two()
    assert (bruno.ask(m.TakeStool(4)), ada.ask(m.TakeStool(4))) == (None, "stool_taken")
    assert (ada.stool, bruno.stool, ada.roster.sitter(4).name) == (0, 4, "Bruno")


def test_a_stool_chosen_during_a_game_is_taken_when_it_ends():
    evening, ada, bruno = two()
    evening.start(ada)
    assert (ada.ask(m.TakeStool(9)), bruno.ask(m.TakeStool(9))) == (None, "stool_taken")
    bruno.ask(m.TakeStool(2))
    bruno.ask(m.TakeStool(bruno.stool))
    assert (ada.stool, bruno.roster.named("Ada").wish) == (0, 9)

    evening.play_out()
    assert (ada.stool, bruno.stool, names(bruno)) == (9, 6, ["Bruno", "Ada"])


def test_everyone_sees_a_figure():
    _, ada, bruno = two()
    ada.ask(m.Dress(m.Figure(2, 3, 4)))
    assert bruno.roster.named("Ada").figure == m.Figure(2, 3, 4)


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_latecomer_watches_seeing_no_hand_and_sits_down_afterwards(game):
    evening, ada, _ = two(game)
    evening.start(ada)
    chen = evening.sit("Chen", or_watch=True)
    assert (chen.heard[0].reason.key, chen.begin.seat) == ("playing", None)
    assert ada.roster.watchers == ("Chen",)
    assert chen.ask(m.Sit("Chen")) == "playing"
    assert chen.ask(m.Start()) == chen.ask(m.Play(1, END_ROUND)) == "not_seated"

    evening.play_out()
    updates = [notice for notice in chen.heard if isinstance(notice, m.Update)]
    held = [e for u in updates for e in u.events if isinstance(e, Moved) and e.face != Face.UP]
    assert {card for event in held for card in event.cards} == {None}
    assert not any(p.cards for u in updates for p in u.view.piles if p.spot.zone == "hand")
    assert chen.known.status == ada.known.status

    ada.ask(m.Abandon())
    assert (names(ada), ada.roster.watchers) == (["Ada", "Chen", "Bruno"], ())


def test_watchers_are_limited():
    evening, ada, _ = two()
    evening.start(ada)
    assert [evening.sit("Sam", or_watch=True).dismissed for _ in range(13)] == [False] * 12 + [True]


def test_the_host_removes_a_player_and_a_bot_plays_on():
    evening, ada, bruno = two()
    evening.start(ada)
    ada.ask(m.Remove(bruno.stool))
    assert (bruno.heard[-1].reason.key, bruno.dismissed) == ("removed", True)
    assert ada.roster.sitter(bruno.stool).stand_in


def test_chat_is_one_plain_line_of_limited_length_and_rate():
    evening, ada, bruno = two()
    assert ada.ask(m.Say(" ")) == ada.ask(m.Say("x" * 301)) == "bad_remark"
    assert [ada.ask(m.Say("<i>hi\nall")) for _ in range(6)] == [None] * 5 + ["chat_too_fast"]
    assert bruno.heard[-1] == m.Said("Ada", "<i>hi all")
    evening.wait(2)
    assert ada.ask(m.Say("again")) is None


def test_the_host_chooses_each_bots_level_and_switches_hints():
    evening, ada, bruno = two(bots=2)
    bot, other = (sitter.stool for sitter in ada.roster.sitters if sitter.bot)
    evening.start(ada)
    assert bruno.ask(m.SetLevel(bot, "hard")) == bruno.ask(m.SetHints(False)) == "host_only"
    assert ada.ask(m.SetLevel(bruno.stool, "hard")) == "not_a_bot"
    assert ada.ask(m.SetLevel(bot, "wizard")) == "no_such_level"
    assert ada.ask(m.SetLevel(bot, "hard")) is ada.ask(m.SetHints(False)) is None
    assert [bruno.roster.sitter(stool).level for stool in (bot, other)] == ["hard", "medium"]
    assert not bruno.roster.hints
