import pytest

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.games.uis import UIS
from engine.presentation.host_warnings import HostWarnings
from engine.presentation.length_words import duration, likely_length
from engine.presentation.match_words import lost_scores, match_choices
from engine.presentation.rules_form import RuleChoices
from engine.presentation.saved_rules import MOST_SAVED, SavedRules
from engine.table.messages import SetHeadStart, SetMatch
from engine.table.scoreboard import Match, Scoreboard

SKIPPY, SKYJO = UIS["skippy"].game, UIS["skyjo"].game
DEFAULTS = SKIPPY.house_rules.settle({})


class Store(dict):
    keep = dict.__setitem__

    def text(self, key):
        return self.get(key, "")


@pytest.mark.parametrize("older_host", [False, True])
@pytest.mark.parametrize("ui", UIS.values(), ids=UIS)
def test_every_choice_is_worded_accepted_and_says_what_else_it_changes(ui, older_host):
    choices, game = RuleChoices(ui, older_host), ui.game
    hosts_rules = game.first_release.house_rules if older_host else game.house_rules
    for start in ({}, *({"preset": name} for name in choices.presets())):
        before = game.house_rules.settle(start)
        for field in choices.fields():
            assert field.title != field.name
            assert len(set(field.labels.values())) == len(field.labels)
            for value in field.labels:
                rules, note = choices.choose(before, field.name, value)
                assert hosts_rules.settle(choices.request(rules).rules)[field.name] == value
                assert bool(note) == (rules != before | {field.name: value})
                assert likely_length(game, rules, 5).text


def test_a_very_long_game_gets_a_warning_and_the_length_is_for_a_table_that_can_begin():
    assert not likely_length(SKIPPY, DEFAULTS, 4).very_long
    assert likely_length(SKIPPY, DEFAULTS | {"stock": 30}, 12).very_long
    assert likely_length(SKIPPY, DEFAULTS, 1).text.endswith("with 2 players.")
    assert likely_length(SKIPPY, DEFAULTS | {"partners": True}, 5).text.endswith("with 6 players.")
    assert [*map(duration, (0.3, 22, 119, 200))] == [
        "2 minutes",
        "20 minutes",
        "2 hours",
        "3 hours",
    ]


def test_points_are_offered_only_where_a_game_has_them():
    assert "First to 500 points" in match_choices(SKIPPY, None).values()
    offered = match_choices(SKYJO, Match("wins", 7)).values()
    assert [*offered] == ["No match", "First to 7 wins", "Most wins in 5 games"]


def test_only_a_change_that_drops_a_matchs_scores_is_warned_of():
    board = Scoreboard(match=Match("wins", 3), scores={"Ada": 1}, games=1)
    wanted = None, Match("games", 3), Match("wins", 5)
    assert [bool(lost_scores(board, match)) for match in wanted] == [True, True, False]
    assert not lost_scores(Scoreboard(match=Match("wins", 3)), None)


def test_requests_sent_together_get_one_warning_however_late_their_refusals_come():
    warnings, refusal = HostWarnings(), Reason("guests_uninformed", ("Olga",))
    warnings.sent(SetMatch(None))
    warnings.heard()
    for stool in (0, 6):
        warnings.sent(SetHeadStart(stool, "skippy", 2))
    insisting = warnings.take(refusal).requests
    assert insisting == [SetHeadStart(stool, "skippy", 2, anyway=True) for stool in (0, 6)]
    for request in insisting:
        warnings.sent(request)
    assert warnings.take(refusal) is None


@pytest.mark.parametrize(
    "damage", ["{", "[]", "[" * 5000, '{"name": 3}', '{"name": "X", "rules": {"stock": 99}}']
)
def test_a_damaged_entry_loses_only_itself_and_is_not_overwritten(damage):
    saved = SavedRules(store := Store(), SKIPPY)
    for name in ("one", "two"):
        saved.save(name, DEFAULTS)
    store["saved_rules/skippy/1"] = damage
    saved.save("Three", DEFAULTS)
    assert ([*saved.by_name()], store["saved_rules/skippy/1"]) == (["Three", "two"], damage)


def test_saved_rules_keep_to_their_limits():
    saved = SavedRules(Store(), SKIPPY)
    for number in range(MOST_SAVED):
        saved.save(str(number), DEFAULTS)
    for name, cause in (("more", "have 20 sets"), (" ", "1 to 32"), ("x" * 33, "1 to 32")):
        with pytest.raises(BadInput, match=cause):
            saved.save(name, DEFAULTS)
    saved.save("3", DEFAULTS | {"stock": 7})
    saved.delete("4")
    saved.save("more", DEFAULTS)
    assert (len(saved.by_name()), saved.by_name()["3"]["stock"]) == (MOST_SAVED, 7)
