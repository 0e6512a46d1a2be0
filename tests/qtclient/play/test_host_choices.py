"""What the host chooses for the evening: rules, a match, head starts, pairs and latecomers."""

import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton

from engine.net.invitation import read_invitation
from engine.presentation.length_words import likely_length
from engine.table import messages as m
from engine.table.arrivals import Arrivals
from engine.table.scoreboard import Match
from qtclient.config.settings import Settings
from qtclient.play.latecomer_bar import LatecomerBar
from qtclient.widgets.match_form import MatchForm
from qtclient.widgets.rules_form import RulesForm
from tests.support.games import ALL_GAMES
from tests.support.lan import ROOT
from tests.support.topper_ui import ALL_UIS


def box(parent, name):
    return parent.findChild(QComboBox, name)


def texts(parent, name):
    return [box(parent, name).itemText(index) for index in range(box(parent, name).count())]


def choose(parent, name, text):
    index = texts(parent, name).index(text)
    box(parent, name).setCurrentIndex(index)
    box(parent, name).activated.emit(index)


@pytest.fixture
def form(qtbot, tmp_path):
    shutil.copy(ROOT / "tests/samples/settings-1-saved-rules.ini", tmp_path / "settings.ini")
    qtbot.addWidget(form := RulesForm(ALL_UIS, settings := Settings(tmp_path, None)))
    form.show_choice("skippy", settings.rules(ALL_GAMES["skippy"]))
    return form


def test_the_form_gives_reasons_tells_of_other_changes_and_stores_nothing(form, tmp_path):
    stored = (tmp_path / "settings.ini").read_bytes()
    recycle = box(form, "recycle")
    assert (recycle.isEnabled(), recycle.currentText()) == (False, "Classic deck only")
    choose(form, "preset", "Gran’s, long")
    assert (recycle.isEnabled(), form.rules["stock"]) == (True, 25)
    choose(form, "deck", "All action cards")
    assert form.findChild(QLabel, "deck_note").text() == "That also set “Full piles” to “Stay out”."
    form.show_length(12)
    assert form.length.text() == likely_length(ALL_GAMES["skippy"], form.rules, 12).text
    choose(form, "partners", texts(form, "partners")[0])
    assert form.length.text().startswith("A very long game")

    choose(form, "game", "Skyjo")
    choose(form, "preset", "Bedtime")
    assert not box(form, "target").isEnabled()
    choose(form, "rounds", "Not fixed")
    assert (box(form, "target").isEnabled(), form.typed_rules()["target"]) == (True, 100)
    assert (tmp_path / "settings.ini").read_bytes() == stored


def test_a_match_for_points_is_switched_off_with_a_note(qtbot):
    qtbot.addWidget(form := MatchForm())
    form.show_match(ALL_GAMES["skippy"], None)
    choose(form, "match", "First to 500 points")
    form.goal.setValue(300)
    assert form.match == Match("points", 300)
    form.show_match(ALL_GAMES["skyjo"], form.match)
    assert (form.match, "no points" in form.note.text()) == (None, True)


def test_rules_are_saved_chosen_again_and_deleted(ada):
    ada.host(rules={"stock": 7})
    form = ada.page.side.host_panel.form
    ada.press("Save These Rules…")
    ada.dialog.name.setText("<b>Quick</b>")
    ada.press("Save")
    choose(form, "preset", "Boxed Game")
    ada.wait(lambda: ada.guest.roster.rules["stock"] == 30)
    choose(form, "preset", "<b>Quick</b>")
    ada.wait(lambda: ada.guest.roster.rules["stock"] == 7)
    assert Settings(form._settings.folder, None).rules(ALL_GAMES["skippy"])["stock"] == 7
    ada.press("Delete Saved Rules…")
    ada.press("Delete Saved Rules")
    assert "<b>Quick</b>" not in texts(form, "preset")


def test_a_short_panel_scrolls_to_a_note(ada):
    ada.host(rules={"preset": "boxed"})
    panel = ada.page.side.host_panel
    choose(panel, "deck", "All action cards")
    note = panel.findChild(QLabel, "deck_note")
    ada.wait(lambda: note.visibleRegion().boundingRect() == note.rect())


def test_the_host_sets_a_match_and_pairs(ada):
    ada.host(bots=3, rules={"partners": True})
    panel = ada.page.side.host_panel
    choose(panel, "match", "First to 3 wins")
    panel.match.goal.setValue(2)
    ada.wait(lambda: ada.guest.roster.scoreboard.match == Match("wins", 2))
    ada.press("pairs")
    for partner in ("Pip", "Bolt", "Dot"):
        choose(ada.dialog, "partner", partner)
        ada.wait(lambda partner=partner: ada.guest.roster.named(partner).stool == 6)
    ada.window.session.ask_as_host(m.AddBot("easy"))
    ada.wait(lambda: not ada.dialog and not ada.action("pairs").isEnabled())


def test_a_match_under_way_is_ended_only_after_a_question(ada, monkeypatch):
    ada.host(match=Match("wins", 3))
    session, panel, sent = ada.window.session, ada.page.side.host_panel, []
    monkeypatch.setattr(session.owner.connection, "send", sent.append)
    board = replace(session.roster.scoreboard, scores={"Ada": 1}, games=1)
    session.owner.connection.heard.emit(replace(session.roster, scoreboard=board))
    choose(panel, "match", "No match")
    assert (sent, panel.match.match) == ([], Match("wins", 3))
    ada.press("End Match")
    assert sent == [m.SetMatch(None)]


def test_several_head_starts_get_one_warning_about_an_older_guest(ada, monkeypatch):
    monkeypatch.setattr(Arrivals, "uninformed", lambda _self: ["Olga"])
    ada.host(bots=1)
    ada.press("head_starts")
    ada.dialog.boxes["Ada", "skippy"].setValue(99)
    ada.dialog.boxes["Pip", "skyjo"].setValue(20)
    ada.press("Apply")
    ada.wait(lambda: ada.dialog)
    assert "Olga" in ada.dialog.accessibleDescription()
    ada.press("Go Ahead")
    given = {"skippy": {"Ada": 9}, "skyjo": {"Pip": 20}}
    ada.wait(lambda: ada.guest.roster.scoreboard.head_starts == given)
    assert not ada.dialog


@pytest.mark.parametrize("way", ["abandon", "leave"])
def test_the_ways_out_of_a_game_lead_to_finish_early(ada, way):
    ada.host(bots=1, deal_at_once=True)
    ada.action(way).trigger()
    ada.press("Finish Early…")
    assert "the smallest stock wins" in ada.dialog.accessibleDescription()
    ada.press("Finish Early")
    ada.wait(lambda: ada.guest.known.status.finishing)
    ada.catch_up()
    assert not ada.action("finish_early").isEnabled()


def test_a_latecomer_is_shown_until_dismissed_and_gets_the_chosen_seat(pair):
    ada, bruno = pair(bots=2, deal_at_once=True)
    ada.wait(lambda: ada.guest.roster.waiting)
    bar = LatecomerBar(ada.window.session, ada.page.view)
    bar.show_roster(ada.guest.roster)
    assert (bar.isVisible(), bar.heading.text()) == (True, "Bruno is waiting for a seat.")
    bar.findChild(QPushButton).click()
    bar.show_roster(ada.guest.roster)
    assert not bar.isVisible()

    stool = ada.guest.roster.named("Bolt").stool
    ada.action("give_seat").trigger()
    choose(ada.dialog, "seat", "Seat of Bolt")
    ada.press("Give Seat")
    bruno.wait(lambda: bruno.guest.stool == stool)


@pytest.mark.parametrize("overlay", [(), ("100.64.0.7",)])
def test_the_invitation_has_the_code_and_the_chosen_address(ada, isolated, monkeypatch, overlay):
    addresses = "10.0.0.2", *overlay, "fd00::2", "fe80::2"
    monkeypatch.setattr("qtclient.session.connection.own_addresses", lambda: addresses)
    ada.host(public=True, code="Tulip")
    ada.press("Copy Invitation")
    if overlay:
        choose(ada.dialog, "network", texts(ada.dialog, "network")[-1])
        ada.press("Copy")
    endpoint, code = read_invitation(QApplication.clipboard().text())
    assert (endpoint.addresses, code) == (overlay or ("10.0.0.2",), "Tulip")
    assert endpoint.port == ada.window.session.owner.connection.endpoint.port


def test_a_host_of_the_first_release_is_offered_and_sent_nothing_new(ada, monkeypatch):
    ada.host(bots=3)
    session, panel, sent = ada.window.session, ada.page.side.host_panel, []
    monkeypatch.setattr(session.owner.connection, "send", sent.append)
    session.owner.connection.heard.emit(replace(session.roster, scoreboard=None))
    assert (panel.match.isVisible(), ada.action("head_starts").isEnabled()) == (False, False)
    assert (box(panel, "partners"), texts(panel, "preset")) == (None, ["Basic"])
    choose(panel, "stock", "Stocks of 30")
    choose(panel, "game", "Skyjo")
    assert sent == [
        m.Configure("skippy", {"stock": 30, "draw_reach": None, "deck": "classic"}),
        m.Configure("skyjo", {"target": 100, "doubling": False, "starter": "random"}),
    ]
    session.owner.connection.heard.emit(replace(session.roster, playing=True))
    assert not ada.action("finish_early").isEnabled()
