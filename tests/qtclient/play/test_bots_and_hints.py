"""Choosing a bot's level, and asking for a hint."""

import pytest
from PySide6.QtWidgets import QApplication

from engine.cards.scenario import play_scenario
from engine.games.skippy.cards import BUILDS
from engine.games.skyjo.cards import DISCARD_PILE, GRIDS
from engine.presentation.gestures import Pick
from tests.support.games import skippy, skyjo

FREES_THE_STOCK = skippy(("9 3", "1 2 8 8 12"), ("9 9", ""))
CLEARS_A_COLUMN = skyjo("9 9 ?1|?2 ?3 4", "1 ?2 ?3|?4 5 ?6", discard="9")


def hinted(player):
    return {spot for spot, pile in player.board.piles.items() if pile.state.hinted}


def test_a_hint_marks_the_move_that_the_command_line_suggests_and_says_why(ada):
    ada.host(FREES_THE_STOCK)
    ada.press("hint")

    move, game = ada.page.controller.viewer.hint.move, FREES_THE_STOCK.game
    assert game.notation.write_move(move, 0) == play_scenario(FREES_THE_STOCK, "hard")["suggestion"]
    assert (ada.pointed_out, hinted(ada)) == (1, {move.target})
    assert ada.prompt == "This makes way for the 3 on your stock."
    ada.move(Pick(ada.page.controller.viewer.hand_spot, 1), BUILDS[2])
    assert (ada.pointed_out, hinted(ada)) == (None, set())


def test_a_hint_to_take_the_discard_also_shows_where_it_goes(ada):
    ada.host(CLEARS_A_COLUMN)
    ada.action("hint").trigger()
    assert (hinted(ada), ada.prompt) == (
        {DISCARD_PILE, GRIDS[0][2]},
        "The 9 completes your column of 9s.",
    )


def test_the_host_switches_hints_off_for_everyone(pair):
    ada, bruno = pair("skyjo", start_at=2)
    bruno.see_the_deal()
    assert bruno.action("hint").isEnabled()
    assert not bruno.page.side.host_panel.hints.isEnabled()
    ada.page.side.host_panel.hints.click()
    bruno.wait(lambda: not bruno.action("hint").isEnabled())
    assert not bruno.page.hud.hint.isEnabled()


@pytest.mark.parametrize("playing", [False, True])
def test_a_click_on_a_bot_sets_its_level_and_that_of_the_next_ones(ada, playing):
    ada.host(bots=2, deal_at_once=playing)
    bot, other = (sitter.stool for sitter in ada.guest.roster.sitters if sitter.bot)
    ada.press_stool(bot)
    menu = QApplication.activePopupWidget()
    offered = {action.text(): action for action in menu.actions() if action.text()}
    assert list(offered) == ["Easy", "Medium", "Hard", "Remove"][: 3 if playing else 4]

    offered["Hard"].trigger()
    menu.close()

    ada.wait(lambda: ada.guest.roster.sitter(bot).level == "hard")
    assert ada.guest.roster.sitter(other).level == "medium"
    ada.window.navigator.leave()
    ada.window.lobby.say("")
    ada.press("Play against Bots")
    ada.wait(lambda: ada.page and ada.guest.roster)
    assert {sitter.level for sitter in ada.guest.roster.sitters if sitter.bot} == {"hard"}
