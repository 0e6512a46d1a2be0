"""The HUD: one's hand, what to do next, and an orange border in one's turn."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from qtclient.hud.dock import Dock
from qtclient.hud.hand import Hand
from qtclient.scene import timing
from qtclient.widgets.basic import button, column, frame, label, row, set_kind

_PROMPT_LINES = 3
_HURRY = 10


class Hud(Dock):
    uncover = Signal()

    def __init__(self, ui: GameUi, parent: QWidget) -> None:
        super().__init__("hud", translate("Hud", "HUD"), parent)
        self.hand = Hand(ui)
        self.reveal = button(self.tr("Show My Hand"), self.uncover.emit, "primary")
        self.reveal.setObjectName("reveal")
        self.hand.setLayout(row(None, self.reveal, None))
        self.reveal.hide()
        self.undo = self.add_tool("undo", self.tr("Undo"))
        self.hint = self.add_tool("hint", self.tr("Hint"))
        self.prompt = label(wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignTop)
        body = column(self.hand, self.prompt, spacing=6)
        body.setContentsMargins(14, 0, 14, 8)
        self.setWidget(frame(body))
        self._deadline = QDeadlineTimer()
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)
        self._fit_prompt(0)

    def show_turn(self, heading: str, in_turn: bool) -> None:
        self.heading.setText(heading)
        set_kind(self.heading, "turn" if in_turn else "heading")
        if in_turn != self.lit:
            self.lit = in_turn
            self.update()

    def show_clock(self, seconds: float | None) -> None:
        if seconds is None:
            self._ticking.stop()
            self.clock.clear()
        else:
            self._deadline = QDeadlineTimer(timing.ms(seconds))
            self._ticking.start()
            self._tick()

    def say(self, text: str, *, refusal: bool = False) -> None:
        self.prompt.setText(text)
        set_kind(self.prompt, "alarm" if refusal else "" if self.lit else "muted")
        self._fit_prompt(self.prompt.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_prompt(0)

    def _fit_prompt(self, at_least: int) -> None:
        """It grows for a long sentence and stays so, or the dock would keep jumping."""
        metrics, room = self.fontMetrics(), self.rect().adjusted(15, 0, -15, 9999)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.prompt.text())
        lines = _PROMPT_LINES * metrics.lineSpacing()
        self.prompt.setFixedHeight(max(at_least, max(lines, text.height() * self.isVisible()) + 2))

    def _tick(self) -> None:
        seconds = ceil(max(0, self._deadline.remainingTime()) / 1000)
        self.clock.setText(f"{seconds // 60}:{seconds % 60:02}")
        set_kind(self.clock, "turn" if self.lit and seconds <= _HURRY else "heading")
