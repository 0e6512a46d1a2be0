"""Puts the presenter's prompts and refusals into the HUD, and tells them to a screen reader."""

from PySide6.QtCore import QObject

from engine.presentation.prompts import heading, prompt, spoken_hint, spoken_situation
from qtclient.hud.hud import Hud
from qtclient.play.controller import PlayController
from qtclient.widgets.basic import announce


class PromptBar(QObject):
    def __init__(self, controller: PlayController, hud: Hud) -> None:
        super().__init__(controller)
        self._controller = controller
        self._viewer = controller.viewer
        self._hud = hud
        controller.changed.connect(self._show)
        controller.chose.connect(self._chose)
        controller.refused.connect(self._refuse)
        hud.uncover.connect(controller.uncover)

    def tell_situation(self) -> None:
        announce(self._hud, spoken_situation(self._viewer))

    def give_hint(self) -> None:
        self._controller.give_hint()
        announce(self._hud, spoken_hint(self._viewer))

    def _show(self) -> None:
        viewer, hud = self._viewer, self._hud
        hud.show_turn(heading(viewer), viewer.state.in_turn)
        hud.reveal.setVisible(viewer.state.in_turn and viewer.covered)
        hud.say(prompt(viewer))

    def _chose(self) -> None:
        self._show()
        if self._viewer.chosen:
            announce(self._hud, prompt(self._viewer))

    def _refuse(self, text: str) -> None:
        self._controller.scene.say(text, refusal=True)
        if self._viewer.step is None:  # the guide's words are the better help
            self._hud.say(text, refusal=True)
        announce(self._hud, text)
