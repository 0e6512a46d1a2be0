"""Passes the presenter's news on to the log, the banner, the speaker and a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from engine.cards.model import Event
from engine.presentation.narration import banner_of, sound_of
from engine.presentation.screen import News
from engine.table import messages as m
from engine.table.text import one_line
from qtclient.audio.sounds import Sounds
from qtclient.hud.side import SidePanel
from qtclient.play.controller import PlayController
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
        playback.cleared.connect(lambda: side.tabs.setCurrentWidget(side.host_panel))
        playback.adopted.connect(self._show_sheet)
        playback.event_started.connect(self._event_started)
        playback.told.connect(self.tell)
        playback.shown.connect(self._shown)

    def tell(self, news: Sequence[News]) -> None:
        lines = [each.text for each in news if each.logged]
        self._controller.session.moves.extend(lines)
        self._side.moves.add(lines)
        announce(self._side, ". ".join(each.text for each in news))
        for each in news:
            if each.banner:
                self._scene.say(each.text)
            elif each.logged:
                self._scene.tell_last_move(each.text)

    def hear_remark(self, said: m.Said) -> None:
        if self._side.chat.take(said):
            self._side.mark_chat(unread=True)
            self._scene.speak(said.name, one_line(said.text))
            announce(self._side, self._side.chat.wording(said))

    def _game_started(self) -> None:
        side, begin = self._side, self._viewer.state.begin
        if begin is not None and not begin.under_way:
            self._controller.session.moves.clear()
            side.moves.clear()
        if side.tabs.currentWidget() is not side.chat:
            side.tabs.setCurrentWidget(side.moves)
        side.show_sheet(None, ())  # only now, or hiding the scores would bring up the chat

    def _event_started(self, event: Event) -> None:
        self._sounds.card(sound_of(event))
        self._scene.say(banner_of(event, self._viewer.ui, self._viewer.names))

    def _shown(self, update: m.Update) -> None:
        if update.view.status.winners:
            self._scene.celebrate()
        self._show_sheet()

    def _show_sheet(self) -> None:
        if (begin := self._viewer.state.begin) is not None:
            self._side.show_sheet(self._controller.presenter.sheet(), begin.players)
