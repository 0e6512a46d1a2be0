"""Host a Table, and Join by Address."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.net.address import Door, read_door
from engine.table.names import LONGEST_TITLE, one_line
from engine.table.setup import Setup
from qtclient.dialog import Dialog
from qtclient.look import Look
from qtclient.rules_form import RulesForm
from qtclient.settings import Settings
from qtclient.widgets import column, label
from qtclient.words import translate


class HostDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, game: Look, looks: Mapping[str, Look], settings: Settings
    ) -> None:
        super().__init__(
            parent,
            translate("HostDialog", "Host a Table"),
            translate("HostDialog", "Open the Table"),
        )
        self._default_title = title
        self.title = QLineEdit(title)
        self.title.setMaxLength(LONGEST_TITLE)
        self.title.setAccessibleName(self.tr("Title"))
        self.form = RulesForm(looks, settings)
        self.form.show_choice(game.game.name, settings.rules(game.game))
        self._blurb = label(game.blurb(), "muted", wrap=True)
        self.form.chosen.connect(lambda: self._blurb.setText(looks[self.form.game].blurb()))
        self.body.addLayout(column(label(self.tr("Title"), "muted"), self.title, spacing=4))
        self.body.addWidget(self.form)
        self.body.addWidget(self._blurb)
        self.body.addStretch(1)
        self.form.chosen.connect(lambda: QTimer.singleShot(0, self, self.fit))
        self.title.selectAll()
        self.title.setFocus()

    def setup(self) -> Setup:
        title = one_line(self.title.text()) or self._default_title
        return Setup(title, self.form.game, self.form.typed_rules())


class JoinDialog(Dialog):
    def __init__(self, parent: QWidget, last: str) -> None:
        super().__init__(
            parent, translate("JoinDialog", "Join by Address"), translate("JoinDialog", "Join")
        )
        self.address = QLineEdit(last)
        self.address.setPlaceholderText("192.168.1.20")
        self.address.setAccessibleName(self.tr("Address"))
        self.address.textChanged.connect(self._check)
        self._fault = label(kind="alarm")
        where = self.tr("The host finds the address on the Table tab of their side panel.")
        for widget in (label(where, "muted", wrap=True), self.address, self._fault):
            self.body.addWidget(widget)
        self._check()
        self.address.selectAll()
        self.address.setFocus()

    def door(self) -> Door | None:
        return read_door(self.address.text())

    def _check(self) -> None:
        self.yes.setEnabled(self.door() is not None)
        typed = self.address.text().strip().rstrip(":")
        fault = self.tr("Type an address, or an address:port.")
        self._fault.setText(fault if typed and read_door(typed) is None else "")
