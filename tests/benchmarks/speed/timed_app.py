"""The real app, timed from inside. Each line on standard input is a command, answered in JSON."""

import json
import os
import sys
import time
from itertools import pairwise
from random import Random

from qtclient.main import load_pyside, main

load_pyside()  # first, as in the app
# ruff: noqa: E402

from PySide6.QtCore import QSocketNotifier, Qt, QTimer
from PySide6.QtWidgets import QApplication

import qtclient.app
from engine.table import messages as m
from qtclient.config.preferences import SPEED


def reply(**figures):
    print(json.dumps(figures), flush=True)


class MainWindow(qtclient.app.MainWindow):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._commands = QSocketNotifier(0, QSocketNotifier.Type.Read, self)
        self._commands.activated.connect(self._run_command)
        self._opened, self._listed = None, {}
        self.lobby.painted.connect(self._painted, Qt.ConnectionType.SingleShotConnection)
        show = self.lobby.tables.show_listings

        def listed(listings):
            show(listings)
            for listing in listings:
                self._listed.setdefault(listing.table.title, time.monotonic())

        self.lobby.tables.show_listings = listed

    def _painted(self):
        self._opened = time.monotonic()

    def _run_command(self):
        command, *values = os.read(0, 100).decode().split() or ["close"]
        getattr(self, command)(*map(int, values))

    def times(self):
        reply(opened=self._opened, listed=self._listed)

    def waiting(self):
        page = self.table_page
        reply(
            answer=bool(
                page and page.controller.viewer.state.in_turn and not page.controller.playback.busy
            )
        )

    def minimise(self):
        self.showMinimized()
        reply()

    def fill_screen(self):
        self.showFullScreen()
        reply()

    def history(self):
        began = time.perf_counter()
        self.show_history()
        dialog = QApplication.activeModalWidget()
        while not dialog.windowHandle().isExposed():
            QApplication.processEvents()
        dialog.repaint()
        opened = time.perf_counter()
        dialog.tabs.setCurrentIndex(1)
        dialog.repaint()
        games = dialog.games.model().rowCount()
        reply(opens=opened - began, players=time.perf_counter() - opened, games=games)

    def frames(self, deals):
        """Times each frame, from moving the cards until it has gone to the screen."""
        playback, seconds, left = self.table_page.controller.playback, [], [deals]

        def frame():
            began = time.perf_counter()
            playback._frame()
            for _ in range(3):  # the scene, the view and the window each post to the next
                QApplication.sendPostedEvents()
            seconds.append(time.perf_counter() - began)

        def dealt(update):
            if update.number == 0:  # later, or clearing the table would pass for this frame's work
                QTimer.singleShot(100, self, deal_again)

        def deal_again():
            left[0] -= 1
            self.session.owner.send(m.Abandon())
            self.session.owner.send(m.Start()) if left[0] else reply(seconds=seconds)

        playback._frames.timeout.disconnect()
        playback._frames.timeout.connect(frame)
        playback.shown.connect(dealt)
        self.session.owner.send(m.Start())

    def stalls(self, seconds):
        """The longest that a 2 ms timer is kept waiting, from before a deal on."""
        ticks, timer = [time.perf_counter()], QTimer(self, interval=2)
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        self._play_along()
        self.session.owner.send(m.Start())

        def report():
            gaps = sorted(b - a for a, b in pairwise(ticks))
            reply(longest=gaps[-3:], moves=self.session.owner.guest.number)

        QTimer.singleShot(seconds * 1000, self, report)

    def laps(self, speed, laps):
        """From one's own move until one's next turn is shown. `speed` counts the menu's choices."""
        local, began, seconds = self.session.owner, [], []
        self.settings.set(SPEED, SPEED.choices[speed])

        def turn_began():
            seconds.extend(time.perf_counter() - each for each in began)
            began.clear()
            if len(seconds) == laps:
                reply(seconds=seconds)

        def shown(update):
            if len(seconds) < laps and update.number == local.guest.number and local.guest.may_move:
                local.send(local.guest.play(local.guest.bot_move(self.games, "easy", Random(0))))

        def heard(_local, notice):
            mine = isinstance(notice, m.Update) and notice.mover == local.guest.begin.seat
            if mine and notice.view.status.phase == "play" and not local.guest.in_turn:
                began.append(time.perf_counter())

        self.session.heard.connect(heard)
        self.table_page.controller.turn_began.connect(turn_began)
        self.table_page.controller.playback.shown.connect(shown)
        local.send(m.Start())

    def games_played(self, games):
        left = [games]

        def count(_local, notice):
            if isinstance(notice, m.Update) and notice.view.status.winners:
                left[0] -= 1
                if not left[0]:
                    reply()

        self._play_along()
        self.session.heard.connect(count)

    def _play_along(self):
        local = self.session.owner

        def move(_local=None, notice=None):
            if local.guest.may_move and not isinstance(notice, m.Roster):
                local.send(local.guest.play(local.guest.bot_move(self.games, "easy", Random(0))))

        self.session.heard.connect(move)
        move()


if __name__ == "__main__":
    qtclient.app.MainWindow = MainWindow
    sys.exit(main())
