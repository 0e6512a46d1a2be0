"""The page of the window for one table. It wires the session to the scene and the docks."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from engine.presentation.game_ui import GameUis
from engine.presentation.screen import News
from engine.table import messages as m
from qtclient.audio.sounds import Sounds
from qtclient.config.preferences import REDUCED_MOTION
from qtclient.config.settings import Settings
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.play.actions import TableActions
from qtclient.play.banners import HostLostBar, WaitingBar
from qtclient.play.controller import PlayController
from qtclient.play.docks import Docks
from qtclient.play.event_log import EventLog
from qtclient.play.keyboard import Keyboard
from qtclient.play.latecomer_bar import LatecomerBar
from qtclient.play.legends import Legends
from qtclient.play.mouse import MouseInput
from qtclient.play.pacing import Pacing
from qtclient.play.prompt import PromptBar
from qtclient.play.version_bars import TieBar, UnsavedBar
from qtclient.play.watch_request_bar import WatchRequestBar
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView
from qtclient.session.session import LocalPlayer, TableSession
from qtclient.system.tuning import trim_heap
from qtclient.widgets.basic import column, frame

_SHOWN_OR_HIDDEN = QEvent.Type.WindowStateChange, QEvent.Type.Show, QEvent.Type.Hide


class TablePage(QMainWindow):
    retitled = Signal(str, str)
    """The table's title, and its game in brief."""

    def __init__(
        self,
        session: TableSession,
        uis: GameUis,
        settings: Settings,
        sounds: Sounds,
        parent: QWidget,
    ) -> None:
        super().__init__()
        self.setParent(parent)  # given a parent at birth, it would be a window of its own
        self.session = session
        self._settings = settings
        self._sounds = sounds
        self._hud_open = True
        self._shown = session.shown
        self.scene = TableScene(self)
        self.view = TableView(self.scene)
        self.hud = Hud(next(iter(uis.values())), self)
        self.side = SidePanel(session, uis, settings, self)
        self.controller = PlayController(session, uis, self.scene, self.hud.hand, settings)
        self.prompt_bar = PromptBar(self.controller, self.hud)
        self.event_log = EventLog(self.controller, self.side, sounds)
        self.legends = Legends(self.controller, uis)
        self.table_actions = TableActions(self.controller, settings, self)
        self.pacing = Pacing(self.controller, settings)
        self.mouse = MouseInput(self.controller, self.view, self.hud.hand, self)
        self.keyboard = Keyboard(self.controller, self.view, self.hud)
        self.docks = Docks(self, self.hud, self.side, settings)
        self.waiting_bar = WaitingBar(session, self.view)
        self.host_lost_bar = HostLostBar(session, self.view)
        self.tie_bar = TieBar(session, self.view)
        self.unsaved_bar = UnsavedBar(session, self.view)
        self.watch_request_bar = WatchRequestBar(session.phones, self.view)
        self.latecomer_bar = LatecomerBar(session, self.view)
        troubles = self.tie_bar, self.host_lost_bar, self.waiting_bar, self.unsaved_bar
        offers = self.watch_request_bar, self.latecomer_bar, self.docks.offer
        middle = column(*troubles, *offers, self.view, spacing=4)
        middle.setStretchFactor(self.view, 1)
        self.setCentralWidget(frame(middle))
        self.setContentsMargins(6, 2, 6, 6)
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self._connect()

    def open_up(self) -> None:
        """The session may be in the middle of a game, if the page was only made anew."""
        self.docks.restore()
        self.docks.stow(self.session.big_screen)
        self._obey_settings()
        self.controller.turn_to_shown_player()
        self.scene.face(self.session.owner.guest.stool or 0)
        if self.controller.viewer.state.begin is not None:
            self.side.tabs.setCurrentWidget(self.side.moves)
        if (roster := self.session.roster_as_of_now()) is not None:
            self._roster_changed(roster)
        self.host_lost_bar.show_status()
        self.tie_bar.show_status()
        self.watch_request_bar.show_request()
        self.controller.turn_began.connect(self._turn_began)
        self.view.setFocus()

    def close_down(self) -> None:
        self.session.heard.disconnect(self._hear)
        self.docks.remember()
        self.docks.blockSignals(True)
        self.hud.hide()  # a floating dock is a window of its own
        self.side.hide()
        self.deleteLater()

    def escape(self) -> None:
        self.mouse.cancel()
        self.view.show_whole_table()
        if self.keyboard.proxies.focused is None:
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
        session, controller, table_actions = self.session, self.controller, self.table_actions
        session.heard.connect(self._hear)
        session.changed.connect(self._hand_over)
        session.changed.connect(controller.show)
        self._settings.changed.connect(self._obey_settings)
        controller.changed.connect(self._show_table)
        controller.playback.game_started.connect(self.docks.open_hud)
        controller.playback.game_started.connect(trim_heap)  # the last board has just gone
        controller.playback.idle.connect(self._hand_over)
        self.view.reshaped.connect(self._reshaped)
        for input_ in (self.mouse, self.keyboard):
            input_.legend_pressed.connect(self.legends.press)
            input_.stool_pressed.connect(table_actions.press_stool)
        self.mouse.felt_pressed.connect(table_actions.press_felt)
        self.mouse.used.connect(self.keyboard.stop_following)
        self.keyboard.situation_asked.connect(self.prompt_bar.tell_situation)
        self.keyboard.chat_asked.connect(self.side.open_chat)
        self.docks.hud_toggled.connect(self._tell_ready)
        self.hud.undo.clicked.connect(table_actions.undo.trigger)
        self.hud.hint.clicked.connect(table_actions.hint.trigger)
        self.hud.skip.clicked.connect(self.pacing.skip.trigger)
        table_actions.hint_asked.connect(self.prompt_bar.give_hint)
        table_actions.add_buttons_to(self.side.host_panel)
        self.window().installEventFilter(self)

    def _hear(self, local: LocalPlayer, notice: m.Notice) -> None:
        """Of several players here, the owner's roster counts, and the shown player's game."""
        session = self.session
        source = session.owner if isinstance(notice, m.Roster) else session.shown
        if isinstance(notice, m.Refused) and self.side.host_panel.asks_about(notice.reason):
            return
        if local is source or isinstance(notice, m.Refused):
            self.controller.hear(notice)
        elif isinstance(notice, m.Update):
            self._hand_over()
        if isinstance(notice, m.Seated):
            local.send(m.Ready(self._hud_open))
        if local is session.owner:
            self._hear_for_the_desktop(notice)
        if isinstance(notice, m.Seated | m.Watching | m.Disconnected):
            self.controller.show()

    def _hear_for_the_desktop(self, notice: m.Notice) -> None:
        match notice:
            case m.Seated():
                self.scene.face(notice.stool)
                self.docks.stow(False)
            case m.Roster():
                self._roster_changed(notice)
            case m.Said():
                self.event_log.hear_remark(notice)
            case m.Disconnected():
                self.waiting_bar.show_roster(None)
                self.latecomer_bar.show_roster(None)
                self.hud.show_clock(None)
                self.legends.count_down(None)
                self.host_lost_bar.show_status()
            case m.RecoveryStatus() | m.Reconnected():
                self.host_lost_bar.show_status()
            case m.Begin() if line := self.host_lost_bar.tell_of_redeal():
                self.event_log.tell([News(line)])

    def _hand_over(self) -> None:
        """At a shared desktop, the table turns to whoever of them is on."""
        session, playback = self.session, self.controller.playback
        if not playback.busy:
            session.shown = session.next_in_turn() or session.shown
        if session.shown is not self._shown:
            self._shown = session.shown
            self.controller.turn_to_shown_player()

    def _roster_changed(self, roster: m.Roster) -> None:
        self.legends.count_down(roster.countdown)
        self.hud.show_clock(roster.clock)
        self.unsaved_bar.show_status()
        self.latecomer_bar.show_roster(roster)
        self.waiting_bar.show_roster(roster if self.session.owner.guest.connected else None)
        self.controller.show()

    def _show_table(self) -> None:
        session, roster = self.session, self.session.roster
        if roster is None:
            return
        paused = self.tr("Paused") if roster.paused else ""
        self.scene.post(paused if session.shown.guest.connected else self.tr("Reconnecting…"))
        viewer = self.controller.viewer
        dealt_in = viewer.state.begin is not None and viewer.state.begin.seat is not None
        self.docks.show_hand(seated=not session.watching, dealt_in=dealt_in)
        self.side.heading.setText(roster.title)
        self.side.host_panel.show_roster(roster)
        self.legends.show()
        self.table_actions.show()
        self.hud.undo.setEnabled(viewer.may_undo)
        self.hud.hint.setEnabled(viewer.may_hint)
        self.hud.skip.setEnabled(viewer.may_skip)
        self.hud.skip.setVisible(viewer.alone_with_bots)
        self.retitled.emit(roster.title, self.controller.presenter.brief())

    def _reshaped(self) -> None:
        self.controller.playback.lay_out()
        self.controller.show()

    def _turn_began(self) -> None:
        self.docks.open_hud()
        self._sounds.ring()
        self.prompt_bar.tell_situation()
        QApplication.alert(self.window())
        trim_heap()  # the others' turns are over, and nothing moves now

    def _tell_ready(self, hud_open: bool) -> None:
        self._hud_open = hud_open
        for local in self.session.local_players:
            if local.guest.stool is not None:
                local.send(m.Ready(hud_open))

    def _obey_settings(self) -> None:
        self.scene.still = self._settings.get(REDUCED_MOTION)
        self._keep_moving()
        self.controller.show()

    def _keep_moving(self) -> None:
        self.scene.keep_moving(self.window().isVisible() and not self.window().isMinimized())
