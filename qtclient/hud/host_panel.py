"""The table's game and house rules, which everyone sees, and the host's buttons."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from engine.table.messages import Roster
from qtclient.look import Look
from qtclient.rules_form import RulesForm
from qtclient.settings import Settings
from qtclient.widgets import button, column, label, row, scrolling


class HostPanel(QWidget):
    def __init__(self, looks: Mapping[str, Look], settings: Settings) -> None:
        super().__init__()
        self.form = RulesForm(looks, settings)
        self.address = label(kind="muted", wrap=True)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = column(spacing=6)
        self.setLayout(column(scrolling(column(self.form, self._buttons, self.address, None))))

    def add_buttons(self, actions: Sequence[QAction]) -> None:
        self._buttons.addLayout(row(*map(self._button, actions), spacing=6))

    def show_roster(self, roster: Roster, hosting: bool, address: str) -> None:
        self.form.show_choice(roster.game, roster.rules)
        self.form.setEnabled(hosting and not roster.playing)
        if address:
            self.address.setText(self.tr("Others can also join by address: {0}").format(address))
        else:
            self.address.setText(self.tr("This table is not on the network."))

    def _button(self, action: QAction) -> QPushButton:
        """Shown only while its action can be used."""
        widget = button(action.iconText(), action.trigger)
        widget.setParent(self)
        widget.setObjectName(action.objectName())
        widget.setVisible(action.isEnabled())
        action.enabledChanged.connect(widget.setVisible)
        return widget
