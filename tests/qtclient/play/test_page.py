"""Sitting at a table: stools, the start, the HUD, the camera and the host's powers."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QSpinBox

from engine.cards.model import Spot
from engine.games.skippy.cards import DISCARDS, HANDS
from engine.presentation.gestures import START, Pick
from engine.presentation.screen import News
from engine.table.messages import CancelStart, Disconnected
from qtclient.hud.log_view import LogView
from qtclient.session.session import MOST_LINES
from tests.support.games import skippy
from tests.support.topper_ui import ALL_UIS


def choose(form, name, text):
    box = form.findChild(QComboBox, name)
    box.activated.emit(box.findText(text))


def test_the_view_turns_until_you_are_at_the_bottom(pair):
    _, bruno = pair()
    stools = bruno.page.scene.ring.stools
    middle = bruno.page.scene.felt.center().x()
    bruno.wait(lambda: abs(stools[6].x() - middle) < 0.5 and stools[6].y() > stools[0].y())
    assert stools[6].state.sitter.name == "Bruno"
    assert stools[7].x() < middle  # clockwise, so the next player is on one's left


def test_a_guest_starts_and_the_host_cancels(pair):
    ada, bruno = pair()
    bruno.press_legend(START)
    ada.wait(lambda: ada.legend(START).state.text == "3 · Cancel")
    ada.press_legend(START)
    bruno.wait(lambda: bruno.legend(START).state.text == "Start")
    assert bruno.guest.roster.countdown is None


def test_start_says_why_one_player_is_not_enough(ada):
    ada.host()
    ada.press_legend(START)
    ada.wait(lambda: ada.banner.startswith("It takes 2 to play"))


def test_the_host_adds_and_removes_bots(ada):
    ada.host()
    ada.press("add_bot")
    ada.wait(lambda: len(ada.guest.roster.sitters) == 2)
    ada.press("remove_bot")
    ada.wait(lambda: len(ada.guest.roster.sitters) == 1)


def test_guests_see_the_game_and_rules_that_the_host_picks(pair):
    ada, bruno = pair()
    mine, theirs = ada.page.side.host_panel.form, bruno.page.side.host_panel.form
    assert not theirs.isEnabled()
    assert not bruno.action("add_bot").isEnabled()

    choose(mine, "stock", "Stocks of 30")
    bruno.wait(lambda: theirs.rules["stock"] == 30)
    assert theirs.rules["deck"] == "skippy"
    choose(mine, "game", "Skyjo")
    choose(mine, "preset", "Boxed Game")
    ada.wait(lambda: ada.guest.roster.rules.get("doubling"))
    mine.findChild(QSpinBox).setValue(50)

    boxed = {"doubling": True, "starter": "highest", "rounds": None}
    bruno.wait(lambda: theirs.rules == {"target": 50, **boxed})
    assert theirs.findChild(QComboBox, "preset").currentText() == "Custom"
    assert bruno.guest.stool == 6


def test_the_chip_is_green_for_everyone_while_the_hud_is_open(pair, monkeypatch):
    monkeypatch.setattr("qtclient.scene.timing.BEFORE_HUD_OFFER", 0.1)
    ada, bruno = pair()
    chip = ada.page.scene.ring.stools[6].chip
    ada.wait(lambda: chip.state.ready)

    bruno.action("HUD").trigger()
    ada.wait(lambda: not chip.state.ready)
    bruno.wait(bruno.page.docks.offer.isVisible)
    bruno.press("Show HUD")

    ada.wait(lambda: chip.state.ready)
    assert not bruno.page.docks.offer.isVisible()


def test_the_hud_reopens_at_the_deal_and_in_your_turn(ada):
    ada.host(skippy(("9", "7 7"), ("8 8", "")), deal_at_once=False, pace=0.7)
    ada.page.hud.close()
    ada.press_legend(START)
    ada.see_the_deal()
    assert ada.page.hud.isVisible()

    ada.move(Pick(HANDS[0], 7), DISCARDS[0][0])
    ada.page.hud.close()
    ada.wait(ada.page.hud.isVisible)
    assert ada.page.hud.lit


def test_the_hud_is_at_the_top_right_and_remembers_another_place(launch):
    ada = launch()
    ada.host()
    page = ada.page
    assert page.dockWidgetArea(page.hud) == Qt.DockWidgetArea.RightDockWidgetArea
    assert page.hud.y() < page.side.y()
    page.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, page.hud)
    ada.window.close()

    again = launch()
    again.host()
    assert again.page.dockWidgetArea(again.page.hud) == Qt.DockWidgetArea.LeftDockWidgetArea


def test_a_floating_hud_is_docked_from_the_menu_and_reset_layout_restores_all(ada):
    ada.host()
    page = ada.page
    page.hud.setFloating(True)
    ada.action("dock_hud").trigger()
    assert not page.hud.isFloating()

    page.hud.setFloating(True)
    page.side.close()
    ada.action("reset_layout").trigger()
    assert (page.hud.isFloating(), page.side.isVisible()) == (False, True)
    ada.wait(lambda: page.hud.x() == page.side.x() and page.hud.y() < page.side.y())


def test_escape_returns_from_zoom_and_pan(ada):
    ada.host()
    view = ada.page.view
    ada.wait(ada.window.isActiveWindow)
    whole = view.mapToScene(view.rect())
    ada.action("zoom_in").trigger()
    zoomed = view.mapToScene(view.rect())
    ada.drag_in(view.viewport(), QPoint(300, 250), QPoint(400, 300))
    assert whole != zoomed != view.mapToScene(view.rect())

    QTest.keyClick(view, Qt.Key.Key_Escape)
    assert view.mapToScene(view.rect()) == whole


def test_abandoning_asks_first_and_keeps_the_seats(pair):
    ada, bruno = pair(start_at=2)
    ada.see_the_deal()
    ada.action("abandon").trigger()
    ada.press("Abandon Game")
    bruno.wait(lambda: bruno.banner == "The host abandoned the game")
    bruno.wait(lambda: [s.stool for s in bruno.page.scene.ring.stools if s.state.sitter] == [0, 6])


def test_closing_a_hosted_game_asks_first_and_guests_are_told(pair):
    ada, bruno = pair(start_at=2)
    ada.see_the_deal()
    assert not ada.window.close()
    ada.press("Cancel")
    assert ada.window.isVisible()

    ada.window.close()
    ada.press("End the Game")
    assert not ada.window.isVisible()
    bruno.wait(lambda: bruno.window.lobby.message.text() == "The host closed the table.")


def test_a_guest_who_leaves_is_replaced_by_a_bot(pair):
    ada, bruno = pair(start_at=2)
    bruno.see_the_deal()
    bruno.action("leave").trigger()
    bruno.press("Leave")
    ada.wait(lambda: "Bruno left, and a bot plays on for them" in ada.log)
    assert ada.board.seats[1].state.sitter.bot


def test_a_third_game_runs_through_host_bot_and_scene(ada):
    ada.host("topper", bots=3, deal_at_once=True, pace=0)
    card = ada.page.hud.hand.cards[0]
    ada.move(Pick(Spot("hand", 0), card), Spot("laid", 0))
    ada.wait(lambda: ada.page.scene.result_panel)
    laid = [ada.board.piles[Spot("laid", seat)].state.cards for seat in range(4)]
    assert laid[0] == (card,)
    assert ada.board.seats[laid.index(max(laid))].state.won


@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("game", ALL_UIS)
def test_every_game_is_dealt_with_animation_and_played(ada, game, end):
    seats = ALL_UIS[game].game.seats[end]
    ada.host(game, bots=seats - 1, start_at=seats, pace=0, games=1)
    ada.wait(lambda: ada.board and ada.page.controller.playback.busy)
    for _ in range(12):
        ada.wait(lambda: ada.guest.in_turn or not ada.guest.roster.playing)
        if ada.guest.in_turn:
            ada.play_well()
    ada.catch_up()
    shown = {spot: pile.state.size for spot, pile in ada.board.piles.items()}
    assert shown == {spot: ada.guest.known.count(spot) for spot in shown}
    assert not ada.window.grab().isNull()


def test_everyone_sees_who_is_away_and_the_host_decides_how_long_to_wait(pair, monkeypatch):
    ada, bruno = pair(start_at=2)
    bruno.see_the_deal()
    monkeypatch.setattr("engine.net.transport.client.Leave", CancelStart)  # no goodbye
    bruno.window.navigator.leave()
    ada.wait(lambda: ada.board.seats[1].state.tag == "Away")
    assert ada.page.waiting_bar.text.text().startswith("Waiting for Bruno.")

    ada.press("Wait Longer")
    ada.wait(lambda: ada.guest.roster.waits[6] > 100)
    ada.press("Let a Bot Play")
    ada.wait(lambda: "Bruno left, and a bot plays on for them" in ada.log)
    assert not ada.page.waiting_bar.isVisible()

    bruno.join(ada)
    ada.wait(lambda: "Bruno is back" in ada.log)


def test_seats_appear_clockwise_and_all_are_there_after_the_deal(ada):
    def seen():
        return [seat.isVisible() for seat in ada.board.seats]

    ada.host(bots=3, deal_at_once=True)
    assert seen() == [True] * 4
    ada.board.hide_seats()
    assert seen() == [True, False, False, False]
    ada.board.show_share_of_seats(1 / 3)
    assert seen() == [True, True, False, False]


def test_the_log_keeps_its_newest_lines(qtbot):
    qtbot.addWidget(log := LogView("Moves", lambda: ALL_UIS["skippy"]))
    for number in range(MOST_LINES + 5):
        log.add([News(str(number))])
    assert (log.count(), log.item(0).text(), log.entries[0].text) == (MOST_LINES, "5", "5")


def test_a_countdown_ends_with_the_connection(ada):
    ada.host(bots=1)
    ada.press_legend(START)
    ada.wait(lambda: ada.legend(START).state.text == "3 · Cancel")
    ada.page.session.heard.emit(ada.page.session.owner, Disconnected())
    assert ada.legend(START).state.text == "Start"
