"""Codes, hand-overs and take-overs, as the window offers them."""

import pytest

from engine.net.address import read_door
from engine.net.failover import election, recovery
from engine.net.transport.link import Link
from engine.table.messages import Farewell


def labels(player):
    return [player.room.succession.heading.text()] * player.room.succession.isVisible()


def test_a_code_is_asked_for_until_it_is_right(launch, isolated, tmp_path):
    ada, bruno = launch(), launch("Bruno", tmp_path / "bruno")
    ada.host(public=True, code="Tulip")
    bruno.window.outings.join(read_door(ada.room.party.lead.visit.address))
    for code in ("rose", "TULIP"):
        bruno.wait(lambda: bruno.dialog)
        bruno.dialog.code.setText(code)
        bruno.press("Join")
    bruno.wait(lambda: bruno.room and bruno.guest.roster)
    assert "Code: Tulip" in bruno.room.side.host_panel.address.text()


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_host_hands_over_and_the_guest_plays_on_with_the_same_cards(pair, monkeypatch, game):
    monkeypatch.setattr(election, "FOR_STRAGGLERS", 0)
    ada, bruno = pair(game, start_at=2)
    bruno.see_the_deal()
    seen = dict(bruno.guest.picture.piles)

    ada.action("leave").trigger()
    ada.press("Hand Over")

    bruno.wait(lambda: labels(bruno) == ["Bruno hosts the game now"])
    bruno.see_the_deal()
    assert (bruno.guest.picture.piles, bruno.window.party.lead.visit.hosting) == (seen, True)
    assert (bruno.guest.roster.named("Ada").stand_in, ada.room) == (True, None)


def test_a_guest_who_reaches_nobody_is_warned_before_carrying_on(pair, monkeypatch):
    monkeypatch.setattr(recovery, "BEFORE_THE_OFFER", 0)
    ada, bruno = pair(start_at=2)
    bruno.see_the_deal()
    send = Link.send  # a host that dies says no farewell
    monkeypatch.setattr(Link, "send", lambda link, m: isinstance(m, Farewell) or send(link, m))
    ada.window.outings.leave()

    bruno.wait(lambda: labels(bruno) == ["The host is gone"])
    bruno.press("Carry On Here")
    bruno.wait(lambda: labels(bruno) == ["Nobody else can be reached"])
    assert "your own Wi-Fi" in bruno.room.succession.text.text()
    assert not bruno.window.party.lead.visit.hosting
    bruno.press("Carry On Alone")

    bruno.wait(lambda: labels(bruno) == ["Bruno hosts the game now"])
    assert bruno.guest.roster.host == bruno.guest.stool
