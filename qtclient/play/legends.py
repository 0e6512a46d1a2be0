"""Draws the legends and Start's countdown, and has the menu actions that do the same."""

from functools import partial
from math import ceil

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from engine.presentation.game_ui import GameUis
from engine.presentation.gestures import COUNT, START
from engine.presentation.legends import countdown_text, legend_states
from engine.table.game_flow import COUNTDOWN
from qtclient.play.controller import PlayController
from qtclient.scene import timing
from qtclient.widgets.basic import make_action

_KEYS = {START: "F2", COUNT: "F3"}
_OTHER_KEY = "F4"


class Legends(QObject):
    def __init__(self, controller: PlayController, uis: GameUis) -> None:
        super().__init__(controller)
        self._controller = controller
        texts = {START: ""}
        for ui in uis.values():
            texts |= ui.words.legends()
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
        self._controller.press_legend(legend)

    def show(self) -> None:
        buttons = legend_states(self._controller.viewer)
        for key, action in self.actions.items():
            action.setVisible(key in buttons)
            action.setEnabled(key in buttons and buttons[key].enabled)
            if key in buttons:
                action.setText(buttons[key].text)
        for legend in self._controller.scene.legends:
            if legend.key == START and self._countdown is not None:
                left = max(0, self._countdown.remainingTime()) / 1000
                text = countdown_text().format(max(1, ceil(left)))
                legend.offer(text, live=True, due=True, progress=max(0.01, 1 - left / COUNTDOWN))
            elif button := buttons.get(legend.key):
                legend.offer(button.text, live=button.enabled, due=button.due)
