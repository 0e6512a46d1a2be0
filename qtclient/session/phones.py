"""The window's side of inviting phones. The web server itself runs on the network thread."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.hosting.host import Host
from engine.net.interfaces import phone_addresses
from engine.presentation.game_ui import GameUis
from engine.web.status import PhoneStatus
from qtclient.session.network_thread import NetworkJob
from qtclient.system.resources import FOLDERS

if TYPE_CHECKING:
    from engine.web.access import Access
    from engine.web.server import PhoneServer


class Phones(QObject):
    changed = Signal()
    troubled = Signal(object)
    """A Reason."""

    def __init__(
        self, job: NetworkJob, uis: GameUis, host: Callable[[], Host | None], parent: QObject
    ) -> None:
        """`host` gives the table that is hosted here, if any, and runs on the network thread."""
        super().__init__(parent)
        self.status = PhoneStatus()
        self.addresses: tuple[str, ...] = ()
        self.address = ""
        """The one of `addresses` that codes are made for."""
        self.on_felt = True
        """Whether the code lies on the felt between games."""
        self._job = job
        self._uis = uis
        self._host = host
        self._served: tuple[Host, PhoneServer] | None = None

    def url(self, seat: str | None = None) -> str:
        """The invitation, or the code for this player's seat. Empty if there is none."""
        token = self.status.invitation if seat is None else self.status.seat_codes.get(seat)
        return self.status.url(self.address, token) if token and self.status.port else ""

    def choose(self, *, address: str, on_felt: bool) -> None:
        self.address, self.on_felt = address, on_felt
        self.changed.emit()

    def refresh_addresses(self) -> None:
        self.addresses = phone_addresses()
        if self.address not in self.addresses:
            self.address = self.addresses[0]

    def invite(self) -> None:
        self._ask(lambda server: server.invite())

    def offer_seat(self, name: str) -> None:
        self._ask(lambda server: server.offer_seat(name))

    def withdraw(self) -> None:
        self._with_access(lambda access: access.withdraw())

    def answer(self, number: int, allow: bool) -> None:
        self._with_access(lambda access: access.answer(number, allow))

    def _with_access(self, work: Callable[["Access"], object]) -> None:
        self._job.network.call(lambda: self._served and work(self._served[1].access))

    def _ask(self, work: Callable[["PhoneServer"], Awaitable[None]]) -> None:
        network = self._job.network
        network.call(lambda: network.spawn(self._run(work)))

    def _show(self, status: PhoneStatus) -> None:
        self.status = status
        self.refresh_addresses()
        self.changed.emit()

    # On the network thread

    async def resume(self) -> None:
        if (host := self._host()) is not None and host.phones is not None:
            await self._run(lambda server: server.resume())

    async def close(self) -> None:
        if self._served is not None:
            (_, server), self._served = self._served, None
            await server.aclose()

    async def _run(self, work: Callable[["PhoneServer"], Awaitable[None]]) -> None:
        from engine.web.server import PhoneServer

        if (host := self._host()) is None or host.closed:
            return
        if self._served is None or self._served[0] is not host:
            await self.close()
            self._served = host, PhoneServer(host, self._uis, FOLDERS, self._job.relay(self._show))
        try:
            await work(self._served[1])
        except BadInput as error:
            self._job.relay(self.troubled.emit)(Reason("cannot_invite", (str(error),)))
