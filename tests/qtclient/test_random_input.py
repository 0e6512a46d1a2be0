"""Two windows at one table, and two people who press everything. Any error fails the test."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMenu

NOT_THESE = ("quit", "leave", "learn_", "host", "join", "full_screen", "language", "text_size")
KEYS = ("Left", "Right", "Up", "Down", "Return", "Space", "1", "3", *"THOMNLS")


def meddle(player, chance):
    page, dialog = player.page, player.dialog
    if dialog is not None:
        for entry in dialog.findChildren(QLineEdit):
            entry.setText("Sam")
        buttons = [b for b in dialog.findChildren(QAbstractButton) if b.isVisible()]
        chance.choice([dialog.yes, dialog.no or dialog.yes, chance.choice(buttons)]).click()
        return
    widget = chance.choice([page.view.viewport()] * 3 + [page.hud.hand])
    here, there = (
        QPoint(chance.randrange(widget.width()), chance.randrange(widget.height())) for _ in "ab"
    )
    deed = chance.random()
    if deed < 0.25:
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=here)
    elif deed < 0.32:
        player.drag_in(widget, here, there)
    elif deed < 0.75:
        for key in chance.choice([("T", "Return"), (chance.choice(KEYS),)]):
            QTest.keySequence(page.keyboard.proxies.focused or page.view, key)
    elif deed < 0.97:
        actions = [a for a in player.actions if not a.objectName().startswith(NOT_THESE)]
        chance.choice(
            [a for a in actions if a.isEnabled() and a.isVisible() and not QMenu.menuInAction(a)]
        ).trigger()
    else:
        player.window.resize(chance.randrange(700, 1500), chance.randrange(500, 900))


@pytest.mark.full  # the deals and the timing differ from run to run
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_nothing_that_can_be_pressed_breaks_the_window(pair, monkeypatch, game, seed):
    monkeypatch.setattr("engine.table.game_flow.COUNTDOWN", 0.05)
    monkeypatch.setattr("engine.net.hosting.host.REQUEST_BURST", 10_000)  # nobody is this quick
    players, chance = pair(game, bots=seed, pace=0.02), Random(seed)
    for _ in range(500):
        ada, bruno = players
        if bruno.window.session is None:  # the host removed him
            bruno.join(ada)
        player = chance.choice(players)
        player.window.activateWindow()
        QApplication.processEvents()
        if player.page is not None:
            meddle(player, chance)
        QTest.qWait(4)
    for player in (player for player in players if player.page):
        player.catch_up()
        shown, known = player.page.controller.playback, player.guest.known
        assert shown.begin is None or shown.known.status == known.status
