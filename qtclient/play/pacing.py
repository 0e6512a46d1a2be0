"""How fast a game goes: the animations' speed, the bots' pace, and skipping to one's turn."""

from PySide6.QtCore import QObject

from engine.table import messages as m
from qtclient.config.preferences import PACES, SPEED, SPEEDS
from qtclient.config.settings import Settings
from qtclient.play.controller import PlayController
from qtclient.widgets.basic import make_action


class Pacing(QObject):
    def __init__(self, controller: PlayController, settings: Settings) -> None:
        super().__init__(controller)
        self._controller = controller
        self._settings = settings
        self._asked: float | None = None
        self.skip = make_action(self, "skip", self.tr("Skip to My Turn"), self._skip, "F7")
        controller.changed.connect(self._follow)

    def _follow(self) -> None:
        controller, session = self._controller, self._controller.session
        speed, roster = self._settings.get(SPEED), session.roster
        controller.playback.speed = SPEEDS[speed]
        self.skip.setEnabled(controller.viewer.may_skip)
        if roster is None or not session.owner.connection.hosting or session.pace_given:
            return
        # Any other pace was given on the command line, before a resume or a take-over.
        if roster.pace in PACES.values() and PACES[speed] not in (roster.pace, self._asked):
            self._asked = PACES[speed]
            session.ask_as_host(m.SetPace(self._asked))

    def _skip(self) -> None:
        self._controller.playback.skipping = True
        self._controller.session.shown.send(m.Hurry())
