"""Invite Phones: the QR code, for the table or for one player's seat."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QRadioButton,
    QWidget,
)

from engine.i18n import translate
from qtclient.art import colours
from qtclient.art.paint import box, painting
from qtclient.art.qr_code import paint_qr_code
from qtclient.session.session import TableSession
from qtclient.widgets.basic import column, label, menu_text, row
from qtclient.widgets.dialog import Dialog

_SIDE = 360


class _Code(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.url = ""
        self.setFixedSize(_SIDE, _SIDE)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.url:
                paint_qr_code(painter, QRectF(self.rect()), self.url)
            else:
                box(painter, QRectF(self.rect()), 16, colours.RAISED)


class InviteDialog(Dialog):
    """Opening it invites. Closing it leaves the invitation standing."""

    def __init__(self, parent: QWidget, session: TableSession) -> None:
        title, done = translate("InviteDialog", "Invite Phones"), translate("InviteDialog", "Done")
        super().__init__(parent, title, done, cancel=False, width=760)
        self._session = session
        self._phones = phones = session.phones
        self.code = _Code()
        self.code.setAccessibleName(self.tr("QR code"))
        self.text = label(wrap=True)
        self.address = label(kind="muted", wrap=True)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._name: str | None = None  # whose seat the code is for
        self._had_code = False
        self._seats = QGridLayout()
        self.network = QComboBox()
        self.network.setAccessibleName(self.tr("Network"))
        self.network.activated.connect(self._choose)
        self.on_felt = QCheckBox(self.tr("Show it on the table between games"))
        self.on_felt.setChecked(phones.on_felt)
        self.on_felt.clicked.connect(self._choose)
        warning = self.tr(
            "A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can "
            "read them."
        )
        # The texts change as phones arrive, and would move a choice below them during a click.
        words = self._seats, self.network, self.text, self.address, None, self.on_felt
        beside = column(*words, label(warning, "muted", wrap=True), spacing=12)
        self.body.addLayout(row(self.code, beside, spacing=22))
        withdraw = self.buttons.addButton(
            self.tr("Withdraw Invitation"), QDialogButtonBox.ButtonRole.DestructiveRole
        )
        withdraw.clicked.connect(phones.withdraw)
        withdraw.clicked.connect(self.accept)
        phones.changed.connect(self._show)
        phones.troubled.connect(self.reject)
        session.destroyed.connect(self.reject)
        phones.refresh_addresses()
        self._list_choices()
        self._ask_for_code(None)

    def _list_choices(self) -> None:
        roster, phones = self._session.roster, self._phones
        names = [sitter.name for sitter in roster.sitters if sitter.web] if roster else []
        for index, name in enumerate([None, *names] if names else []):
            text = self.tr("Anyone") if name is None else self.tr("Seat of {0}").format(name)
            choice = QRadioButton(menu_text(text))
            choice.setChecked(name is None)
            choice.clicked.connect(partial(self._ask_for_code, name))
            self._seats.addWidget(choice, *divmod(index, 2), Qt.AlignmentFlag.AlignLeft)
        for address in phones.addresses:
            self.network.addItem(self.tr("On the network of {0}").format(address), address)
        self.network.setCurrentIndex(self.network.findData(phones.address))
        self.network.setHidden(self.network.count() < 2)

    def _ask_for_code(self, name: str | None, _checked: bool = False) -> None:
        self._name, self._had_code = name, False
        if name is None:
            self._phones.invite()
        else:
            self._phones.offer_seat(name)
        self._show()

    def _choose(self) -> None:
        self._phones.choose(address=self.network.currentData(), on_felt=self.on_felt.isChecked())

    def _show(self) -> None:
        phones, name = self._phones, self._name
        self.code.url = phones.url(name)
        self._had_code |= bool(self.code.url)
        self.code.update()
        if phones.address.startswith("127."):
            text = self.tr("This computer is on no network, so no phone can reach it.")
        elif name is None:
            text = self.tr(
                "Join the same Wi-Fi as this computer, and point the camera at the code."
            )
        elif self._had_code and not self.code.url:
            text = self.tr("{0} has the seat again.").format(name)
        else:
            text = self.tr("This code gives one phone the seat and cards of {0}.").format(name)
        self.text.setText(text)
        bare = phones.status.url(phones.address).rstrip("/")
        typed = self.tr("To watch on a TV, type {0} into its browser.").format(bare)
        self.address.setText(f"{self.code.url}\n\n{typed}" if self.code.url else "")
