"""What is chosen in the lobby and its dialogs, and when it is kept."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from engine.table.scoreboard import Match
from qtclient.config.preferences import THEME
from qtclient.widgets.basic import label
from qtclient.widgets.dialog import Dialog


def choose(box, text):
    box.setCurrentIndex(index := box.findText(text, Qt.MatchFlag.MatchStartsWith))
    assert index >= 0
    box.activated.emit(index)


def field(player, name):
    return player.dialog.findChild(QComboBox, name)


def in_sight(widget):
    for _ in range(4):  # a new size passes through one layout at a time
        QApplication.processEvents()
    tall_enough = widget.height() >= widget.heightForWidth(widget.width())
    return tall_enough and widget.visibleRegion().boundingRect() == QRect(widget.rect())


def dealt(player):
    player.press("Play against Bots")
    player.wait(lambda: player.page and player.guest.roster and player.guest.roster.playing)
    return player.guest.roster


def test_game_bots_and_level_outlast_a_change_of_theme(ada):
    lobby = ada.window.lobby
    ada.press("Skyjo")
    choose(lobby.solo.bots, "5 bots")
    choose(lobby.solo.level, "Hard")
    assert len(lobby.solo.picture.people) == 6

    ada.window.settings.set(THEME, "daylight")
    ada.wait(lambda: ada.window.lobby is not lobby and ada.window.lobby.isVisible())

    assert ada.window.lobby.tiles["skyjo"].isChecked()
    roster = dealt(ada)
    assert (roster.game, [sitter.level for sitter in roster.sitters]) == (
        "skyjo",
        [None, *["hard"] * 5],
    )


def test_the_keys_choose_a_game_and_reach_everything_in_order(ada):
    lobby = ada.window.lobby
    ada.window.activateWindow()
    ada.wait(lobby.name.hasFocus)
    ada.type("Tab", "Right")
    assert (lobby.ui.game.name, lobby.tiles["skyjo"].hasFocus()) == ("skyjo", True)
    reached = []
    for _ in range(10):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.append(ada.focus or QApplication.focusWidget().text())
    assert reached == [
        *("Play against Bots", "Number of bots", "Bots’ level", "Rules…", "Guided First Game"),
        *("Host a Table", "Host on the Big Screen", "Join by Address"),
        *("Refresh", "Check This Computer…"),
    ]


def test_with_partners_the_bots_make_an_even_table(ada):
    solo = ada.window.lobby.solo
    choose(solo.bots, "4 bots")
    ada.press("Rules…")
    ada.dialog.form.show_choice("skippy", ada.dialog.form.rules | {"partners": True})
    ada.press("Use These Rules")

    assert [solo.bots.itemData(index) for index in range(solo.bots.count())] == [3, 5, 7, 9, 11]
    assert "Partners" in solo.rules.text()
    assert len(dealt(ada).sitters) == 6


@pytest.mark.parametrize("opener", ["Host a Table", "Rules…"])
def test_what_is_chosen_in_a_cancelled_dialog_does_not_come_back(ada, opener):
    ada.press(opener)
    choose(field(ada, "stock"), "Stocks of 20")
    choose(field(ada, "game"), "Skyjo")
    ada.press("Cancel")
    roster = dealt(ada)
    assert (roster.game, roster.rules["stock"]) == ("skippy", 10)


def test_the_host_dialog_opens_a_match_and_keeps_its_rules(ada, isolated):
    ada.press("Host a Table")
    choose(field(ada, "stock"), "Stocks of 20")
    choose(field(ada, "match"), "First to 500 points")
    ada.press("Open the Table")
    ada.wait(lambda: ada.page and ada.guest.roster)
    assert ada.guest.roster.scoreboard.match == Match("points", 500)
    ada.window.navigator.leave()
    assert ada.window.lobby.solo.rules.text().startswith("Stocks of 20")


def test_another_game_hides_nothing_in_the_host_dialog_and_drops_a_match_of_points(ada):
    ada.press("Host a Table")
    choose(field(ada, "match"), "First to 500 points")
    choose(field(ada, "game"), "Skyjo")
    dialog = ada.dialog
    assert all(map(in_sight, (dialog.blurb, dialog.code, dialog.form, dialog.match)))
    assert dialog.setup().match is None


def test_any_dialog_grows_with_its_content_as_far_as_the_screen_goes(ada):
    dialog = Dialog(ada.window, "Title", "Yes")
    dialog.body.addWidget(words := label("word", wrap=True))
    dialog.open()
    words.setText("word " * 150)
    assert in_sight(words)
    words.setText("word " * 3000)
    assert not in_sight(words)
    assert dialog.screen().availableGeometry().contains(dialog.geometry())
    dialog.close()
