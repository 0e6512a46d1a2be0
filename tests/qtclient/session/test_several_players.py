"""Help while playing, and the other people at the table."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, REVERSE, STOCKS, WILD
from engine.games.uis import UIS
from engine.presentation.gestures import START, Pick
from engine.table.messages import SetTimer
from qtclient.scene.sprite import Sprite
from tests.support.games import skippy

RIVAL = ("8 8", "")


def hand(card, seat=0):
    return Pick(HANDS[seat], card)


def add_player(player, name):
    seated = len(player.guest.roster.sitters)
    player.action("add_player").trigger()
    player.dialog.findChild(QLineEdit).setText(name)
    player.press("Sit Down")
    player.wait(lambda: len(player.guest.roster.sitters) > seated)


@pytest.mark.parametrize("ui", UIS.values(), ids=UIS)
def test_the_guided_game_leads_to_a_win(ada, ui, monkeypatch):
    monkeypatch.setattr("engine.net.hosting.bot_player._pauses", lambda *_: 0)
    ada.action(f"learn_{ui.game.name}").trigger()
    for step in ui.help.guide():
        ada.wait(lambda step=step: ada.page and (ada.catch_up() or ada.prompt == step.text))
        if step.move.is_legend:
            assert not ui.game.skips_legends(ada.guest.roster.rules)  # it waits for a slow reader
            ada.await_move(lambda step=step: ada.press_legend(step.move.verb))
        else:
            ada.move(*ui.input.gesture(step.move)[len(ui.input.in_hand(ada.known)) :])
    ada.wait(lambda: ada.page.scene.result_panel)
    assert ada.page.scene.result_panel.state.headline == "You win!"


def test_the_guide_keeps_a_beginner_on_its_path(ada):
    ada.press("Guided First Game")
    ada.wait(lambda: ada.page and ada.page.controller.viewer.step)
    ada.click(hand(WILD), BUILDS[0])
    assert ada.banner == "Not that one yet. Follow the guide in the HUD."
    assert (ada.prompt[:8], ada.guest.played) == ("Welcome!", 0)


def test_after_a_wrong_choice_the_guide_still_points_to_its_card_and_t_goes_there(ada):
    ada.press("Guided First Game")
    ada.wait(lambda: ada.page and ada.page.controller.viewer.step and ada.page.view.hasFocus())
    assert ada.board.piles[STOCKS[0]].state.hinted
    ada.move(STOCKS[0], BUILDS[0])
    ada.type("4")
    assert (ada.page.hud.hand.chosen, ada.pointed_out) == (3, 2)
    for _ in range(2):
        ada.type("T")
        assert ada.focus == "Hand: 2"


def test_undo_is_offered_until_a_new_card_is_seen(ada):
    ada.host(skippy(("9 2", "1 7"), RIVAL))
    assert not ada.page.hud.undo.isEnabled()
    ada.move(hand(1), BUILDS[0])
    ada.await_move(lambda: ada.press("undo"))
    ada.catch_up()
    assert (ada.page.hud.hand.cards, ada.log[-1]) == ([1, 7], "Ada took a move back")

    ada.move(hand(1), BUILDS[0])
    ada.move(STOCKS[0], BUILDS[0])
    assert not ada.action("undo").isEnabled()


def test_the_optional_warning_before_a_discard_while_the_stock_fits(ada):
    ada.host(skippy(("9 1", "7 7"), RIVAL))
    ada.action("warnings").trigger()
    ada.drag(hand(7), DISCARDS[0][0])
    ada.press("Cancel")
    assert (ada.guest.played, ada.carries_from_hand) == (0, False)
    ada.click(hand(7), DISCARDS[0][0])
    ada.await_move(lambda: ada.press("Do It Anyway"))


@pytest.mark.parametrize(("card", "pile"), [(3, 0), (1, 1), (WILD, None), (7, None)])
def test_a_double_click_plays_a_card_with_one_sensible_target(ada, card, pile):
    ada.host(skippy(("9", "1 3 7 W"), RIVAL, builds=["1 2"]))
    made = []
    ada.page.controller.played.connect(lambda play: made.append(play.move))
    ada.double_click(hand(card))
    assert [move.target for move in made] == ([] if pile is None else [BUILDS[pile]])


def test_chat_is_plain_text_and_can_be_muted(pair):
    ada, bruno = pair()
    mine, theirs = ada.page.side.chat, bruno.page.side.chat

    def say(chat, text):
        chat.entry.setText(text)
        chat.entry.returnPressed.emit()
        ada.wait(lambda: chat.lines.toPlainText().endswith(text))

    say(mine, "<b>hello</b>")
    bruno.wait(lambda: bruno.banner == "Ada: <b>hello</b>")
    assert bruno.page.side.tabs.tabText(3) == "Chat •"
    theirs.mute_menu.aboutToShow.emit()
    next(action for action in theirs.mute_menu.actions() if action.text() == "Ada").trigger()
    say(mine, "again")
    bruno.page.side.open_chat()
    bruno.press("thumb")

    ada.wait(lambda: mine.lines.document().blockCount() == 3)
    bruno.wait(lambda: theirs.lines.document().blockCount() == 2)
    assert theirs.lines.toPlainText().startswith("Ada: <b>hello</b>\nBruno: Well played")
    assert ada.page.scene.ring.stools[bruno.guest.stool].badges.state[1] == "thumb"


def test_a_latecomer_is_told_watches_and_is_seated_for_the_next_game(launch, isolated, tmp_path):
    ada, chen = launch(), launch("Chen", tmp_path / "chen")
    ada.host(skippy(("1", "7 7"), RIVAL), public=True, deal_at_once=True)
    chen.join(ada)
    chen.see_the_deal()
    assert chen.prompt == "You get a seat in the next game, or a bot’s from the host."
    assert (chen.page.hud.hand.cards, chen.known.piles[HANDS[0]]) == ([], [None, None])
    assert [seat.state.name for seat in chen.board.seats] == ["Ada", "Pip"]

    ada.move(STOCKS[0], BUILDS[0])
    chen.wait(lambda: chen.guest.sitter and chen.page.scene.result_panel)
    assert (chen.prompt, chen.legend(START).state.text) == ("Ada wins!", "Play Again")


def test_at_a_shared_desktop_the_hand_is_covered_until_its_player_asks(ada):
    ada.host(skippy(("9", "7 7"), ("8", "2 3 4 5")), deal_at_once=False)
    add_player(ada, "Bruno")
    ada.press_legend(START)
    ada.see_the_deal()
    hud, proxies = ada.page.hud, ada.page.keyboard.proxies
    assert (hud.hand.covered, hud.heading.text()) == (True, "Ada’s turn")
    ada.click(STOCKS[0])
    assert ada.prompt == "First ask for your hand, in the HUD."

    ada.press("Show My Hand")
    ada.move(hand(7), DISCARDS[0][0])
    ada.wait(lambda: hud.heading.text() == "Bruno’s turn")
    proxies.renew()
    assert hud.hand.covered
    assert {h.accessibleName() for key, h in proxies.all.items() if key.kind == "card"} == {
        "Hand: face down"
    }
    assert ada.board.seats[1].place.width() > ada.board.seats[0].place.width()

    ada.press("Show My Hand")
    assert (hud.hand.covered, hud.hand.cards) == (False, [2, 3, 4, 5, 9])
    assert ada.rings == 2


def test_cards_fly_into_a_covered_hand_face_down(ada, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "qtclient.scene.animation.Sprite", lambda *a: shown.append(a[4]) or Sprite(*a)
    )
    # Two Reverses bring the turn straight back, so Ada draws while the table still faces her.
    ada.host(skippy(("9", "R"), RIVAL, ("8 R", "5 5 5 5 5")), deal_at_once=False, pace=0)
    add_player(ada, "Bruno")
    ada.press_legend(START)
    ada.see_the_deal()
    ada.press("Show My Hand")
    ada.click(hand(REVERSE), BUILDS[0])
    ada.wait(lambda: ada.page.hud.hand.cards == [9] * 5)
    assert shown[-5:] == [(None, None)] * 5


@pytest.mark.parametrize("game", UIS)
def test_two_at_a_guests_desktop_play_with_a_host_and_a_bot(pair, game):
    ada, bruno = pair(game, bots=1, pace=0)
    add_player(bruno, "Chen")
    bruno.press_legend(START)
    played = set()
    while len(played) < 3 or ada.guest.number < 24:
        ada.wait(
            lambda: (
                any(p.catch_up() or p.page.controller.viewer.state.in_turn for p in (ada, bruno))
                or ada.known.status.winners
            )
        )
        for player in (ada, bruno):
            if player.page.controller.viewer.state.in_turn:
                played.add(player.window.session.shown.name)
                player.page.controller.uncover()
                player.play_well()
        if ada.known.status.winners:
            break
    assert played == {"Ada", "Bruno", "Chen"}


def test_the_host_removes_a_player(pair):
    ada, bruno = pair()
    ada.press_stool(6)
    ada.press("Remove")
    bruno.wait(lambda: bruno.window.lobby.message.text() == "The host removed you from the table.")


def test_a_pause_holds_everyone_and_the_bots_go_on_after_it(ada):
    ada.host(skippy(("9", "7 7"), RIVAL), pace=0.6)
    ada.move(hand(7), DISCARDS[0][0])
    ada.action("pause").trigger()
    ada.wait(lambda: ada.page.scene.caption.state.notice == "Paused")
    QTest.qWait(1500)
    assert (ada.guest.number, ada.prompt) == (1, "The game is paused.")
    ada.action("Resume").trigger()
    ada.wait(lambda: ada.guest.in_turn)


def test_the_turn_timer_shows_and_plays_for_a_slow_player(ada):
    ada.host(skippy(("9", "7 7"), RIVAL))
    timer = ada.page.side.host_panel.timer
    timer.setCurrentText("30 seconds a turn")
    timer.activated.emit(timer.currentIndex())
    ada.wait(lambda: ada.page.hud.clock.text() in ("0:30", "0:29"))

    ada.window.session.owner.send(SetTimer(1))
    ada.wait(lambda: "Ada ran out of time" in ada.log)
    assert "Ada discarded 7" in ada.log


def test_nine_players_are_told_the_length_and_offered_the_shorter_rule(ada):
    ada.host(bots=7)
    panel = ada.page.side.host_panel
    assert not panel.advice.isVisible()
    ada.press("add_bot")
    ada.wait(panel.advice.isVisible)
    assert panel.advice.text().startswith("With 9 players, expect about 20 minutes. If Draw")
    ada.press("Use the Shorter Rule")
    ada.wait(lambda: ada.guest.roster.rules["draw_reach"] == 3)


def test_a_saved_game_is_resumed_from_the_lobby_with_everyone_at_the_desktop(launch):
    ada = launch()
    ada.host(skippy(("9", "7 7"), ("8", "2 3 4 5")), deal_at_once=False)
    add_player(ada, "Bruno")
    ada.press_legend(START)
    ada.see_the_deal()
    ada.press("Show My Hand")
    ada.move(hand(7), DISCARDS[0][0])
    ada.action("leave").trigger()
    ada.press("Save and Close")

    ada.wait(ada.window.navigator.saved.isVisible)
    assert ada.window.navigator.saved.cards[0].wording.startswith("Kitchen · Skippy · ")
    ada.press("Resume")

    ada.wait(lambda: ada.page and ada.page.hud.heading.text() == "Bruno’s turn")
    assert (ada.page.hud.hand.cards, ada.known.top(DISCARDS[0][0])) == ([2, 3, 4, 5, 9], 7)
    assert not ada.page.session.owner.connection.address


def test_a_guest_rejoins_a_game_that_was_saved_and_resumed(pair):
    ada, bruno = pair("skyjo", start_at=2)
    bruno.see_the_deal()
    bruno.play_well()
    cards = bruno.guest.known.piles
    ada.action("leave").trigger()
    ada.press("Save and Close")
    bruno.wait(lambda: "The host saved the game" in bruno.window.lobby.message.text())

    ada.wait(ada.window.navigator.saved.isVisible)
    ada.press("Resume")
    ada.wait(lambda: ada.page and ada.page.session.owner.connection.address)
    bruno.join(ada)
    bruno.wait(lambda: bruno.guest.known.piles == cards)
