"""The host's choices on a phone, with no socket between the page and the table."""

import pytest

from engine.games.uis import UIS
from engine.table import messages as m
from engine.table.scoreboard import Match
from engine.web import messages as page
from engine.web.access import Access
from engine.web.browser_guest import BrowserGuest
from tests.support.evening import Evening


class Phone:
    def __init__(self, evening, name="Pia"):
        self.seat = evening.sit(name, web=True)
        self._guest = BrowserGuest(UIS, m.Sit(name), Access(None, lambda: None), may_sit=True)
        self._heard, self._parts = 0, {}

    @property
    def parts(self):
        for notice in self.seat.heard[self._heard :]:
            self._guest.hear(notice)
        self._heard = len(self.seat.heard)
        self._parts |= self._guest.frame().parts
        return self._parts

    @property
    def controls(self):
        return {control.id: control for control in self.parts["menu"]["host"]}

    def send(self, message):
        self.parts.pop("warning", None)
        if request := self._guest.act(message):
            self.seat.ask(request)

    def choose(self, id, value=0):
        if isinstance(value, str):
            value = [option.text for option in self.controls[id].options].index(value)
        self.send(page.Choose(id, value))


@pytest.fixture
def evening():
    return Evening(bots=3)


@pytest.fixture
def pia(evening):
    return Phone(evening)


def test_a_rule_that_needs_another_is_disabled_and_switching_it_off_is_told(pia):
    recycle = pia.controls["rule:recycle"]
    assert (recycle.disabled, recycle.options[0].text) == (True, "Classic deck only")
    pia.choose("rule:preset", "Boxed Game")
    pia.choose("rule:deck", "All action cards")
    assert pia.controls["changed"].label == "That also set “Full piles” to “Stay out”."
    pia.choose("rule:stock", "Stocks of 7")
    assert (pia.seat.roster.rules["stock"], "changed" in pia.controls) == (7, False)
    assert pia.controls["length"].label.endswith("minutes with 4 players.")


def test_saved_rules_are_checked_by_the_table(pia):
    pia.send(page.UseRules("skippy", {"stock": 12}))
    pia.send(page.UseRules("skippy", {"stock": 99}))
    assert "stock cannot be 99" in pia.parts["refusal"]
    assert pia.parts["menu"]["saving"]["rules"]["stock"] == 12


def test_a_match_head_starts_and_pairs_are_chosen(pia):
    pia.choose("match", "First to 500 points")
    pia.choose("goal", 200)
    pia.choose("goal", 0)
    for amount in (9, 10):
        pia.choose(f"head_start:skippy:{pia.seat.stool}", amount)
    board = pia.seat.roster.scoreboard
    assert (board.match, board.head_starts) == (Match("points", 200), {"skippy": {"Pia": 9}})

    assert "draw_pairs" not in pia.controls
    pia.choose("rule:partners", "Play in pairs")
    for partner in ("Pip", "Bolt", "Dot"):
        pia.choose(f"partner:{pia.seat.stool}", partner)
        assert pia.seat.roster.sitter((pia.seat.stool + 6) % 12).name == partner


def test_the_host_is_warned_of_an_older_guest_and_insists(evening, pia):
    old = evening.sit("Olga", features=None)
    pia.choose("match", "First to 3 wins")
    assert ("Olga" in pia.parts["warning"][0], pia.seat.roster.scoreboard.match) == (True, None)
    pia.choose("insist")
    assert pia.seat.roster.scoreboard.match == Match("wins", 3)
    pia.choose("rule:stock", "Stocks of 7")
    assert (pia.parts["warning"][1], old.dismissed) == ("Change the Rules", False)
    pia.choose("insist")
    assert old.dismissed


def test_a_latecomer_gets_a_bots_seat_and_the_game_finishes_early(evening, pia):
    evening.start(pia.seat)
    dana = evening.sit("Dana", or_watch=True)
    assert pia.parts["menu"]["latecomers"]["text"] == "Dana is waiting for a seat."
    stool = pia.seat.roster.named("Bolt").stool
    pia.choose(f"give_seat:{stool}:Dana")
    assert (dana.stool, pia.parts["menu"]["latecomers"]) == (stool, None)

    assert "Finish Early" in pia.controls["abandon"].question
    pia.choose("finish_early")
    assert dana.known.status.finishing
    assert "finish_early" not in pia.controls
