"""What happens at the table, told in the log, in banners, in sound and to a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from engine.cards.model import Event
from engine.table import messages as m
from engine.table.text import one_line
from qtclient.audio.sounds import Sounds
from qtclient.hud.side import SidePanel
from qtclient.play.controller import Stage
from qtclient.room.telling import cue, lines_of
from qtclient.widgets.basic import announce


class Narrator(QObject):
    def __init__(self, stage: Stage, side: SidePanel, sounds: Sounds) -> None:
        super().__init__(stage)
        self._stage = stage
        self._side = side
        self._sounds = sounds
        self._roster = stage.party.roster
        director = stage.director
        director.dealt.connect(self._dealt)
        director.cleared.connect(lambda: side.tabs.setCurrentWidget(side.host_panel))
        director.adopted.connect(self._show_sheet)
        director.cued.connect(self._cued)
        director.shown.connect(self._shown)

    def log(self, lines: Sequence[str]) -> None:
        self._stage.party.moves.extend(lines)
        self._side.moves.add(lines)
        announce(self._side, ". ".join(lines))

    def proclaim(self, text: str) -> None:
        self.log([text])
        self._stage.scene.say(text)

    def hear_remark(self, said: m.Said) -> None:
        if self._side.chat.take(said):
            self._side.mark_chat(unread=True)
            self._stage.scene.speak(said.name, one_line(said.text))
            announce(self._side, self._side.chat.wording(said))

    def hear_roster(self, roster: m.Roster) -> None:
        before, self._roster = self._roster, roster
        if before is None or before.desktop != roster.desktop:  # a new host has its own notice
            return
        for line in self._comings_and_goings(before, roster):
            if self._stage.scene.board is None:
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
        side, begin = self._side, self._stage.director.begin
        if begin is not None and not begin.under_way:
            self._stage.party.moves.clear()
            side.moves.clear()
        if side.tabs.currentWidget() is not side.chat:
            side.tabs.setCurrentWidget(side.moves)
        side.show_sheet(None, ())  # only now, or hiding the scores would bring up the chat
        if begin is not None and not begin.shuffled:
            self.proclaim(self.tr("A prepared position: these cards were not shuffled"))

    def _cued(self, event: Event) -> None:
        stage = self._stage
        cue(event, stage.look, stage.names, stage.scene, self._sounds)

    def _shown(self, update: m.Update) -> None:
        stage = self._stage
        if update.view.status.winners:
            stage.scene.celebrate()
        self.log(lines_of(update, stage.look, stage.names, stage.you))
        self._show_sheet()

    def _show_sheet(self) -> None:
        stage, begin = self._stage, self._stage.director.begin
        if begin is not None:
            self._side.show_sheet(
                stage.look.sheet(stage.picture, begin.rules, stage.names), begin.players
            )
