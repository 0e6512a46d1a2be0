"""What the window says and offers about versions, saving, removals and older guests."""

import pytest
from PySide6.QtWidgets import QComboBox

from engine.errors import BadInput
from engine.games import GAMES
from engine.net.address import read_endpoint
from engine.net.failover import election, recovery
from engine.net.failover.recovery import Recovery
from engine.net.hosting import autosave
from engine.net.transport import server
from engine.net.transport.link import Link
from engine.store.database import Database, StoreError
from engine.store.keys import free_secrets
from engine.table import messages as m
from engine.table.features import features_of
from engine.table.reports import Tied


def heading(bar):
    return bar.heading.text() if bar.isVisible() else ""


def test_the_host_sees_that_saving_fails_for_as_long_as_it_does(ada, monkeypatch):
    def full(_database):
        raise StoreError("the disk is full")

    monkeypatch.setattr(autosave, "BEFORE_ALL_IS_WELL", 0)
    with monkeypatch.context() as disk:
        disk.setattr(Database, "transaction", full)
        ada.host(bots=1, deal_at_once=True)
        ada.wait(lambda: heading(ada.page.unsaved_bar) == "This game is not being saved")
        assert not ada.page.side.host_panel.unsaved.isHidden()
    ada.wait(lambda: not heading(ada.page.unsaved_bar))
    assert ada.page.side.host_panel.unsaved.isHidden()


@pytest.mark.parametrize(("answer", "yields"), [("Join Them", True), ("Play On Here", False)])
def test_on_a_tie_the_host_is_asked(ada, monkeypatch, answer, yields):
    ada.host(bots=1, deal_at_once=True)
    connection, answers = ada.window.session.owner.connection, []
    monkeypatch.setattr(connection, "yield_to_rival", lambda: answers.append(True))
    connection._report(Tied("Bruno", 12, 60))
    ada.wait(lambda: heading(ada.page.tie_bar))
    assert "They are at move 60, and you at move 12" in ada.page.tie_bar.text.text()
    ada.press(answer)
    assert (bool(answers), heading(ada.page.tie_bar)) == (yields, "")


def test_a_minority_is_warned_and_may_carry_on(pair, monkeypatch):
    _, bruno = pair(start_at=2)
    bruno.see_the_deal()
    answers, session = [], bruno.window.session
    monkeypatch.setattr(Recovery, "carry_on", lambda _self, *, alone: answers.append(alone))
    session.owner.connection._guest_session._recovery = Recovery.__new__(Recovery)
    session.owner.connection.heard.emit(m.RecoveryStatus(m.Reason("minority", (2, 4))))
    assert "Only 2 of 4 desktops" in bruno.page.host_lost_bar.text.text()
    bruno.press("Carry On Anyway")
    bruno.wait(lambda: answers == [True])


@pytest.mark.parametrize("how", ["hand-over", "crash"])
def test_the_table_outlives_its_host_between_games(pair, monkeypatch, how):
    monkeypatch.setattr(election, "FOR_STRAGGLERS", 0)
    monkeypatch.setattr(recovery, "BEFORE_THE_OFFER", 0)
    ada, bruno = pair("skyjo", bots=1)
    stool = bruno.guest.stool
    if how == "crash":
        send = Link.send
        monkeypatch.setattr(
            Link, "send", lambda link, n: isinstance(n, m.Farewell) or send(link, n)
        )
        ada.window.navigator.leave()
        for button in (bruno.page.host_lost_bar.accept, bruno.page.host_lost_bar.confirm):
            bruno.wait(button.isVisible)
            button.click()
    else:
        ada.wait(lambda: ada.guest.roster.named("Bruno"))
        ada.action("leave").trigger()
        ada.press("Hand Over")

    bruno.wait(lambda: bruno.guest.connected and bruno.guest.roster.host == stool)
    roster = bruno.guest.roster
    assert (roster.game, sorted(s.name for s in roster.sitters)) == ("skyjo", ["Bruno", "Pip"])


def test_a_game_that_was_handed_over_stays_in_the_lobby_as_an_earlier_version(pair):
    ada, _ = pair(start_at=2)
    ada.see_the_deal()
    ada.action("leave").trigger()
    ada.press("Hand Over")
    saved = ada.window.navigator.saved
    ada.wait(lambda: any("earlier version, move 0" in card.wording for card in saved.cards))


def test_the_host_removes_a_watcher_and_lets_them_back_in(launch, isolated, tmp_path):
    def choose(text):
        ada.page.table_actions.removal.aboutToShow.emit()
        ada.action(text).trigger()

    ada, wim = launch(), launch("Wim", tmp_path / "wim")
    ada.host(public=True, bots=1, deal_at_once=True)
    wim.join(ada)
    ada.wait(lambda: ada.guest.roster.watchers)
    choose("Wim (watching)")
    ada.press("Remove")
    wim.wait(lambda: "removed you" in wim.window.lobby.message.text())
    ada.wait(lambda: ada.guest.roster.removed)
    choose("Let Wim Back In")
    ada.wait(lambda: not ada.guest.roster.removed)
    wim.join(ada)
    assert wim.guest.roster.watchers == ("Wim",)


def test_the_host_is_asked_before_a_rule_sends_a_guest_away(pair, monkeypatch):
    older = tuple(feature for feature in features_of(GAMES) if feature.rule != "draw_reach")
    monkeypatch.setattr("engine.net.guest_session.features_of", lambda _games: older)
    ada, bruno = pair()
    form = ada.page.side.host_panel.form
    form.show_choice("skippy", {**form.rules, "draw_reach": 3})
    form.chosen.emit()
    ada.wait(lambda: ada.dialog)
    assert ("Bruno" in ada.dialog.accessibleDescription(), form.rules["draw_reach"]) == (True, None)
    ada.press("Change the Rules")
    bruno.wait(lambda: "needs a newer Tableside" in bruno.window.lobby.message.text())
    ada.wait(lambda: ada.guest.roster.rules["draw_reach"] == 3)


def test_a_namesake_is_asked_which_seat_is_theirs(launch, isolated, tmp_path):
    ada, first, second = launch(), *(launch("Robin", tmp_path / "robin") for _ in range(2))
    ada.host(public=True, start_at=3)
    for robin in (first, second):
        robin.join(ada)
    for robin in (first, second):
        robin.see_the_deal()
    piles = dict(second.guest.known.piles)
    address = ada.window.session.owner.connection.address
    for robin in (first, second):
        robin.window.navigator.leave()
    ada.wait(lambda: free_secrets(tmp_path / "robin")[1:])

    second.window.navigator.join(read_endpoint(address))
    second.wait(lambda: second.dialog)
    second.dialog.findChild(QComboBox).setCurrentText("Robin (2)")
    second.press("Take Your Seat")

    second.wait(lambda: second.page and second.guest.known.piles == piles)


@pytest.mark.parametrize(
    ("part", "error"),
    [("open_listener", BadInput("no port")), ("certificate.host_context", OSError())],
)
def test_opening_to_the_network_is_offered_again_after_it_failed(
    ada, isolated, monkeypatch, part, error
):
    def fail(*_):
        raise error

    ada.host(bots=1, deal_at_once=True)
    with monkeypatch.context() as broken:
        broken.setattr(f"{server.__name__}.{part}", fail)
        ada.action("publish").trigger()
        ada.wait(lambda: any("could not be opened" in line for line in ada.log))
    ada.wait(ada.action("publish").isEnabled)
    ada.action("publish").trigger()
    ada.wait(lambda: ada.window.session.owner.connection.address)


def test_the_owner_keeps_the_hosts_rights_while_watching(ada):
    ada.host(bots=1)
    session = ada.window.session
    session.owner.send(m.Sit("Ada", watch=True))
    ada.wait(lambda: session.watching)
    assert session.host is session.owner
