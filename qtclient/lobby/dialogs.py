"""The questions on the way to a table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from engine.i18n import translate
from engine.net.invitation import Invitation, has_link, read_invitation
from engine.table.text import CODE_LENGTHS, is_code, one_line
from qtclient.widgets.basic import label, set_kind
from qtclient.widgets.dialog import Dialog

if TYPE_CHECKING:
    from engine.net.discovery.browser import Listing


class JoinDialog(Dialog):
    def __init__(self, parent: QWidget, last: str) -> None:
        super().__init__(
            parent, translate("JoinDialog", "Join by Address"), translate("JoinDialog", "Join")
        )
        self.address = QLineEdit(last)
        self.address.setPlaceholderText("192.168.1.20")
        self.address.setAccessibleName(self.tr("Address"))
        self.address.textChanged.connect(self._check)
        self.verdict = label(wrap=True)
        where = self.tr(
            "Paste an invitation, or type an address. "
            "The host finds both on the Table tab of their side panel."
        )
        for widget in (label(where, "muted", wrap=True), self.address, self.verdict):
            self.body.addWidget(widget)
        self._check()
        self.address.selectAll()
        self.address.setFocus()

    def invitation(self) -> Invitation | None:
        return read_invitation(self.address.text())

    def _check(self) -> None:
        invitation, typed = self.invitation(), self.address.text().strip().rstrip(":")
        self.yes.setEnabled(invitation is not None)
        text = ""
        if invitation is not None and invitation.code:
            text = self.tr("An invitation to {0}, with its code.").format(invitation.endpoint)
        elif invitation is not None and has_link(typed):
            text = self.tr("An invitation to {0}.").format(invitation.endpoint)
        elif typed and read_invitation(typed) is None:
            text = self.tr("This is neither an invitation nor an address.")
        self.verdict.setText(text)
        set_kind(self.verdict, "key" if invitation else "alarm")
        self.address.setAccessibleDescription(text)


class CodeDialog(Dialog):
    def __init__(self, parent: QWidget, *, again: bool) -> None:
        title = translate("CodeDialog", "This table has a code")
        super().__init__(parent, title, translate("CodeDialog", "Join"))
        self.code = code_field(self, optional=False)
        where = self.tr("Everyone at the table finds it on the Table tab of their side panel.")
        self.body.addWidget(label(where, "muted", wrap=True))
        self.body.addWidget(self.code)
        if again:
            self.body.addWidget(label(self.tr("That was not the code."), "alarm"))
        self.code.setFocus()


def offer_seat(parent: QWidget, heir: "Listing", take: Callable[[], None]) -> None:
    title = translate("Seat", "The game went on without you")
    text = translate("Seat", "{0} hosts “{1}” now. A bot plays for you until you take your seat.")
    dialog = Dialog(parent, title, translate("Seat", "Take Your Seat"))
    words = text.format(one_line(heir.table.host), one_line(heir.table.title))
    kept = translate("Seat", "Your own version of the game stays in the lobby.")
    dialog.body.addWidget(label(words, wrap=True))
    dialog.body.addWidget(label(kept, "muted", wrap=True))
    dialog.setAccessibleDescription(words)
    dialog.accepted.connect(take)
    dialog.open()


def ask_which_seat(parent: QWidget, seats: list[str], take: Callable[[str], None]) -> None:
    title = translate("Seat", "Which seat is yours?")
    text = translate("Seat", "Several players of your name sat at this table from this computer.")
    dialog = Dialog(parent, title, translate("Seat", "Take Your Seat"))
    choice = QComboBox()
    choice.setAccessibleName(title)
    choice.addItems(seats)
    dialog.body.addWidget(label(text, wrap=True))
    dialog.body.addWidget(choice)
    dialog.accepted.connect(lambda: take(choice.currentText()))
    dialog.open()
    choice.setFocus()


def code_field(dialog: Dialog, *, optional: bool) -> QLineEdit:
    field = QLineEdit()
    field.setMaxLength(CODE_LENGTHS[-1])
    field.setAccessibleName(translate("CodeDialog", "Code"))

    def check() -> None:
        dialog.yes.setEnabled(is_code(field.text()) or (optional and not one_line(field.text())))

    field.textChanged.connect(check)
    check()
    return field
