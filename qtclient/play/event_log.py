"""What happens at the table, told in the log, in banners, in sound and to a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from engine.cards.model import Event
from engine.presentation.narration import cue, lines_of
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
        self._side = side
        self._sounds = sounds
        self._roster = controller.session.roster
        playback = controller.playback
        playback.game_started.connect(self._dealt)
        playback.cleared.connect(lambda: side.tabs.setCurrentWidget(side.host_panel))
        playback.adopted.connect(self._show_sheet)
        playback.event_started.connect(self._cued)
        playback.shown.connect(self._shown)

    def log(self, lines: Sequence[str]) -> None:
        self._controller.session.moves.extend(lines)
        self._side.moves.add(lines)
        announce(self._side, ". ".join(lines))

    def proclaim(self, text: str) -> None:
        self.log([text])
        self._controller.scene.say(text)

    def hear_remark(self, said: m.Said) -> None:
        if self._side.chat.take(said):
            self._side.mark_chat(unread=True)
            self._controller.scene.speak(said.name, one_line(said.text))
            announce(self._side, self._side.chat.wording(said))

    def hear_roster(self, roster: m.Roster) -> None:
        before, self._roster = self._roster, roster
        if before is None or before.desktop != roster.desktop:  # a new host has its own notice
            return
        for line in self._comings_and_goings(before, roster):
            if self._controller.scene.board is None:
                self.log([line])  # the stools show it already
            else:
                self.proclaim(line)
        if roster.paused != before.paused and roster.playing and not before.stranded:
            self.log(
                [self.tr("The game is paused") if roster.paused else self.tr("The game goes on")]
            )
        if roster.countdown is not None and before.countdown is None:
            announce(self._side, self.tr("Dealing in three seconds"))

    def _comings_and_goings(self, before: m.Roster, roster: m.Roster) -> list[str]:
        news = []
        for sitter in roster.sitters:
            if (was := before.named(sitter.name)) is None:
                news.append(self.tr("{0} sat down").format(sitter.name))
            elif sitter.away and not was.away:
                news.append(self.tr("{0} lost the connection").format(sitter.name))
            elif (was.away or was.stand_in) and not (sitter.away or sitter.stand_in):
                news.append(self.tr("{0} is back").format(sitter.name))
            elif sitter.stand_in and not was.stand_in:
                news.append(self.tr("{0} left, and a bot plays on for them").format(sitter.name))
        gone = (was for was in before.sitters if not (roster.named(was.name) or was.stand_in))
        news += (self.tr("{0} left").format(was.name) for was in gone)
        watchers = (name for name in roster.watchers if name not in before.watchers)
        return news + [self.tr("{0} is watching").format(name) for name in watchers]

    def _dealt(self) -> None:
        side, begin = self._side, self._controller.playback.begin
        if begin is not None and not begin.under_way:
            self._controller.session.moves.clear()
            side.moves.clear()
        if side.tabs.currentWidget() is not side.chat:
            side.tabs.setCurrentWidget(side.moves)
        side.show_sheet(None, ())  # only now, or hiding the scores would bring up the chat
        if begin is not None and not begin.shuffled:
            self.proclaim(self.tr("A prepared position: these cards were not shuffled"))

    def _cued(self, event: Event) -> None:
        controller = self._controller
        cue(event, controller.ui, controller.names, controller.scene, self._sounds)

    def _shown(self, update: m.Update) -> None:
        controller = self._controller
        if update.view.status.winners:
            controller.scene.celebrate()
        self.log(lines_of(update, controller.ui, controller.names, controller.you))
        self._show_sheet()

    def _show_sheet(self) -> None:
        controller, begin = self._controller, self._controller.playback.begin
        if begin is not None:
            self._side.show_sheet(
                controller.ui.sheet(controller.known, begin.rules, controller.names), begin.players
            )
