"""Codes, hand-overs and take-overs, as the window offers them."""

import pytest

from engine.net.address import read_endpoint
from engine.net.failover import election, recovery
from engine.net.transport.link import Link
from engine.table.messages import Farewell


def labels(player):
    return [player.page.host_lost_bar.heading.text()] * player.page.host_lost_bar.isVisible()


def test_a_code_is_asked_for_until_it_is_right(launch, isolated, tmp_path):
    ada, bruno = launch(), launch("Bruno", tmp_path / "bruno")
    ada.host(public=True, code="Tulip")
    bruno.window.navigator.join(read_endpoint(ada.page.session.owner.connection.address))
    for code in ("rose", "TULIP"):
        bruno.wait(lambda: bruno.dialog)
        bruno.dialog.code.setText(code)
        bruno.press("Join")
    bruno.wait(lambda: bruno.page and bruno.guest.roster)
    assert "Code: Tulip" in bruno.page.side.host_panel.address.text()


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_host_hands_over_and_the_guest_plays_on_with_the_same_cards(pair, monkeypatch, game):
    monkeypatch.setattr(election, "FOR_STRAGGLERS", 0)
    ada, bruno = pair(game, start_at=2)
    bruno.see_the_deal()
    seen = dict(bruno.guest.known.piles)

    ada.action("leave").trigger()
    ada.press("Hand Over")

    bruno.wait(lambda: labels(bruno) == ["Bruno hosts the game now"])
    bruno.see_the_deal()
    assert (bruno.guest.known.piles, bruno.window.session.owner.connection.hosting) == (seen, True)
    assert (bruno.guest.roster.named("Ada").stand_in, ada.page) == (True, None)


def test_a_guest_who_reaches_nobody_is_warned_before_carrying_on(pair, monkeypatch):
    monkeypatch.setattr(recovery, "BEFORE_THE_OFFER", 0)
    ada, bruno = pair(start_at=2)
    bruno.see_the_deal()
    send = Link.send  # a host that dies says no farewell
    monkeypatch.setattr(Link, "send", lambda link, m: isinstance(m, Farewell) or send(link, m))
    ada.window.navigator.leave()

    bruno.wait(lambda: labels(bruno) == ["The host is gone"])
    bruno.press("Carry On Here")
    bruno.wait(lambda: labels(bruno) == ["Nobody else can be reached"])
    assert "your own Wi-Fi" in bruno.page.host_lost_bar.text.text()
    assert not bruno.window.session.owner.connection.hosting
    bruno.press("Carry On Alone")

    bruno.wait(lambda: labels(bruno) == ["Bruno hosts the game now"])
    assert bruno.guest.roster.host == bruno.guest.stool
