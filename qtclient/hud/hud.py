"""The HUD: one's hand, what to do next, and an orange border in one's turn."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtclient.hud.dock import Dock
from qtclient.hud.hand import Hand
from qtclient.look import Look
from qtclient.widgets import column, frame, label, set_kind
from qtclient.words import translate

_PROMPT_LINES = 3


class Hud(Dock):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__("hud", translate("Hud", "HUD"), parent)
        self.hand = Hand(look)
        self.prompt = label(wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A fixed height, or each new sentence would resize the dock.
        self.prompt.setFixedHeight(_PROMPT_LINES * self.fontMetrics().lineSpacing() + 2)
        body = column(self.hand, self.prompt, spacing=6)
        body.setContentsMargins(14, 0, 14, 8)
        self.setWidget(frame(body))

    def show_turn(self, in_turn: bool) -> None:
        self.heading.setText(self.tr("Your turn") if in_turn else self.tr("Your hand"))
        set_kind(self.heading, "turn" if in_turn else "heading")
        if in_turn != self.lit:
            self.lit = in_turn
            self.update()

    def say(self, text: str, *, refusal: bool = False) -> None:
        self.prompt.setText(text)
        set_kind(self.prompt, "alarm" if refusal else "" if self.lit else "muted")
