"""One player's stay at a table, hosted here or joined, as the window sees it."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engine.cards.errors import BadInput
from engine.cards.game import Games
from engine.cards.vocabulary import Reason
from engine.net.address import Door, own_addresses
from engine.net.errors import NotJoined
from engine.net.finder import find_table
from engine.net.greeting import DEFAULT_WAIT
from engine.net.host import Host
from engine.net.keeper import SavedGame
from engine.net.link import GuestEnd
from engine.net.server import open_to_network
from engine.net.stay import staying
from engine.store.keys import secret_of
from engine.table.effects import Report
from engine.table.messages import Farewell, Leave, Request, Sit
from engine.table.setup import Setup
from qtclient.network import Network

HERE = "here:"


class Visit(QObject):
    heard = Signal(object)
    """A Notice."""
    ended = Signal(object)
    """With a Reason, unless it was this player who left."""
    opened = Signal()
    troubled = Signal(object)
    """A Reason that does not end the visit."""

    def __init__(self, network: Network, sit: Sit, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.hosting = False
        self.address = ""
        """What others can type to join. Empty while a hosted table has no port."""
        self.sit = sit
        self.key = f"{HERE}{secrets.token_hex(6)}"
        """Stands for this player at a table that is hosted here, where no proof is needed."""
        self._home = home
        self._door: Door | None = None
        self._errand = network.errand()
        self._link: GuestEnd | None = None
        self._host: Host | None = None
        self._cleanup = AsyncExitStack()

    def host(
        self,
        setup: Setup,
        games: Games,
        *,
        public: bool,
        port: int | None = None,
        keep: bool = True,
        saved: SavedGame | None = None,
    ) -> None:
        async def open_table() -> GuestEnd:
            home = self._home if keep else None
            host = self._host = Host(setup, games, self.sit.name, self._report, home, saved)
            self._cleanup.push_async_callback(host.close)
            link = host.connect(owner=True, key=self.key)
            if public:
                await self._listen(host, port)
            host.open()
            link.send(self.sit)
            return link

        self.hosting = True
        self._errand.start(self._attend(open_table))

    def forget_game(self) -> None:
        self._errand.network.call(self._forget_game)

    def join(self, table: Door | str) -> None:
        async def reach_table() -> GuestEnd:
            door = table if isinstance(table, Door) else await find_table(table, DEFAULT_WAIT)
            self._door = door
            self._errand.relay(self._opened)(str(door))
            return await self._stay_at(door)

        self._errand.start(self._attend(reach_table))

    def join_beside(self, other: "Visit") -> None:
        """For one more player at the same desktop."""

        async def reach_table() -> GuestEnd:
            if other._host is not None:
                link = other._host.connect(key=self.key)
                self._cleanup.callback(link.close)
                self._cleanup.callback(link.send, Leave())
                link.send(self.sit)
                return link
            assert other._door is not None
            return await self._stay_at(other._door)

        self._errand.start(self._attend(reach_table))

    def open_to_network(self) -> None:
        async def listen(host: Host) -> None:
            try:
                await self._listen(host, None)
            except BadInput as error:
                self._trouble("cannot_listen", str(error))

        network = self._errand.network
        network.call(lambda: self._host and network.spawn(listen(self._host)))

    def send(self, request: Request) -> None:
        self._errand.network.call(self._send, request)

    def leave(self) -> None:
        self._errand.cancel()
        self.deleteLater()

    def _opened(self, address: str) -> None:
        self.address = address
        self.opened.emit()

    # On the network thread

    def _forget_game(self) -> None:
        if self._host is not None:
            self._host.forget_game()

    def _report(self, report: Report) -> None:
        if report.event == "unsaved":
            self._trouble("unsaved", str(report.details["cause"]))

    def _send(self, request: Request) -> None:
        if self._link is not None:
            self._link.send(request)

    async def _attend(self, connect: Callable[[], Awaitable[GuestEnd]]) -> None:
        reason = Reason("lost")
        hear = self._errand.relay(lambda notice: self.heard.emit(notice))
        end = self._errand.relay(lambda why: self.ended.emit(why))
        async with self._cleanup:
            try:
                self._link = await connect()
                async for notice in self._link:
                    if isinstance(notice, Farewell):
                        reason = notice.reason
                    else:
                        hear(notice)
            except NotJoined as error:
                reason = error.reason
            except BadInput as error:
                reason = Reason("cannot_open", (str(error),))
            end(reason)

    async def _stay_at(self, door: Door) -> GuestEnd:
        secret = self._cleanup.enter_context(secret_of(self.sit.name, self._home))
        return await self._cleanup.enter_async_context(staying(door, self.sit, secret))

    async def _listen(self, host: Host, port: int | None) -> None:
        unlisted = partial(self._trouble, "unlisted")
        bound = await self._cleanup.enter_async_context(open_to_network(host, port, unlisted))
        self._errand.relay(self._opened)(str(Door(own_addresses(), bound)))

    def _trouble(self, key: str, cause: str) -> None:
        self._errand.relay(lambda: self.troubled.emit(Reason(key, (cause,))))()
