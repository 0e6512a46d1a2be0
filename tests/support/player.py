"""Someone at an offscreen window, with a mouse."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu

from engine.net.address import read_endpoint
from engine.presentation.gestures import Pick
from engine.table.setup import Setup
from tests.support.games import ALL_GAMES

_LEFT = Qt.MouseButton.LeftButton


def submenus(holder):
    return [menu for action in holder.actions() if (menu := QMenu.menuInAction(action))]


class Player:
    def __init__(self, window, qtbot):
        self.window, self._qtbot = window, qtbot
        self.rings = 0
        window.sounds.ring = self._ring

    @property
    def page(self):
        return self.window.table_page

    @property
    def guest(self):
        return self.window.session.shown.guest

    @property
    def board(self):
        return self.page.scene.board

    @property
    def known(self):
        return self.page.controller.viewer.known

    @property
    def pointed_out(self):
        """The card in the hand that a hint or the guide marks."""
        return next((state.cards[0] for state in self.page.hud.hand.states if state.hinted), None)

    @property
    def carries_from_hand(self):
        hand = self.page.hud.hand
        return sum(state.size for state in hand.states) < len(hand.cards)

    @property
    def prompt(self):
        return self.page.hud.prompt.text()

    @property
    def banner(self):
        return self.page.scene.caption.state.message.text

    @property
    def log(self):
        """Each sentence of the log."""
        moves = self.page.side.moves
        return [s for row in range(moves.count()) for s in moves.item(row).text().split(". ")]

    @property
    def dialog(self):
        return next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None)

    def wait(self, condition, seconds=8):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def host(self, game="skippy", *, public=False, rules=None, pace=60, **setup):
        """`game` may be a scenario. Unless a pace is given, the bots never get round to moving."""
        if not isinstance(game, str):
            setup = {"scenario": game, "deal_at_once": not public, **setup}
            game, rules = game.game.name, game.rules
        rules = ALL_GAMES[game].house_rules.settle(rules or {})
        self.window.navigator.host(
            Setup("Kitchen", game, rules, pace=pace, **setup), public=public, port=0
        )
        self.window.session.pace_given = True
        self._arrive()
        if setup.get("deal_at_once"):
            self.see_the_deal()

    def join(self, host):
        self.window.navigator.join(read_endpoint(host.page.session.owner.connection.address))
        self._arrive()

    def see_the_deal(self):
        self.wait(lambda: self.guest.known.status.seats)
        self.catch_up()

    def catch_up(self):
        self.page.controller.playback.catch_up()

    def place_of(self, pick):
        """A widget and a point in it. A bare spot will do for a pick."""
        pick = pick if isinstance(pick, Pick) else Pick(pick)
        if pick.spot in self.board.piles:
            return self._in_view(self.board.piles[pick.spot].card_rect(1).center())
        hand = self.page.hud.hand
        index = 0 if pick.card is None else hand.cards.index(pick.card)
        return hand, hand.card_rect(index).center().toPoint()

    def click(self, *picks):
        for pick in picks:
            self._click(*self.place_of(pick))

    def drag(self, source, target):
        (widget, start), (other, end) = self.place_of(source), self.place_of(target)
        self.drag_in(widget, start, widget.mapFromGlobal(other.mapToGlobal(end)))

    def drag_in(self, widget, start, end):
        QTest.mousePress(widget, _LEFT, pos=start)
        for point in (start + QPoint(30, 30), end):
            QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget, _LEFT, pos=end)

    def double_click(self, pick):
        widget, point = self.place_of(pick)
        self._click(widget, point)
        QTest.mouseDClick(widget, _LEFT, pos=point)
        QTest.mouseRelease(widget, _LEFT, pos=point)

    def type(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleName()

    def point_at(self, pick):
        QTest.mouseMove(*self.place_of(pick))

    def move(self, *picks):
        """Click, and wait for the table to accept the move."""
        self.await_move(lambda: self.click(*picks))
        self.catch_up()

    def await_move(self, gesture):
        number = self.guest.play(None).number
        gesture()
        self.wait(lambda: self.guest.play(None).number > number)

    def play_well(self):
        self.catch_up()
        guest, ui = self.guest, self.page.controller.viewer.ui
        move = guest.bot_move(ALL_GAMES, "medium", Random(0))
        gesture = ui.input.gesture(move) or next(filter(None, map(ui.input.gesture, guest.legal)))
        self.move(*gesture[len(ui.input.in_hand(guest.known)) :])

    def legend(self, key):
        return next(legend for legend in self.page.scene.legends if legend.key == key)

    def press_legend(self, key):
        self._click(*self._in_view(self.legend(key).area.center()))

    def press_stool(self, stool):
        self._click(
            *self._in_view(
                next(p for p in self.page.scene.places if p.stool == stool).area.center()
            )
        )

    def press_felt(self):
        self._click(*self._in_view(self.page.scene.felt.bottomLeft()))

    def press(self, text):
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        [button] = [b for b in buttons if b.isVisible() and text in (b.text(), b.objectName())]
        self._click(button, button.rect().center())

    @property
    def actions(self):
        menus = submenus(self.window.menuBar())
        menus += [submenu for menu in menus for submenu in submenus(menu)]
        return [action for menu in menus for action in menu.actions()]

    def action(self, key):
        return next(
            action for action in self.actions if key in (action.objectName(), action.text())
        )

    def _arrive(self):
        self.wait(lambda: self.page and self.guest.roster)
        for _ in range(4):  # until the docks have their sizes, the table is laid out again
            QApplication.processEvents()

    def _ring(self):
        self.rings += 1

    def _in_view(self, point):
        return self.page.view.viewport(), self.page.view.mapFromScene(point)

    def _click(self, widget, point):
        QTest.mouseClick(widget, _LEFT, pos=point)
