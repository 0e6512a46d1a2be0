"""Passes the presenter's news on to the log, the banner, the speaker and a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from engine.cards.model import Event
from engine.presentation.highlights import Highlight
from engine.presentation.screen import News
from engine.table import messages as m
from qtclient.audio.sounds import Sounds
from qtclient.hud.side import SidePanel
from qtclient.play.controller import PlayController
from qtclient.scene.cues import celebrate, show_event
from qtclient.widgets.basic import announce


class EventLog(QObject):
    def __init__(self, controller: PlayController, side: SidePanel, sounds: Sounds) -> None:
        super().__init__(controller)
        self._controller = controller
        self._viewer = controller.viewer
        self._scene = controller.scene
        self._side = side
        self._sounds = sounds
        playback = controller.playback
        playback.game_started.connect(self._game_started)
        playback.cleared.connect(self._cleared)
        playback.adopted.connect(self._show_sheet)
        playback.event_started.connect(self._event_started)
        playback.told.connect(self.tell)
        playback.shown.connect(self._show_sheet)
        controller.won.connect(lambda result: sounds.card(celebrate(self._scene, result)))

    def tell(self, news: Sequence[News]) -> None:
        self._side.moves.add(each for each in news if each.logged)
        announce(self._side, ". ".join(each.text for each in news))
        for each in news:
            if each.banner:
                self._scene.say(each.text)
            elif each.logged:
                self._scene.caption.change(last_move=each.text)

    def hear_remark(self, said: m.Said) -> None:
        if self._side.chat.take(said):
            wording = self._side.chat.wording(said)
            self._side.mark_chat(unread=True)
            self._scene.speak(said.name, said.text, wording)
            announce(self._side, wording)

    def _game_started(self) -> None:
        side, begin = self._side, self._viewer.state.begin
        if begin is not None and not (begin.under_way and side.ui is self._viewer.ui):
            side.moves.empty()
        side.ui = self._viewer.ui
        side.suggest(side.moves)
        side.show_sheet(None, ())

    def _cleared(self) -> None:
        self._side.suggest(self._side.host_panel)
        self._side.show_sheet(None, ())

    def _event_started(self, event: Event, highlight: Highlight | None) -> None:
        self._sounds.card(show_event(self._scene, self._viewer, event, highlight))

    def _show_sheet(self) -> None:
        if self._viewer.state.begin is not None:
            self._side.ui = self._viewer.ui
            self._side.show_sheet(self._controller.presenter.sheet(), self._viewer.players)
