"""The dialog that lists the keyboard shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.i18n import translate
from qtclient.widgets.basic import label
from qtclient.widgets.dialog import Dialog


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        title, close = translate("ShortcutsDialog", "Keys"), translate("ShortcutsDialog", "Close")
        super().__init__(parent, title, close, cancel=False, width=560)
        self.scroll_by_keys()
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(1, 1)
        grid.setContentsMargins(10, 8, 10, 8)
        for line, (keys, description) in enumerate(self._keys()):
            grid.addWidget(
                label(keys, "key"), line, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
            )
            grid.addWidget(label(description, wrap=True), line, 1)
        self.body.addLayout(grid)

    def _keys(self) -> list[tuple[str, str]]:
        return [
            ("← ↑ ↓ →", self.tr("Go from card to card")),
            (
                _key_names("Return", "Space"),
                self.tr("Choose a card, put it down, or press a legend"),
            ),
            ("1 – 5", self.tr("Choose that card of your hand")),
            ("T", self.tr("Next place where a move can go on")),
            ("H", self.tr("Through your hand")),
            ("O", self.tr("Through your own cards on the table")),
            ("M", self.tr("Through the middle of the table")),
            ("N", self.tr("Through the players")),
            ("L", self.tr("Look through a discard pile")),
            ("S", self.tr("Have the screen reader say what to do")),
            ("C", self.tr("Chat")),
            (_key_names("Esc"), self.tr("Put the card back, and return to the table")),
            (_key_names("Tab"), self.tr("Between table, panels and buttons")),
            (_key_names("Ctrl+Z"), self.tr("Undo")),
            ("F2 / F3 / F4", self.tr("Start / Count / End Round")),
            ("F5", self.tr("Player Menu")),
            ("F6", self.tr("Hint")),
            ("F7", self.tr("Skip to My Turn")),
            ("F11", self.tr("Full screen")),
        ]


def _key_names(*keys: str) -> str:
    """The keys' names in this system and language."""
    return " / ".join(
        QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys
    )
