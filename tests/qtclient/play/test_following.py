"""Following a game: the log of turns, the marks, the moments, and who is next."""

import pytest
from PySide6.QtGui import QGuiApplication

from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, STOCKS
from engine.games.skyjo.cards import DRAW_PILE, HELD
from engine.presentation.gestures import Pick
from engine.table import messages as m
from qtclient.config.preferences import PACES
from qtclient.scene import seat
from qtclient.scene.effects import EffectItem
from tests.support.games import skippy, skyjo

RIVAL = "5 5 5 5 5", ""


def card(number):
    return Pick(HANDS[0], number)


def test_a_turn_is_one_entry_of_the_log_which_can_be_copied(ada):
    ada.host(skippy(("9 9 9 9 1", "2 7"), RIVAL))
    ada.move(STOCKS[0], BUILDS[0])
    ada.move(card(2), BUILDS[0])
    ada.move(card(7), DISCARDS[0][0])
    moves = ada.page.side.moves
    [turn] = [entry.turn for entry in moves.entries if entry.turn]
    assert turn.cards == ada.board.seats[0].state.last_turn
    assert turn.cards == ((1, "prized"), (2, "played"), (7, "discarded"))
    moves.setCurrentRow(moves.count() - 1)
    moves.copy()
    copied = QGuiApplication.clipboard().text()
    assert copied == "Ada built 1 from the stock. Ada built 2. Ada discarded 7"


def test_an_undone_card_leaves_the_turn(ada):
    ada.host(skippy(("9 9 9 9", "1 2 7"), RIVAL))
    ada.move(card(1), BUILDS[0])
    ada.move(card(2), BUILDS[0])
    ada.await_move(lambda: ada.press("undo"))
    ada.catch_up()
    assert ada.board.seats[0].state.last_turn == ((1, "played"),)


def test_what_others_changed_is_marked_until_one_moves(ada):
    def marked():
        return {spot for spot, pile in ada.board.piles.items() if pile.state.changed}

    ada.host(skippy(("9 9", "7 8"), ("5 5 1", ""), draw="12 " * 20), pace=0)
    ada.move(card(7), DISCARDS[0][0])
    ada.wait(lambda: ada.guest.in_turn)
    ada.catch_up()
    assert {spot.zone for spot in marked()} == {"stock", "build", "discard"}
    assert all(spot.seat != 0 for spot in marked())
    ada.await_move(lambda: ada.click(card(8), DISCARDS[0][1]))
    ada.wait(lambda: ada.guest.in_turn)
    ada.catch_up()
    assert {spot.zone for spot in marked()} == {"discard"}


@pytest.mark.parametrize(
    ("hand", "build", "sound"),
    [
        (15, "", "reverse"),
        (16, "", "draw"),
        (14, "", "lock"),
        (12, "1 2 3 4 5 6 7 8 9 10 11", "complete"),
    ],
)
def test_each_big_moment_has_its_picture_and_sound(ada, hand, build, sound):
    sounds = []
    ada.window.sounds.card = sounds.append
    ada.host(skippy(("9 9 9 9 9", "R D N 12"), RIVAL, builds=[build]))
    ada.click(card(hand), BUILDS[0])
    ada.wait(lambda: sound in sounds)
    assert any(isinstance(item, EffectItem) for item in ada.page.scene.items())


def test_a_stock_of_three_is_urgent_and_the_felt_says_who_is_next(ada):
    ada.host(skippy(("9 9 9 1", "R 7"), RIVAL, RIVAL))
    order = ada.page.scene.caption.state.order
    assert (order.now, order.clockwise) == ("Your turn", True)
    assert order.next_up == f"{ada.guest.name_of(1)} is next"
    assert not ada.board.piles[STOCKS[0]].state.urgent
    ada.move(STOCKS[0], BUILDS[0])
    assert ada.board.piles[STOCKS[0]].state.urgent
    ada.move(card(15), BUILDS[0])
    order = ada.page.scene.caption.state.order
    assert (order.now, order.clockwise) == (f"{ada.guest.name_of(2)}’s turn", False)


def test_a_card_leaving_the_hand_redraws_the_seats_words_but_not_its_panel(ada, monkeypatch):
    ada.host(skippy(("9 9 9 9", "1 7"), RIVAL, RIVAL))
    ada.page.view.grab()
    panels, words = [], []
    monkeypatch.setattr(seat.SeatItem, "draw", lambda item, _painter: panels.append(item))
    monkeypatch.setattr(seat, "write", lambda _painter, _line, text, *_, **__: words.append(text))
    ada.move(card(1), BUILDS[0])
    ada.page.view.grab()
    assert (panels, words) == ([], ["You", "1 in hand"])


def test_skyjos_drawn_card_shows_large_beside_its_pile(ada):
    ada.host(skyjo("5 ?3 ?12", "?0 ?1 ?1"))
    ada.move(DRAW_PILE)
    held, pile = ada.board.held, ada.board.piles[DRAW_PILE].area
    assert held.state.cards == tuple(ada.known.visible(HELD[0])) != ()
    assert 0 < held.area.left() - pile.right() < pile.width() / 2 < held.area.width() / 2


def test_alone_with_bots_one_click_skips_to_ones_turn(ada):
    ada.host(skippy(("9 9", "7 8"), RIVAL, RIVAL))
    assert not ada.page.hud.skip.isEnabled()
    ada.move(card(7), DISCARDS[0][0])
    ada.press("skip")
    ada.wait(lambda: ada.page.hud.lit)


def test_the_hosts_speed_sets_the_bots_pace_unless_one_was_given(ada):
    ada.host(bots=1, pace=PACES["normal"])
    ada.action("speed_fast").trigger()
    ada.window.session.ask_as_host(m.SetHints(False))
    ada.wait(lambda: not ada.guest.roster.hints)
    assert ada.guest.roster.pace == PACES["normal"]
    ada.window.session.pace_given = False
    for speed in ("instant", "fast"):
        ada.action(f"speed_{speed}").trigger()
        ada.wait(lambda speed=speed: ada.guest.roster.pace == PACES[speed])
