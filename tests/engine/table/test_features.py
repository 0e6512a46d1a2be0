"""Guests and hosts whose programs know different house rules."""

from dataclasses import replace

import msgspec
import pytest

from engine.cards.model import Reason
from engine.cards.options import HouseRules, Option
from engine.games import GAMES
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.features import features_of, first_features, with_defaults
from engine.table.validation import GameValidator, InvalidNotice, NoticeValidator
from tests.support.evening import Evening, names, started
from tests.support.games import ALL_GAMES
from tests.support.take_over import inherited


def _newer(game):
    """With one rule more, any stock from 5 to 30, and no tie between two rules."""
    options = [option for option in game.house_rules.options if option.name != "stock"]
    options += Option("stock", 10, (), range(5, 31)), Option("jokers", False, (False, True))
    return replace(game, house_rules=HouseRules(tuple(options)))


NEWER = {**ALL_GAMES, "skippy": _newer(GAMES["skippy"])}
NEW_RULES = [{"jokers": True}, {"stock": 7}, {"stock": 30, "deck": "skippy"}]


def newer_table():
    evening = Evening(known_games=NEWER)
    return evening, evening.sit("Ada", owner=True, key="ada", features=None)


@pytest.mark.parametrize("rules", [{}, {"stock": 20}, {"stock": 30, "deck": "classic"}])
def test_a_guest_of_the_first_release_plays_all_that_it_could_and_hears_of_no_other_rule(rules):
    evening, ada = newer_table()
    old = evening.sit("Olga", key="olga", heir=True, features=None)
    assert ada.ask(m.Configure("skippy", rules)) is None
    evening.start(ada)
    assert old.begin.rules.keys() == old.roster.rules.keys() == {"stock", "draw_reach", "deck"}
    assert (old.sitter.heir, ada.begin.rules["jokers"]) == (True, False)


@pytest.mark.parametrize("rules", NEW_RULES)
def test_the_host_is_warned_first_and_then_older_guests_get_a_farewell(rules):
    evening, ada = newer_table()
    old, watcher = evening.sit("Olga", features=None), evening.sit("Wim", features=None, watch=True)
    evening.sit("Nia")
    evening.sit("Pia", key="pia", web=True, features=None)
    ada.ask(m.AddBot("easy"))

    ada.ask(m.Configure("skippy", rules))
    assert ada.heard[-1] == m.Refused(Reason("guests_outdated", ("Olga, Wim",)))
    assert not old.dismissed
    assert ada.ask(m.Configure("skippy", rules, anyway=True)) is None

    assert sorted(names(ada)) == ["Ada", "Nia", "Pia", "Pip"]
    assert [guest.heard[-1].reason.key for guest in (old, watcher)] == ["unknown_game"] * 2
    assert not rules.items() <= old.roster.rules.items()


def test_an_older_newcomer_is_told_what_it_lacks_and_so_is_the_host():
    evening, ada = newer_table()
    ada.ask(m.Configure("skippy", {"jokers": True}))
    old = evening.sit("Olga", features=None, or_watch=True)
    assert old.heard == [m.Farewell(Reason("unknown_game", ("skippy, jokers=true",)))]
    assert evening.reports[-1] == reports.Outdated("Olga", "jokers=true")


def test_nobody_is_heir_to_a_game_that_they_do_not_know():
    evening, ada = newer_table()
    old = evening.sit("Olga", key="olga", heir=True, features=None)
    ada.ask(m.Configure("topper", {}))
    late = evening.sit("Otto", key="otto", heir=True, features=None)
    assert (old.sitter.heir, late.sitter.heir) == (False, False)


def test_a_record_names_no_newer_rule_that_was_not_used():
    evening, ada = newer_table()
    evening.sit("Nia")
    evening.start(ada)
    assert evening.finish().deal.rules.keys() == {"stock", "draw_reach", "deck"}


def test_a_newer_guest_gives_the_rules_that_an_older_host_lacks_their_defaults():
    _, ada, *_ = started()
    validator = NoticeValidator(NEWER)
    for notice in ada.heard:
        validator.hear(notice)
    assert with_defaults(NEWER, ada.begin).rules == {**ada.begin.rules, "jokers": False}


def test_a_game_that_was_taken_over_before_a_rule_was_added_still_resumes():
    _, _, bruno, chen = started(owner="Ada")
    assert ActiveGame.replayed(NEWER, inherited(bruno, chen), ()).rules["jokers"] is False


def test_only_the_first_releases_facts_are_demanded():
    def with_facts(status, facts):
        return msgspec.structs.replace(status, facts=facts)

    def describe(position):
        state = GAMES["skyjo"].describe(position)
        status = with_facts(state.status, state.status.facts | {"bonus": (0,)})
        return msgspec.structs.replace(state, status=status)

    _, ada, *_ = started("skyjo")
    validator = GameValidator(replace(GAMES["skyjo"], describe=describe), 3, {})
    view = ada.known.snapshot()
    validator.check_view(view)
    with pytest.raises(InvalidNotice, match="no round"):
        validator.check_view(msgspec.structs.replace(view, status=with_facts(view.status, {})))


def test_a_guest_who_lists_nothing_knows_exactly_the_first_releases_rules():
    known = {(f.game, f.rule): f.values for f in first_features(NEWER.values())}
    assert known == {
        ("skippy", "stock"): (10, 15, 20, 30),
        ("skippy", "draw_reach"): (None, 3),
        ("skippy", "deck"): ("skippy", "classic"),
        ("skyjo", "target"): (100, None),
        ("skyjo", "doubling"): (False, True),
        ("skyjo", "starter"): ("random", "highest"),
    }


def test_the_longest_sit_fits_a_request():
    branches = (m.Branch("x" * 40, 2**53 - 1),) * m.MOST_BRANCHES
    sit = m.Sit("😀" * 32, features=features_of(GAMES), seen=m.Progress(0, branches, 0))
    assert len(msgspec.json.encode(sit)) < 4096
