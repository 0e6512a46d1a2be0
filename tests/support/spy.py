"""The real app, which also answers each line on standard input with what is where on screen.

It changes nothing. All that happens in the window comes from real clicks, sent by desktop.py.
"""

import json
import os
import re
import sys
import traceback
from random import Random

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

import qtclient.app
from engine.games import GAMES
from qtclient.art.paint import grown
from qtclient.main import main


class MainWindow(qtclient.app.MainWindow):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._asked = QSocketNotifier(0, QSocketNotifier.Type.Read, self)
        self._asked.activated.connect(self._answer)

    def _answer(self):
        if not os.read(0, 1):
            self._asked.setEnabled(False)
            return
        widgets = QApplication.allWidgets()
        buttons = [w for w in widgets if isinstance(w, QAbstractButton)]
        report = {
            "title": self.windowTitle(),
            "window": self.winId(),
            "focus": focus.accessibleName() if (focus := QApplication.focusWidget()) else "",
            "buttons": {
                getattr(w, "title", None) or w.text(): xy(w.mapToGlobal(w.rect().center()))
                for w in buttons
                if w.isVisible()
            },
            "labels": [w.text() for w in widgets if isinstance(w, QLabel) and w.isVisible()],
            "table": table(self.table_page)
            if self.table_page and self.table_page.controller.session.shown.guest.roster
            else None,
        }
        print(json.dumps(report), flush=True)


def table(page):
    guest, scene, controller = page.controller.session.shown.guest, page.scene, page.controller
    playing = guest.in_turn and scene.board and controller.viewer.state.begin is guest.begin
    picks = gesture_of_a_good_move(page) if playing else ()
    return {
        "sitters": [sitter.name for sitter in guest.roster.sitters],
        "due": {
            x.key: xy(page.view.to_screen(x.area.center())) for x in scene.legends if x.state.due
        },
        "busy": controller.playback.busy,
        "played": guest.played,
        "phase": guest.known.status.phase,
        "clicks": [position_of(page, pick) for pick in picks],
        "keys": [keys_for(page, pick) for pick in picks],
        "on": page.keyboard.proxies.focused and str(page.keyboard.proxies.focused.key.which),
        "hand": page.hud.hand.cards,
        "notice": scene.caption.state.notice,
        "lit": page.hud.lit,
        "heading": page.hud.heading.text(),
        "blur": blur(page) if page.devicePixelRatioF() > 1 and page.hud.lit else None,
        "winners": [guest.name_of(seat) for seat in controller.viewer.known.status.winners],
        "standings": scene.result_panel and [row[:3] for row in scene.result_panel.state.standings],
        "sheet": page.side.scores.sheet and page.side.scores.sheet.rounds,
    }


def gesture_of_a_good_move(page):
    guest, ui = page.controller.session.shown.guest, page.controller.viewer.ui
    move = guest.bot_move(GAMES, "medium", Random(0))
    move = ui.game.whole_move(guest.known, move, ui.game.bot("medium"))
    return ui.input.gesture(move)[len(ui.input.in_hand(guest.known)) :]


def position_of(page, pick):
    if pick.card is None:
        return xy(page.view.to_screen(page.scene.board.card_rect(pick.spot, 1).center()))
    index = sorted(page.controller.session.shown.guest.known.visible(pick.spot)).index(pick.card)
    return xy(page.hud.hand.mapToGlobal(page.hud.hand.card_rect(index).center().toPoint()))


def keys_for(page, pick):
    """The key that cycles through a part of the table, and where to stop."""
    if pick.card is not None:
        return "h", str(
            sorted(page.controller.session.shown.guest.known.visible(pick.spot)).index(pick.card)
        )
    return "m" if pick.spot.seat is None else "o", str(pick.spot)


def blur(page):
    """How many pixels an edge of a numeral takes to go from paper to ink, on average."""
    pile = next(pile for pile in page.scene.board.piles.values() if pile.slot.mat)
    area = page.view.mapFromScene(grown(pile.area, -pile.area.width() / 6)).boundingRect()
    image = page.view.grab(area).toImage()
    rows = (
        [image.pixelColor(x, y).red() for x in range(image.width())] for y in range(image.height())
    )
    shades = "|".join(
        "".join("p" if r > 225 else "i" if r < 60 else "-" for r in row) for row in rows
    )
    edges = re.findall(r"(?<=p)-*(?=i)|(?<=i)-*(?=p)", shades)
    return sum(map(len, edges)) / len(edges) if edges else None


def xy(point):
    """A point in device pixels, as xdotool takes it."""
    point = point * QApplication.primaryScreen().devicePixelRatio()
    return point.x(), point.y()


def exit_on_error(*error):
    """PySide would print an error in a slot and carry on, and the test would wait in vain."""
    traceback.print_exception(*error)
    os._exit(1)


if __name__ == "__main__":
    if lacking := os.environ.get("SPY_LACKS"):
        sys.modules[lacking] = None  # importing it now fails
    sys.excepthook = exit_on_error
    qtclient.app.MainWindow = MainWindow
    sys.exit(main())
