import asyncio
from urllib.parse import urlsplit

import pytest
from PySide6.QtWidgets import QApplication, QRadioButton

from engine.presentation.gestures import START
from engine.table.setup import Setup
from qtclient.scene import timing
from tests.support.games import ALL_GAMES, skippy
from tests.support.pages import seated, visiting_url
from tests.support.qr_code import scanned

pytestmark = pytest.mark.usefixtures("isolated")


def visit(player, url, name):
    """A page that stays connected, on the window's own network thread."""

    async def stay():
        async with visiting_url(url, name) as page:
            await page.until(seated)
            await asyncio.Event().wait()

    player.window.navigator.network.job().start(stay())


def invite(player):
    player.press("Invite Phones")
    player.wait(lambda: player.dialog.code.url)
    return player.dialog.code.url


def names(player):
    return [sitter.name for sitter in player.guest.roster.sitters]


@pytest.mark.parametrize("theme", ["evening", "daylight", "contrast"])
def test_a_solo_table_invites_by_a_code_that_scans_in_every_theme(ada, theme):
    ada.action(f"theme_{theme}").trigger()
    ada.wait(lambda: ada.action(f"theme_{theme}").isChecked())
    ada.host()
    url = invite(ada)
    assert scanned(ada.dialog.grab().toImage()) == url
    ada.press("Done")
    assert scanned(ada.page.view.grab().toImage()) == url
    visit(ada, url, "Pia")
    ada.wait(lambda: names(ada) == ["Ada", "Pia"])
    ada.press_legend(START)
    ada.wait(lambda: ada.guest.roster.countdown)


def test_withdrawing_takes_the_code_off_the_felt_and_a_new_one_differs(ada):
    ada.host()
    first = invite(ada)
    ada.press("Withdraw Invitation")
    ada.wait(lambda: not ada.window.session.phones.url())
    assert not scanned(ada.page.view.grab().toImage())
    assert urlsplit(invite(ada)).fragment != urlsplit(first).fragment


def test_with_several_networks_the_host_chooses(ada, monkeypatch):
    monkeypatch.setattr("qtclient.session.phones.phone_addresses", lambda: ("10.0.0.2", "10.9.0.2"))
    ada.host()
    assert invite(ada).startswith("http://10.0.0.2:27813/#")
    ada.dialog.network.setCurrentIndex(1)
    ada.dialog.network.activated.emit(1)
    assert ada.dialog.code.url.startswith("http://10.9.0.2:27813/#")


def test_the_host_is_asked_before_a_bare_address_watches(ada):
    ada.host()
    url = invite(ada)
    ada.press("Done")
    visit(ada, url.partition("#")[0], "<i>TV</i>")
    ada.wait(ada.page.watch_request_bar.isVisible)
    assert ada.page.watch_request_bar.heading.text() == "<i>TV</i> asks to watch."
    ada.press("Allow")
    ada.wait(lambda: ada.guest.roster.watchers == ("<i>TV</i>",))


def test_the_big_screen_has_no_seat_and_no_hud_and_returns_to_the_code(ada, monkeypatch):
    monkeypatch.setattr(timing, "BIG_SCREEN_RESULT", 0.2)
    won_at_once = skippy(("1", "7"), ("5 5", ""))
    setup = Setup("Kitchen", "skippy", won_at_once.rules, bots=2, pace=0.05, scenario=won_at_once)
    ada.window.navigator.host(setup, public=False, big_screen=True)
    ada.wait(lambda: ada.page and ada.window.session.phones.url())
    assert (ada.window.isFullScreen(), ada.guest.stool) == (True, None)

    ada.press_legend(START)
    ada.wait(lambda: ada.board)
    assert len({seat.place.size().toTuple() for seat in ada.board.seats}) == 1
    assert (ada.page.hud.isVisible(), ada.page.side.isVisible()) == (False, False)
    ada.wait(lambda: ada.page.scene.result_panel)
    ada.wait(lambda: ada.page.scene.ring)
    assert scanned(ada.page.view.grab().toImage()) == ada.window.session.phones.url()

    ada.action("leave").trigger()
    assert not ada.window.isFullScreen()
    ada.host()
    assert ada.page.hud.isVisible()


def test_the_lobby_opens_a_big_screen_where_sitting_down_brings_the_hud_back(ada):
    ada.press("Host on the Big Screen")
    ada.wait(lambda: ada.page and ada.window.session.phones.url())
    assert ada.guest.roster.game == next(iter(ALL_GAMES))
    ada.action("Sit Down").trigger()
    ada.wait(lambda: names(ada) == ["Ada"] and ada.page.hud.isVisible())


def test_the_owner_of_a_big_screen_plays_on_a_phone_under_their_own_name(ada):
    ada.press("Host on the Big Screen")
    ada.wait(lambda: ada.page and ada.window.session.phones.url())
    visit(ada, ada.window.session.phones.url(), "Ada")
    ada.wait(lambda: names(ada))
    assert (names(ada), ada.guest.roster.watchers) == (["Ada"], ("Big screen",))


def test_a_guest_stands_up_in_a_game_sees_no_hand_and_sits_down_again(pair):
    ada, bruno = pair()
    ada.press_legend(START)
    bruno.see_the_deal()
    assert not bruno.action("invite").isEnabled()
    bruno.action("stand").trigger()
    bruno.press("Stand Up")
    bruno.wait(lambda: bruno.board and bruno.board.viewer.state.begin.seat is None)
    bruno.catch_up()
    assert (bruno.page.hud.hand.cards, ada.guest.roster.named("Bruno").stand_in) == ([], True)
    bruno.action("stand").trigger()
    bruno.wait(lambda: bruno.guest.sitter and not bruno.guest.sitter.stand_in)


def test_the_choice_of_a_seat_stays_put_while_codes_come_and_go(ada):
    def places():
        QApplication.processEvents()
        choices = ada.dialog.findChildren(QRadioButton)
        return [choice.mapTo(ada.dialog, choice.rect().center()) for choice in choices]

    ada.host()
    visit(ada, invite(ada), "Pia")
    ada.wait(lambda: names(ada) == ["Ada", "Pia"])
    ada.press("Done")
    invite(ada)
    before = places()
    ada.press("Seat of Pia")
    ada.wait(lambda: ada.dialog.code.url)
    assert places() == before
    visit(ada, ada.dialog.code.url, "Pia")
    ada.wait(lambda: not ada.dialog.code.url)
    assert places() == before
