"""The question that a host is asked before the table closes."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qtclient.dialog import Dialog, confirm
from qtclient.party import Party
from qtclient.widgets import label
from qtclient.words import translate


def ask_to_close(parent: QWidget, party: Party, then: Callable[[], None]) -> None:
    title = translate("Closing", "Close the table?")
    if party.roster is None or not party.roster.playing or party.unsaved:
        text = translate("Closing", "You are the host, so the table and its game end for everyone.")
        confirm(parent, title, text, translate("Closing", "Close Table"), then)
        return
    dialog = Dialog(parent, title, translate("Closing", "Save and Close"), width=500)
    text = translate("Closing", "A saved game waits in your lobby, with everyone’s seat and cards.")
    dialog.body.addWidget(label(text, wrap=True))
    end = dialog.buttons.addButton(
        translate("Closing", "End the Game"), QDialogButtonBox.ButtonRole.DestructiveRole
    )
    end.clicked.connect(party.lead.visit.forget_game)
    end.clicked.connect(dialog.accept)
    dialog.accepted.connect(then)
    dialog.open()
