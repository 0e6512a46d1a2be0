"""The legends on the felt, and the menu actions that do the same."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from engine.cards.model import NEXT_ROUND, Move
from engine.presentation.game_ui import COUNT, START, GameUi
from engine.table import messages as m
from engine.table.game_flow import COUNTDOWN
from qtclient.play.controller import PlayController
from qtclient.scene import timing
from qtclient.scene.overlays import CLEAR
from qtclient.widgets.basic import announce, make_action

_KEYS = {START: "F2", COUNT: "F3"}
_OTHER_KEY = "F4"


class Legends(QObject):
    def __init__(self, controller: PlayController, uis: Mapping[str, GameUi]) -> None:
        super().__init__(controller)
        self._controller = controller
        self._session = controller.session
        texts = {START: self.tr("Start")}
        for ui in uis.values():
            texts |= ui.legends()
        self.actions = {
            key: make_action(self, key, text, partial(self.press, key), _KEYS.get(key, _OTHER_KEY))
            for key, text in texts.items()
        }
        self._countdown: QDeadlineTimer | None = None
        self._ticking = QTimer(self, interval=timing.ms(timing.CHIP_FRAME))
        self._ticking.timeout.connect(self.show)

    def count_down(self, seconds: float | None) -> None:
        if seconds is None:
            self._countdown = None
            self._ticking.stop()
        else:
            self._countdown = QDeadlineTimer(timing.ms(seconds))
            self._ticking.start()

    def press(self, legend: str) -> None:
        controller, local, roster = self._controller, self._session.shown, self._session.roster
        playing = roster is not None and roster.playing
        if legend == CLEAR:
            controller.playback.clear_table()
        elif legend == COUNT:
            self._count()
        elif legend == START and self._session.watching:
            local.send(local.connection.sit)
        elif legend == START and self._countdown is not None:
            local.send(m.CancelStart())
        elif legend == START and (not playing or NEXT_ROUND in local.guest.legal):
            local.send(m.Start())
        else:
            local.send(local.guest.play(Move(legend)))

    def show(self) -> None:
        roster, controller = self._session.roster, self._controller
        if roster is None:
            return
        ui, enough = controller.ui, len(roster.sitters) >= controller.ui.game.seats[0]
        due = {move.verb for move in controller.playback.legal if move.is_legend}
        if not roster.playing and (enough or self._session.watching):
            due.add(START)
        live = due | ({COUNT} if controller.known.status.seats else set())
        for key, action in self.actions.items():
            action.setVisible(key == START or key in ui.legends())
            action.setEnabled(key in live)
        start = self._start_text()
        self.actions[START].setText(self.tr("Cancel Start") if self._countdown else start)
        for legend in controller.scene.legends:
            if legend.key == START and self._countdown is not None:
                left = max(0, self._countdown.remainingTime()) / 1000
                text = self.tr("{0} · Cancel").format(max(1, ceil(left)))
                legend.offer(text, live=True, due=True, progress=max(0.01, 1 - left / COUNTDOWN))
            elif legend.key in self.actions:
                text = self.actions[legend.key].text()
                legend.offer(text, live=legend.key in live, due=legend.key in due)

    def _start_text(self) -> str:
        roster = self._session.roster
        if self._session.watching and roster is not None and not roster.playing:
            return self.tr("Sit Down")
        return self.tr("Play Again") if self._controller.scene.result_panel else self.tr("Start")

    def _count(self) -> None:
        controller = self._controller
        controller.count()
        if controller.scene.board is not None:
            sums = (
                f"{seat.state.sitter.name} {seat.state.sum}"
                for seat in controller.scene.board.seats
            )
            announce(controller.scene.views()[0], ". ".join(sums))
