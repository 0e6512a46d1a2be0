"""Copy Invitation: the table's address and code, for someone far away."""

from ipaddress import ip_address

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from engine.net.address import Endpoint, is_numeric
from engine.net.invitation import write_invitation
from qtclient.session.session import TableSession
from qtclient.widgets.basic import announce, label
from qtclient.widgets.dialog import Dialog
from qtclient.widgets.fields import ChoiceBox

_CONFIRMATION_MS = 2500


class CopyInvitation(QAction):
    def __init__(self, session: TableSession, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._page = page
        self.setObjectName("copy_invitation")
        self.triggered.connect(self._choose_address)
        self._confirming = QTimer(self, interval=_CONFIRMATION_MS, singleShot=True)
        self._confirming.timeout.connect(self.show)

    def show(self) -> None:
        copied = self._confirming.isActive()
        self.setText(self.tr("Invitation Copied") if copied else self.tr("Copy Invitation"))
        self.setEnabled(self._session.owner.connection.endpoint is not None)

    def _choose_address(self) -> None:
        if (endpoint := self._session.owner.connection.endpoint) is None:
            return
        addresses = _worth_offering(endpoint)
        if len(addresses) == 1:
            self._copy(addresses[0])
            return
        dialog = Dialog(self._page, self.tr("Copy Invitation"), self.tr("Copy"))
        text = self.tr(
            "The table is on several networks. For someone far away, choose the overlay network "
            "that you share. Tailscale’s addresses begin with 100."
        )
        network = ChoiceBox("network", self.tr("Network"))
        network.offer({address: address for address in addresses})
        dialog.body.addWidget(label(text, wrap=True))
        dialog.body.addWidget(network)
        dialog.accepted.connect(lambda: self._copy(network.value))
        self._session.destroyed.connect(dialog.reject)
        dialog.open()
        network.setFocus()

    def _copy(self, address: str) -> None:
        roster = self._session.roster
        invitation = write_invitation(address, roster.code if roster else None)
        QGuiApplication.clipboard().setText(invitation)
        self._confirming.start()
        self.show()
        announce(self._page, self.text())


def _worth_offering(endpoint: Endpoint) -> list[str]:
    """Most networks have a link-local address too, which nobody far away can use."""
    routed = [a for a in endpoint.addresses if not (is_numeric(a) and ip_address(a).is_link_local)]
    # A network that has IPv4 would otherwise be listed twice.
    addresses = [a for a in routed if ":" not in a] or routed or endpoint.addresses[:1]
    return [str(Endpoint((address,), endpoint.port)) for address in addresses]
