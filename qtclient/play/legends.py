"""The legends on the felt, and the menu actions that do the same."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from engine.cards.model import NEXT_ROUND, Move
from engine.table import messages as m
from engine.table.game_flow import COUNTDOWN
from qtclient.look import COUNT, START, Look
from qtclient.play.controller import Stage
from qtclient.scene import timing
from qtclient.scene.overlays import CLEAR
from qtclient.widgets.basic import announce, make_action

_KEYS = {START: "F2", COUNT: "F3"}
_OTHER_KEY = "F4"


class Legends(QObject):
    def __init__(self, stage: Stage, looks: Mapping[str, Look]) -> None:
        super().__init__(stage)
        self._stage = stage
        self._party = stage.party
        texts = {START: self.tr("Start")}
        for look in looks.values():
            texts |= look.legends()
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
        stage, chair, roster = self._stage, self._party.front, self._party.roster
        playing = roster is not None and roster.playing
        if legend == CLEAR:
            stage.director.clear_table()
        elif legend == COUNT:
            self._count()
        elif legend == START and self._party.watching:
            chair.send(chair.visit.sit)
        elif legend == START and self._countdown is not None:
            chair.send(m.CancelStart())
        elif legend == START and (not playing or NEXT_ROUND in chair.guest.legal):
            chair.send(m.Start())
        else:
            chair.send(chair.guest.play(Move(legend)))

    def show(self) -> None:
        roster, stage = self._party.roster, self._stage
        if roster is None:
            return
        look, enough = stage.look, len(roster.sitters) >= stage.look.game.seats[0]
        due = {move.verb for move in stage.director.legal if move.is_legend}
        if not roster.playing and (enough or self._party.watching):
            due.add(START)
        live = due | ({COUNT} if stage.picture.status.seats else set())
        for key, action in self.actions.items():
            action.setVisible(key == START or key in look.legends())
            action.setEnabled(key in live)
        start = self._start_text()
        self.actions[START].setText(self.tr("Cancel Start") if self._countdown else start)
        for legend in stage.scene.legends:
            if legend.key == START and self._countdown is not None:
                left = max(0, self._countdown.remainingTime()) / 1000
                text = self.tr("{0} · Cancel").format(max(1, ceil(left)))
                legend.offer(text, live=True, due=True, progress=max(0.01, 1 - left / COUNTDOWN))
            elif legend.key in self.actions:
                text = self.actions[legend.key].text()
                legend.offer(text, live=legend.key in live, due=legend.key in due)

    def _start_text(self) -> str:
        roster = self._party.roster
        if self._party.watching and roster is not None and not roster.playing:
            return self.tr("Sit Down")
        return self.tr("Play Again") if self._stage.scene.plaque else self.tr("Start")

    def _count(self) -> None:
        stage = self._stage
        stage.count()
        if stage.scene.board is not None:
            sums = (
                f"{seat.state.sitter.name} {seat.state.sum}" for seat in stage.scene.board.seats
            )
            announce(stage.scene.views()[0], ". ".join(sums))
