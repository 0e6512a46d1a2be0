"""The HUD and the side panel, and what a change of appearance must not lose."""

from itertools import count
from time import monotonic

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.games.skippy.cards import BUILDS, HANDS, STOCKS
from engine.presentation.gestures import Pick
from engine.table import messages as m
from qtclient.hud.hud import Hud
from qtclient.play.dragging import DraggedCard
from qtclient.scene.key_layouts import _BY_PLACE, key_of
from tests.support.games import skippy

POSITION = ("9 9 9 9 9", "1 2 7 7 8"), ("5 5", "")


def hand_width(player):
    return player.page.hud.hand.card_rect(0).width()


@pytest.mark.parametrize(("size", "least"), [((1366, 728), 85), ((1920, 1040), 115)])
def test_the_hand_is_large_in_the_corner_and_in_the_strip_which_is_remembered(launch, size, least):
    ada = launch(size=size)
    ada.host(skippy(*POSITION))
    hud = ada.page.hud
    ada.wait(lambda: hand_width(ada) >= least)
    assert hud.x() > ada.page.view.width()
    hud.mover.click()
    ada.wait(lambda: hud.y() > ada.page.view.height() and hand_width(ada) >= least)
    again = launch(size=size)
    again.host(skippy(*POSITION))
    again.wait(lambda: again.page.hud.strip and hand_width(again) >= least)
    again.page.hud.mover.click()
    again.wait(lambda: again.page.hud.y() < again.page.side.y() and hand_width(again) >= least)


def test_undo_and_hint_are_labelled_and_never_move(ada):
    ada.host(skippy(*POSITION))
    buttons = ada.page.hud.undo, ada.page.hud.hint

    def places():
        QApplication.processEvents()
        return [(b.text(), b.mapTo(ada.page, QPoint()), b.size(), b.isVisible()) for b in buttons]

    places()
    before = places()
    ada.move(Pick(HANDS[0], 1), BUILDS[0])
    ada.press("hint")
    assert (places(), buttons[0].isEnabled()) == (before, True)


def test_a_card_rises_under_the_pointer_and_snaps_to_a_pile_that_takes_it(ada):
    ada.host(skippy(*POSITION))
    hand, start = ada.place_of(Pick(HANDS[0], 1))
    ada.point_at(Pick(HANDS[0], 1))
    assert hand.shown_rect(0).top() < hand.card_rect(0).top()
    view, pile = ada.place_of(BUILDS[1])
    QTest.mousePress(hand, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(hand, start - QPoint(40, 0))
    QTest.mouseMove(hand, start - QPoint(90, 0))
    dragged = ada.page.findChild(DraggedCard)
    assert (dragged.tilt < 0, dragged.snapped) == (True, False)
    QTest.mouseMove(hand, hand.mapFromGlobal(view.mapToGlobal(pile + QPoint(15, 15))))
    centre = view.mapFromGlobal(dragged.mapToGlobal(dragged.rect().center()))
    assert dragged.snapped
    assert (centre - pile).manhattanLength() <= 2


@pytest.mark.parametrize("change", ["theme_daylight", "language_de", "felt_wine", "back_plum"])
def test_a_change_of_appearance_loses_nothing_that_is_under_way(ada, change, monkeypatch):
    ada.host(skippy(*POSITION), timer=100)
    ada.move(Pick(HANDS[0], 1), BUILDS[0])
    ada.click(Pick(HANDS[0], 2))
    old, log = ada.page, ada.log
    old.side.open_chat()
    old.side.chat.entry.setText("half a rem")
    half_minutes, clocks = count(monotonic() + 30, 30), {}
    monkeypatch.setattr("qtclient.session.session.monotonic", lambda: next(half_minutes))
    monkeypatch.setattr(Hud, "show_clock", lambda hud, seconds: clocks.setdefault(hud, seconds))
    ada.action(change).trigger()
    ada.wait(lambda: ada.page is not old)
    side = ada.page.side
    assert (side.tabs.currentWidget(), side.chat.entry.text(), ada.log) == (
        side.chat,
        "half a rem",
        log,
    )
    assert ada.page.controller.viewer.chosen == (Pick(HANDS[0], 2),)
    assert ada.board.seats[0].state.last_turn == ((1, "played"),)
    assert 60 < round(clocks[ada.page.hud]) <= 70  # as first shown, before any new roster


def test_the_side_panel_stays_on_chat_and_drops_the_scores_of_another_game(ada):
    ada.host("skyjo", bots=1, deal_at_once=True)
    side = ada.page.side
    side.open_chat()
    ada.window.session.ask_as_host(m.Abandon())
    ada.window.session.ask_as_host(m.Configure("skippy", {}))
    ada.wait(lambda: ada.guest.roster.game == "skippy")
    assert side.tabs.currentWidget() is side.chat
    assert not side.tabs.isTabVisible(side.tabs.indexOf(side.scores))


def test_a_long_link_wraps_and_can_be_copied_and_a_reaction_needs_no_font(ada):
    link = "https://example.org/" + "x" * 63
    ada.host()
    ada.page.side.open_chat()
    lines = ada.page.side.chat.lines
    ada.window.session.owner.send(m.Say(link))
    ada.press("party")
    ada.wait(lambda: "Hooray" in lines.toPlainText())
    assert lines.document().idealWidth() <= lines.viewport().width()
    assert "🎉" not in lines.toPlainText()
    lines.moveCursor(QTextCursor.MoveOperation.Start)
    lines.moveCursor(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    lines.copy()
    assert QApplication.clipboard().text() == f"Ada: {link}"


@pytest.mark.parametrize(
    ("place", "sent", "meant"),
    [("1", "&", "1"), ("2", "É", "2"), ("H", "Р", "H"), ("M", ",", ","), ("H", "D", "D")],
)
def test_the_tables_keys_work_under_french_russian_and_dvorak_layouts(place, sent, meant):
    code = next(code for code, label in _BY_PLACE.items() if label == ord(place))
    event = QKeyEvent(
        QEvent.Type.KeyPress, ord(sent), Qt.KeyboardModifier.NoModifier, code, code, 0
    )
    assert key_of(event) == ord(meant)


def test_the_guided_game_claims_no_length_and_its_words_stand_by_their_pile(ada):
    ada.window.navigator.learn(ada.window.uis["skippy"])
    ada.wait(lambda: ada.page and ada.page.scene.callout)
    assert ada.page.controller.presenter.brief() == "Skippy · Not shuffled"
    callout = ada.page.scene.callout
    assert callout.pile == ada.board.card_rect(STOCKS[0], 1)
    assert callout.area.adjusted(-60, -60, 60, 60).intersects(callout.pile)
    assert not any(map(callout.area.intersects, ada.board.taken()))
