"""The page of the window for one table. It wires the visit to the scene and the docks."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from engine.table import messages as m
from engine.table.guest import Guest
from qtclient.bell import Bell
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.look import Look
from qtclient.room.commands import Commands
from qtclient.room.docks import Docks
from qtclient.room.pointer import Pointer
from qtclient.room.stage import Stage
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView
from qtclient.settings import Settings
from qtclient.visit import Visit


class Room(QMainWindow):
    retitled = Signal(str, str)
    """The table's title, and its game in brief."""

    def __init__(
        self,
        visit: Visit,
        looks: Mapping[str, Look],
        settings: Settings,
        bell: Bell,
        parent: QWidget,
    ) -> None:
        super().__init__()
        self.setParent(parent)  # given a parent at birth, it would be a window of its own
        self.visit = visit
        self.guest = Guest()
        self._looks = looks
        self._bell = bell
        self._ready: bool | None = None
        self.scene = TableScene(self)
        self.view = TableView(self.scene)
        self.hud = Hud(next(iter(looks.values())), self)
        self.side = SidePanel(looks, settings, self)
        self.stage = Stage(self.guest, looks, self.scene, self.hud, self.side)
        self.commands = Commands(visit, self.guest, self.stage, looks, settings, self)
        self.pointer = Pointer(self.stage, self.view, self.hud.hand, self)
        self.docks = Docks(self, self.hud, self.side, settings)
        self.setCentralWidget(self.view)
        self.setContentsMargins(6, 2, 6, 6)
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self.scene.set_ring()
        self._connect()

    def hear(self, notice: m.Notice) -> None:
        before = self.guest.roster
        self.guest.hear(notice)
        match notice:
            case m.Seated():
                self.scene.face(notice.stool)
            case m.Roster():
                self._roster_changed(before, notice)
            case m.Refused():
                self.stage.stop_carrying()
                self.stage.refuse(notice.reason)
            case m.Begin() | m.Update() | m.Abandoned():
                self.stage.director.hear(notice)
        if isinstance(notice, m.Abandoned):
            self.scene.say(self.tr("The host abandoned the game"))

    def escape(self) -> None:
        self.pointer.cancel()
        self.view.show_whole_table()

    def close_down(self) -> None:
        self.docks.remember()
        self.docks.blockSignals(True)
        self.hud.hide()  # a floating dock is a window of its own
        self.side.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self.scene.spin_chips(not self.window().isMinimized())
        return super().eventFilter(watched, event)

    def _connect(self) -> None:
        visit, stage, commands, panel = self.visit, self.stage, self.commands, self.side.host_panel
        visit.opened.connect(self._show_table)
        visit.troubled.connect(stage.refuse)
        stage.played.connect(lambda move: visit.send(self.guest.play(move)))
        stage.turn_began.connect(self._turn_began)
        stage.changed.connect(self._show_table)
        stage.director.dealt.connect(self.docks.open_hud)
        self.view.reshaped.connect(self._reshaped)
        self.pointer.legend_pressed.connect(commands.press)
        self.pointer.stool_pressed.connect(commands.press_stool)
        self.docks.hud_toggled.connect(self._tell_ready)
        panel.form.chosen.connect(
            lambda: visit.send(m.Configure(panel.form.game, panel.form.rules))
        )
        panel.add_buttons([commands.add_bot, commands.remove_bot])
        panel.add_buttons([commands.abandon])
        panel.add_buttons([commands.publish])
        self.window().installEventFilter(self)

    def _roster_changed(self, before: m.Roster | None, roster: m.Roster) -> None:
        self.commands.count_down(roster.countdown)
        if before is not None:
            self.side.moves.add(news := self._news(before, roster))
            if news and self.scene.board is not None:
                self.scene.say(news[-1])
            if (before.game, before.rules) != (roster.game, roster.rules):
                self.stage.director.catch_up()
                self.stage.director.clear_table()
        self.stage.waiting_hint = self._hint(roster)
        self.stage.show()

    def _news(self, before: m.Roster, roster: m.Roster) -> list[str]:
        news = []
        for sitter in roster.sitters:
            was = before.sitter(sitter.stool)
            if was is None:
                news.append(self.tr("{0} sat down").format(sitter.name))
            elif sitter.stand_in and not was.stand_in:
                news.append(self.tr("{0} left, and a bot plays on for them").format(sitter.name))
        gone = (was for was in before.sitters if not (roster.sitter(was.stool) or was.stand_in))
        return news + [self.tr("{0} left").format(was.name) for was in gone]

    def _hint(self, roster: m.Roster) -> str:
        if roster.countdown is not None:
            return self.tr("The game is about to start. Anyone can cancel.")
        if len(roster.sitters) >= self._looks[roster.game].game.seats[0]:
            return self.tr("Click Start when everyone is here.")
        if self.commands.hosting:
            return self.tr("Wait for others, or click a stool to add a bot.")
        return self.tr("Waiting for more players.")

    def _show_table(self) -> None:
        roster = self.guest.roster
        if roster is None:
            return
        look = self._looks[roster.game]
        if self.scene.ring is not None:
            self.scene.ring.show_roster(roster, self.guest.stool, look, self._hint(roster))
        self.side.heading.setText(roster.title)
        self.side.host_panel.show_roster(roster, self.commands.hosting, self.visit.address)
        self.commands.show()
        self.scene.spin_chips(not self.window().isMinimized())
        brief = [look.title(), *look.rules_in_brief(roster.rules)]
        if self.stage.director.begin and not self.stage.director.begin.shuffled:
            brief.append(self.tr("Not shuffled"))
        self.retitled.emit(roster.title, " · ".join(brief))

    def _reshaped(self) -> None:
        self.stage.director.lay_out()
        self.stage.show()
        self.docks.place_offer()

    def _turn_began(self) -> None:
        self.docks.open_hud()
        self._bell.ring()
        QApplication.alert(self.window())

    def _tell_ready(self, ready: bool) -> None:
        if ready != self._ready:
            self._ready = ready
            self.visit.send(m.Ready(ready))
