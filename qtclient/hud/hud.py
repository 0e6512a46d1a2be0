"""The HUD: one's hand, what to do next, and an orange border in one's turn."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QDockWidget, QPushButton, QSizePolicy, QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from qtclient.art.theme import scaled
from qtclient.hud.dock import Dock
from qtclient.hud.hand import Hand
from qtclient.scene import timing
from qtclient.system.resources import resource
from qtclient.widgets.basic import button, column, frame, label, row, set_kind

_PROMPT_LINES = 3
_HURRY = 10
_SIDE_OF_STRIP = 190
_MARGIN = 12


class Hud(Dock):
    """Along the top or the bottom it is a strip, with the words and the buttons beside the hand."""

    uncover = Signal()

    def __init__(self, ui: GameUi, parent: QWidget) -> None:
        super().__init__("hud", translate("Hud", "HUD"), parent)
        self.strip = False
        self.hand = Hand(ui)
        self.reveal = button(self.tr("Show My Hand"), self.uncover.emit, "primary")
        self.reveal.setObjectName("reveal")
        self.hand.setLayout(row(None, self.reveal, None))
        self.reveal.hide()
        self.mover = self.add_tool("strip", "")
        self.undo = _steady_button("undo", self.tr("Undo"))
        self.hint = _steady_button("hint", self.tr("Hint"))
        self.skip = _steady_button("skip", self.tr("Skip"))
        self.skip.setToolTip(self.tr("Skip to My Turn"))
        self.prompt = label(wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._button_row = row(self.undo, self.hint, self.skip, spacing=5)
        self._buttons = frame(self._button_row)
        self._word_column = column(self.prompt, None, spacing=2)
        self._words = frame(self._word_column)
        self._body = column(spacing=6)
        self.setWidget(frame(self._body))
        self._deadline = QDeadlineTimer()
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)
        self._arrange()

    def set_strip(self, strip: bool) -> None:
        if strip != self.strip:
            self.strip = strip
            self._arrange()

    def show_hand(self, shown: bool) -> None:
        """Without one, the side panel gets the room."""
        self.hand.setVisible(shown or self.strip)
        self._buttons.setVisible(shown or self.strip)

    def height_for(self, width: int, card: float) -> int:
        """For a hand whose cards are at least this wide."""
        if self.strip:
            return max(self.minimumSizeHint().height(), self.hand.height_of(card) + 16)
        hand = self.hand.height_for(width - 2 * _MARGIN, card) - self.hand.minimumHeight()
        return self.minimumSizeHint().height() + (0 if self.hand.isHidden() else max(0, hand))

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

    def _arrange(self) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        strip, cards = self.strip, (self.hand, self._buttons)
        for part in (self._words, *cards) if strip else (*cards, self._words):
            self._body.addWidget(part, 1 if part is self.hand else 0)
        self._body.setDirection(across if strip else down)
        self._body.setContentsMargins(*((0, 8, _MARGIN, 8) if strip else (_MARGIN, 0, _MARGIN, 8)))
        self._button_row.setDirection(down if strip else across)
        for index, word in enumerate((self.heading, self.clock)):
            (self._word_column if strip else self.title_bar).insertWidget(index, word)
        self.title_bar.setDirection(down if strip else across)
        self.title_bar.setContentsMargins(*((8, 8, 4, 8) if strip else (16, 10, 10, 0)))
        self.title_bar.setStretch(0, 0 if strip else 1)
        sideways = QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar
        self.setFeatures(self.features() | sideways if strip else self.features() & ~sideways)
        side = scaled(_SIDE_OF_STRIP)
        self._words.setMinimumWidth(side if strip else 0)
        self._buttons.setMinimumWidth(side // 2 if strip else 0)
        tip = self.tr("Put the HUD top right") if strip else self.tr("Put the HUD under my seat")
        self.mover.setIcon(QIcon(resource("art/corner.svg" if strip else "art/strip.svg")))
        self.mover.setToolTip(tip)
        self.mover.setAccessibleName(tip)
        self._fit_prompt(0)

    def _fit_prompt(self, at_least: int) -> None:
        """It grows for a long sentence and stays so, or the dock would keep jumping."""
        width = scaled(_SIDE_OF_STRIP) if self.strip else self.width() - 2 * _MARGIN - 2
        metrics, room = self.fontMetrics(), QRect(0, 0, width, 9999)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.prompt.text())
        lines = (_PROMPT_LINES + self.strip) * metrics.lineSpacing()
        self.prompt.setFixedHeight(max(at_least, max(lines, text.height() * self.isVisible()) + 2))
        self.prompt.setMaximumWidth(width if self.strip else 9999)

    def _tick(self) -> None:
        seconds = ceil(max(0, self._deadline.remainingTime()) / 1000)
        self.clock.setText(f"{seconds // 60}:{seconds % 60:02}")
        set_kind(self.clock, "turn" if self.lit and seconds <= _HURRY else "heading")


def _steady_button(key: str, text: str) -> QPushButton:
    """It keeps its place and size, whatever becomes of its neighbours."""
    widget = button(text, lambda: None, "narrow")
    widget.setObjectName(key)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
    return widget
