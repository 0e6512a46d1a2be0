"""What a player can ask of the table. Legends, buttons and menus all share these actions."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from engine.cards.game import DEFAULT_LEVEL
from engine.cards.vocabulary import NEXT_ROUND, Move
from engine.table import messages as m
from engine.table.guest import Guest
from engine.table.table import COUNTDOWN
from qtclient.look import COUNT, START, Look
from qtclient.room.stage import Stage
from qtclient.scene import timing
from qtclient.scene.overlays import CLEAR
from qtclient.settings import Settings
from qtclient.visit import Visit
from qtclient.widgets import confirm, make_action


class Commands(QObject):
    def __init__(
        self,
        visit: Visit,
        guest: Guest,
        stage: Stage,
        looks: Mapping[str, Look],
        settings: Settings,
        room: QWidget,
    ) -> None:
        super().__init__(room)
        self._visit = visit
        self._guest = guest
        self._stage = stage
        self._room = room
        action: Callable[..., QAction] = partial(make_action, self)
        self.legends = {START: action(START, self.tr("Start"), partial(self.press, START), "F2")}
        for look in looks.values():
            for key, text in look.legends().items():
                self.legends[key] = action(key, text, partial(self.press, key))
        self.add_bot = action("add_bot", self.tr("Add a Bot"), self._add_bot, "Ctrl+B")
        self.remove_bot = action("remove_bot", self.tr("Remove a Bot"), self._remove_bot)
        self.abandon = action("abandon", self.tr("Abandon Game…"), self._ask_to_abandon)
        self.publish = action("publish", self.tr("Open to the Network"), self._publish)
        self.keep_sums = action("keep_sums", self.tr("Keep Sums Showing"), self._keep_sums)
        self.keep_sums.setCheckable(True)
        stage.keep_sums = settings.flag("keep_sums")
        self.keep_sums.setChecked(stage.keep_sums)
        self._settings = settings
        self._published = False
        self._countdown: QDeadlineTimer | None = None
        self._ticking = QTimer(self, interval=timing.ms(timing.CHIP_FRAME))
        self._ticking.timeout.connect(self.show)

    @property
    def hosting(self) -> bool:
        roster = self._guest.roster
        return roster is not None and roster.host == self._guest.stool

    def count_down(self, seconds: float | None) -> None:
        if seconds is None:
            self._countdown = None
            self._ticking.stop()
        else:
            self._countdown = QDeadlineTimer(timing.ms(seconds))
            self._ticking.start()

    def press(self, legend: str) -> None:
        playing = self._guest.roster is not None and self._guest.roster.playing
        if legend == CLEAR:
            self._stage.director.clear_table()
        elif legend == COUNT:
            self._stage.count()
        elif legend == START and self._countdown is not None:
            self._visit.send(m.CancelStart())
        elif legend == START and (not playing or NEXT_ROUND in self._guest.legal):
            self._visit.send(m.Start())
        else:
            self._visit.send(self._guest.play(Move(legend)))

    def press_stool(self, stool: m.Stool) -> None:
        if self._guest.roster is not None and self.hosting:
            sitter = self._guest.roster.sitter(stool)
            if sitter is None:
                self._visit.send(m.AddBot(DEFAULT_LEVEL, stool))
            elif sitter.bot:
                self._visit.send(m.RemoveBot(stool))

    def show(self) -> None:
        roster, stage = self._guest.roster, self._stage
        if roster is None:
            return
        look, waiting = stage.look, not roster.playing
        due = {move.verb for move in stage.director.legal if move.is_legend}
        if waiting and len(roster.sitters) >= look.game.seats[0]:
            due.add(START)
        live = due | ({COUNT} if stage.picture.status.seats else set())
        for key, action in self.legends.items():
            action.setVisible(key == START or key in look.legends())
            action.setEnabled(key in live)
        self.legends[START].setText(
            self.tr("Cancel Start") if self._countdown else self.tr("Start")
        )
        for legend in stage.scene.legends:
            if legend.key == START:
                text, progress = self._start_legend()
                legend.offer(text, live=START in live, due=START in due, progress=progress)
            elif legend.key in self.legends:
                text = self.legends[legend.key].text()
                legend.offer(text, live=legend.key in live, due=legend.key in due)
        self.keep_sums.setVisible(COUNT in look.legends())
        seating = self.hosting and waiting
        self.add_bot.setEnabled(seating and len(roster.sitters) < look.game.seats[-1])
        self.remove_bot.setEnabled(seating and any(sitter.bot for sitter in roster.sitters))
        self.abandon.setEnabled(self.hosting and roster.playing)
        self.publish.setEnabled(not (self._visit.address or self._published))

    def _start_legend(self) -> tuple[str, float]:
        if self._countdown is None:
            return self.tr("Play Again") if self._stage.scene.plaque else self.tr("Start"), 0.0
        left = max(0, self._countdown.remainingTime()) / 1000
        return self.tr("{0} · Cancel").format(max(1, ceil(left))), max(0.01, 1 - left / COUNTDOWN)

    def _keep_sums(self) -> None:
        self._stage.keep_sums = self.keep_sums.isChecked()
        self._settings.keep("keep_sums", self._stage.keep_sums)
        self._stage.show()

    def _add_bot(self) -> None:
        self._visit.send(m.AddBot(DEFAULT_LEVEL))

    def _remove_bot(self) -> None:
        sitters = self._guest.roster.sitters if self._guest.roster else ()
        if bots := [sitter.stool for sitter in sitters if sitter.bot]:
            self._visit.send(m.RemoveBot(bots[-1]))

    def _publish(self) -> None:
        self._published = True
        self._visit.open_to_network()
        self.show()

    def _ask_to_abandon(self) -> None:
        confirm(
            self._room,
            self.tr("Abandon this game?"),
            self.tr("Nobody wins it. Everyone keeps their seat for the next one."),
            self.tr("Abandon Game"),
            lambda: self._visit.send(m.Abandon()),
        )
