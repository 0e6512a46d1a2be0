"""The page of the window for one table. It wires the party to the scene and the docks."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from engine.table import messages as m
from qtclient.audio.sounds import Sounds
from qtclient.config.preferences import REDUCED_MOTION, SPEED, SPEEDS
from qtclient.config.settings import Settings
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.look import Look
from qtclient.play.actions import Commands
from qtclient.play.banners import Absence, Notices, Succession
from qtclient.play.controller import Stage
from qtclient.play.docks import Docks
from qtclient.play.event_log import Narrator
from qtclient.play.keyboard import Keyboard
from qtclient.play.legends import Legends
from qtclient.play.mouse import Pointer
from qtclient.play.prompt import Prompter
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView
from qtclient.session.session import Chair, Party
from qtclient.system.tuning import trim_heap
from qtclient.words import sentence

_SHOWN_OR_HIDDEN = QEvent.Type.WindowStateChange, QEvent.Type.Show, QEvent.Type.Hide


class Room(QMainWindow):
    retitled = Signal(str, str)
    """The table's title, and its game in brief."""

    def __init__(
        self,
        party: Party,
        looks: Mapping[str, Look],
        settings: Settings,
        sounds: Sounds,
        parent: QWidget,
    ) -> None:
        super().__init__()
        self.setParent(parent)  # given a parent at birth, it would be a window of its own
        self.party = party
        self._looks = looks
        self._settings = settings
        self._sounds = sounds
        self._hud_open = True
        self._rules: object = None
        self._shown = party.front
        self.scene = TableScene(self)
        self.view = TableView(self.scene)
        self.setCentralWidget(self.view)
        self.hud = Hud(next(iter(looks.values())), self)
        self.side = SidePanel(party, looks, settings, self)
        self.stage = Stage(party, looks, self.scene, self.hud.hand, settings)
        self.prompter = Prompter(self.stage, self.hud)
        self.narrator = Narrator(self.stage, self.side, sounds)
        self.legends = Legends(self.stage, looks)
        self.commands = Commands(self.stage, settings, self)
        self.pointer = Pointer(self.stage, self.view, self.hud.hand, self)
        self.keyboard = Keyboard(self.stage, self.view, self.hud)
        self.docks = Docks(self, self.hud, self.side, settings)
        self.absence = Absence(party, self.view)
        self.succession = Succession(party, self.view)
        Notices(self.view, self.succession, self.absence)
        self.setContentsMargins(6, 2, 6, 6)
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self._connect()

    def open_up(self) -> None:
        """The party may be in the middle of a game, if the room was only redrawn."""
        self.docks.restore()
        self._obey_settings()
        self.stage.director.adopt(self.party.front.guest)
        self.scene.face(self.party.lead.guest.stool or 0)
        if self.stage.director.begin is not None:
            self.side.tabs.setCurrentWidget(self.side.moves)
        if self.party.roster is not None:
            self._roster_changed(self.party.roster)
        self.succession.show_prospects()
        self.stage.turn_began.connect(self._turn_began)
        self.view.setFocus()

    def close_down(self) -> None:
        self.party.heard.disconnect(self._hear)
        self.docks.remember()
        self.docks.blockSignals(True)
        self.hud.hide()  # a floating dock is a window of its own
        self.side.hide()
        self.deleteLater()

    def escape(self) -> None:
        self.pointer.cancel()
        self.view.show_whole_table()
        if self.keyboard.handles.focused is None:
            self.view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHOWN_OR_HIDDEN:
            self._keep_moving()
        elif (
            isinstance(event, QResizeEvent) and 0 < event.oldSize().width() != event.size().width()
        ):
            growth = event.size().width() / event.oldSize().width()
            QTimer.singleShot(0, self, lambda: self.docks.follow(growth))  # after Qt's own layout
        return super().eventFilter(watched, event)

    def _connect(self) -> None:
        party, stage, commands = self.party, self.stage, self.commands
        party.heard.connect(self._hear)
        party.changed.connect(self._hand_over)
        party.changed.connect(stage.show)
        self._settings.changed.connect(self._obey_settings)
        stage.changed.connect(self._show_table)
        stage.director.dealt.connect(self.docks.open_hud)
        stage.director.dealt.connect(trim_heap)  # the last board and its record have just gone
        stage.director.rested.connect(self._hand_over)
        self.view.reshaped.connect(self._reshaped)
        for input_ in (self.pointer, self.keyboard):
            input_.legend_pressed.connect(self.legends.press)
            input_.stool_pressed.connect(commands.press_stool)
        self.pointer.felt_pressed.connect(commands.press_felt)
        self.pointer.used.connect(self.keyboard.put_aside)
        self.keyboard.situation_asked.connect(self.prompter.tell_situation)
        self.keyboard.chat_asked.connect(self.side.open_chat)
        self.docks.hud_toggled.connect(self._tell_ready)
        self.hud.undo.clicked.connect(commands.undo.trigger)
        self.hud.hint.clicked.connect(commands.hint.trigger)
        commands.hint_asked.connect(self.prompter.give_hint)
        self.side.host_panel.add_buttons([commands.add_bot, commands.remove_bot])
        self.side.host_panel.add_buttons([commands.add_player, commands.pause, commands.abandon])
        self.side.host_panel.add_buttons([commands.publish])
        self.window().installEventFilter(self)

    def _hear(self, chair: Chair, notice: m.Notice) -> None:
        party = self.party
        if chair is party.lead:
            self._follow_host(notice)
        match notice:
            case m.Seated():
                chair.send(m.Ready(self._hud_open))
                if chair is party.lead:
                    self.scene.face(notice.stool)
                    self._leave_the_watchers()
            case m.Watching():
                self.scene.say(sentence(notice.reason))
            case m.Lost():
                self.stage.show()
            case m.Found() if chair is party.front:
                self.stage.director.catch_up()
                self.stage.director.clear_table()
            case m.Refused():
                self.stage.stop_carrying()
                self.prompter.refuse(notice.reason)
            case m.Roster() if chair is party.lead:
                self.narrator.hear_roster(notice)
                self._roster_changed(notice)
            case m.Said() if chair is party.lead:
                self.narrator.hear_remark(notice)
            case m.Begin() | m.Update() | m.Abandoned() if chair is party.front:
                self.stage.director.hear(notice)
                if isinstance(notice, m.Abandoned):
                    self.narrator.proclaim(self.tr("The host abandoned the game"))
            case m.Update():
                self._hand_over()

    def _follow_host(self, notice: m.Notice) -> None:
        match notice:
            case m.Lost():
                self.absence.show_roster(None)
                self.hud.show_clock(None)
                self.legends.count_down(None)
                self.succession.show_prospects()
            case m.Adrift() | m.Found():
                self.succession.show_prospects()
            case m.Begin() if line := self.succession.tell_of_redeal():
                self.narrator.log([line])

    def _leave_the_watchers(self) -> None:
        begin = self.stage.director.begin
        if begin is not None and begin.seat is None:
            self.stage.director.catch_up()
            self.stage.director.clear_table()

    def _hand_over(self) -> None:
        """At a shared desktop, the table turns to whoever of them is on."""
        party, director = self.party, self.stage.director
        if not director.busy:
            party.front = party.next_in_turn() or party.front
        if party.front is not self._shown:
            self._shown = party.front
            director.adopt(party.front.guest)

    def _roster_changed(self, roster: m.Roster) -> None:
        self.legends.count_down(roster.countdown)
        self.hud.show_clock(roster.clock)
        self.absence.show_roster(roster if self.party.lead.guest.connected else None)
        rules, self._rules = self._rules, (roster.game, roster.rules)
        if rules not in (None, self._rules):
            self.stage.director.catch_up()
            self.stage.director.clear_table()
        self.stage.show()

    def _show_table(self) -> None:
        party, roster, begin = self.party, self.party.roster, self.stage.director.begin
        if roster is None:
            return
        look = self._looks[roster.game]
        if self.scene.ring is not None:
            own = [chair.guest.stool for chair in party.chairs if chair.guest.stool is not None]
            hint = self.prompter.waiting_hint()
            self.scene.ring.show_roster(roster, own, look, hint, party.host is not None)
        paused = self.tr("Paused") if roster.paused else ""
        self.scene.post(paused if party.front.guest.connected else self.tr("Reconnecting…"))
        self.docks.has_hand = not party.watching
        self.side.heading.setText(roster.title)
        self.side.host_panel.show_roster(roster)
        self.legends.show()
        self.commands.show()
        self.hud.undo.setVisible(self.commands.undo.isEnabled())
        self.hud.hint.setVisible(self.commands.hint.isEnabled())
        brief = [look.title(), *look.rules_in_brief(roster.rules)]
        if begin is not None and not begin.shuffled:
            brief.append(self.tr("Not shuffled"))
        self.retitled.emit(roster.title, " · ".join(brief))

    def _reshaped(self) -> None:
        self.stage.director.lay_out()
        self.stage.show()
        self.docks.place_offer()

    def _turn_began(self) -> None:
        self.docks.open_hud()
        self._sounds.ring()
        self.prompter.tell_situation()
        QApplication.alert(self.window())

    def _tell_ready(self, hud_open: bool) -> None:
        self._hud_open = hud_open
        for chair in self.party.chairs:
            if chair.guest.stool is not None:
                chair.send(m.Ready(hud_open))

    def _obey_settings(self) -> None:
        self.scene.still = self._settings.get(REDUCED_MOTION)
        self.stage.director.speed = SPEEDS[self._settings.get(SPEED)]
        self._keep_moving()
        self.stage.show()

    def _keep_moving(self) -> None:
        self.scene.keep_moving(self.window().isVisible() and not self.window().isMinimized())
