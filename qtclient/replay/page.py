"""The page of the window for a replay."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.cards.model import Event
from engine.presentation.game_ui import GameUis
from engine.presentation.highlights import Highlight
from engine.table.replay import Replay
from engine.table.text import one_line
from qtclient.audio.sounds import Sounds
from qtclient.config.preferences import REDUCED_MOTION, SPEED, SPEEDS
from qtclient.config.settings import Settings
from qtclient.replay.controller import ReplayController
from qtclient.replay.controls import PlaybackControls
from qtclient.replay.keyboard import ReplayKeyboard
from qtclient.replay.panel import Panel
from qtclient.scene.cues import celebrate, show_event
from qtclient.scene.table import TableScene
from qtclient.scene.view import TableView
from qtclient.widgets.basic import column, row


class ReplayPage(QWidget):
    def __init__(self, replay: Replay, uis: GameUis, settings: Settings, sounds: Sounds) -> None:
        super().__init__()
        self._settings = settings
        self._sounds = sounds
        self._dragged_from: QPoint | None = None
        self.scene = TableScene(self)
        self.view = TableView(self.scene)
        self.controller = controller = ReplayController(replay, uis, self.scene)
        self.controls = PlaybackControls(controller)
        self.panel = Panel(controller)
        self.keyboard = ReplayKeyboard(controller, self.scene, self.view)
        self.title = one_line(replay.record.title)
        rules = replay.begin(None).rules
        self.brief = " · ".join(
            [controller.ui.words.title(), *controller.ui.rules.rules_in_brief(rules)]
        )
        self.setLayout(row(column(self.view, self.controls, spacing=6), self.panel, margin=6))
        self.view.reshaped.connect(controller.lay_out)
        self.view.viewport().installEventFilter(self)
        controller.playback.event_started.connect(self._event_started)
        controller.playback.shown.connect(self._shown)
        controller.jumped.connect(self.scene.hush)
        controller.playback.idle.connect(self._describe_table)
        controller.playback.adopted.connect(self._describe_table)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """A click looks through a pile, and a drag pans."""
        if not isinstance(event, QMouseEvent):
            return False
        at, before = event.globalPosition().toPoint(), self._dragged_from
        self._dragged_from = at if event.buttons() & Qt.MouseButton.LeftButton else None
        if event.type() == QEvent.Type.MouseButtonPress:
            self._look_through(at)
        elif before is not None and self._dragged_from is not None and self.scene.preview is None:
            self.view.pan_by(at - before)
        return True

    def _look_through(self, at: QPoint) -> None:
        board, spot = self.scene.board, self.scene.spot_at(self.view.to_scene(at))
        deep = board is not None and spot is not None and len(board.cards_in(spot)) > 1
        self.scene.look_through(spot if deep else None)

    def _event_started(self, event: Event, highlight: Highlight | None) -> None:
        self.scene.look_through(None)
        self._sounds.card(show_event(self.scene, self.controller.viewer, event, highlight))

    def _shown(self) -> None:
        if self.scene.result_panel is not None:
            self._sounds.card(celebrate(self.scene, self.scene.result_panel.state))

    def _describe_table(self) -> None:
        """For a screen reader: the top card of each pile that is face up."""
        ui, known = self.controller.ui, self.controller.viewer.known
        piles = (
            f"{ui.words.spot_name(spot, self.controller.names)}: {ui.words.card_name(card)}"
            for spot in (self.scene.board.piles if self.scene.board else ())
            if (card := known.top(spot)) is not None
        )
        self.view.setAccessibleDescription(". ".join(piles))

    def _apply_settings(self) -> None:
        self.scene.still = self._settings.get(REDUCED_MOTION)
        self.controller.playback.speed = SPEEDS[self._settings.get(SPEED)]
