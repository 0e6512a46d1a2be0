"""One player's connection to a table, hosted here or joined, as the window sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import DEFAULT_WAIT, Endpoint
from engine.net.discovery.browser import Listing
from engine.net.discovery.resolve import find_table
from engine.net.errors import NotJoined, TurnedAway
from engine.net.failover.guest_state import JoinOptions
from engine.net.failover.own_seat import own_key
from engine.net.failover.split_brain import successor
from engine.net.guest_session import GuestSession, join_table
from engine.net.host_session import open_to_network
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import SavedGame
from engine.net.interfaces import own_addresses
from engine.net.tasks import Tasks
from engine.net.transport.identity import key_of
from engine.net.transport.link import GuestEnd
from engine.presentation.game_ui import GameUis
from engine.presentation.host_warnings import HostWarnings
from engine.store.keys import secret_of
from engine.table import messages as m
from engine.table import reports
from engine.table.features import features_of
from engine.table.setup import Setup
from qtclient.session.network_thread import NetworkThread
from qtclient.session.phones import Phones

MOST_UNHEARD = 10_000
"""Notices that may wait for the window."""
_BETWEEN_ADDRESS_CHECKS = 6.0

T = TypeVar("T")


class PlayerConnection(QObject):
    heard = Signal(object)
    """A Notice."""
    ended = Signal(object)
    """A Reason. It is not emitted if this player left."""
    opened = Signal()
    troubled = Signal(object)
    """A Reason that does not end the connection."""
    tied = Signal(object)
    """A Tied report, or None once it no longer holds."""

    def __init__(
        self, network: NetworkThread, sit: m.Sit, uis: GameUis, home: Path, parent: QObject
    ) -> None:
        super().__init__(parent)
        games = {name: ui.game for name, ui in uis.items()}
        self.hosting = False
        self.address = ""
        """What others can type to join. Empty while a hosted table has no port."""
        self.endpoint: Endpoint | None = None
        """The table's addresses on every network, of which `address` is the likeliest."""
        self.uis = uis
        self.warnings = HostWarnings()
        self.sit = replace(sit, features=features_of(games))
        self.alias = ""
        """The name under which a table that is hosted here is watched, if not the player's."""
        self.key: str | None = None
        """The player's. Set beforehand, it names the seat to return to."""
        self.successor: Listing | None = None
        """Whoever took over the game that was hosted here."""
        self._games = games
        self._home = home
        self._job = network.job()
        self.phones = Phones(self._job, uis, lambda: self._host, self)
        self.phones.troubled.connect(self.troubled)
        self._link: GuestEnd | None = None
        self._founded: Host | None = None
        self._guest_session: GuestSession | None = None
        self._code: str | None = None
        self._cleanup = AsyncExitStack()
        self._passed_on = self._taken_in = 0

    def host(
        self,
        setup: Setup,
        *,
        public: bool,
        port: int | None = None,
        keep: bool = True,
        saved: SavedGame | None = None,
    ) -> None:
        async def open_table() -> GuestEnd:
            if saved is not None and (heir := await successor(saved)):
                self.successor = heir
                raise TurnedAway("moved", heir.table.host)
            home = self._home if keep else None
            host = Host(setup, self._games, self.sit.name, self._report, home, saved)
            self._founded = host
            self._cleanup.push_async_callback(host.close)
            link = host.connect(owner=True, key=self._local_key())
            if public:
                await self._listen(host, port)
            host.open()
            link.send(replace(self.sit, name=self.alias or self.sit.name))
            return link

        self.hosting = True
        self._job.start(self._attend(open_table))

    def join(self, table: Endpoint | str, code: str | None = None, seat: str | None = None) -> None:
        """`seat` chooses among the seats of namesakes at this desktop."""

        async def reach_table() -> GuestEnd:
            endpoint = (
                table if isinstance(table, Endpoint) else await find_table(table, DEFAULT_WAIT)
            )
            return await self._join_at(endpoint, self.sit, code, seat)

        self._job.start(self._attend(reach_table))

    def join_beside(self, other: "PlayerConnection") -> None:
        """Seat one more player at the same desktop."""

        async def reach_table() -> GuestEnd:
            sit = replace(self.sit, beside=other.key)
            if other._host is not None:
                link = other._host.connect(key=self._local_key())
                self._cleanup.callback(link.close)
                self._cleanup.callback(link.send, m.Leave())
                link.send(sit)
                return link
            assert other._guest_session is not None
            assert other._guest_session.endpoint is not None
            return await self._join_at(other._guest_session.endpoint, sit, other._code)

        self._job.start(self._attend(reach_table))

    def open_to_network(self) -> None:
        async def listen(host: Host) -> None:
            try:
                await self._listen(host, None)
            except BadInput as error:
                self._trouble("cannot_listen", str(error))

        self._with(lambda: self._host, lambda host: self._job.network.spawn(listen(host)))

    def carry_on(self, *, alone: bool) -> None:
        self._with(
            lambda: self._guest_session, lambda guest_session: guest_session.carry_on(alone=alone)
        )

    def yield_to_rival(self) -> None:
        self._with(lambda: self._host, lambda host: host.standing.yield_to_rival())

    def forget_game(self) -> None:
        self._with(lambda: self._host, Host.forget_game)

    def hand_over(self, stool: m.Stool) -> None:
        """It takes effect as this player leaves."""
        self._with(lambda: self._host, lambda host: host.hand_over(stool))

    def send(self, request: m.Request) -> None:
        self.warnings.sent(request)
        self._with(lambda: self._link, lambda link: link.send(request))

    def leave(self) -> None:
        self._job.cancel()
        self.deleteLater()

    def _with(self, part: Callable[[], T | None], work: Callable[[T], object]) -> None:
        """On the network thread, if that part of the connection exists by then."""
        self._job.network.call(lambda: (found := part()) is None or work(found))

    def _opened(self, endpoint: Endpoint | None, hosting: bool) -> None:
        self.endpoint, self.hosting = endpoint, hosting
        self.address = str(endpoint or "")
        self.opened.emit()

    def _take_in(self, notice: m.Notice) -> None:
        self._taken_in += 1
        self.warnings.heard()
        self.heard.emit(notice)

    # On the network thread

    @property
    def _host(self) -> Host | None:
        return self._guest_session.host if self._guest_session else self._founded

    def _report(self, report: reports.Report) -> None:
        match report:
            case reports.TookOver():
                self._tell_address(Endpoint(own_addresses(), report.port))
            case reports.Tied() | reports.Untied():
                tie = report if isinstance(report, reports.Tied) else None
                self._job.relay(lambda: self.tied.emit(tie))()
            case reports.Unsaved(cause):
                self._trouble("unsaved", cause)
            case reports.SavedAgain():
                self._trouble("saved_again")
            case reports.Damaged(number):
                self._trouble("damaged", number)
            case reports.VersionKept(number) if self._guest_session is not None:
                self._trouble("kept", number)
            case reports.AlreadyOver():
                self._trouble("already_over")
            case reports.Outdated(name, needs):
                self._trouble("outdated", name, needs)
            case reports.Uninformed(name):
                self._trouble("uninformed", name)

    async def _attend(self, connect: Callable[[], Awaitable[GuestEnd]]) -> None:
        end = self._job.relay(lambda why: self.ended.emit(why))
        async with self._cleanup:
            self._cleanup.push_async_callback(self.phones.close)  # last, after the farewells
            try:
                self._link = await connect()
                await self.phones.resume()
                reason = await self._pass_on(self._link)
            except NotJoined as error:
                reason = error.reason
            except BadInput as error:
                reason = Reason("cannot_open", (str(error),))
            self.successor = self._founded.successor if self._founded else self.successor
            end(reason)

    async def _pass_on(self, link: GuestEnd) -> Reason:
        hear = self._job.relay(self._take_in)
        async for notice in link:
            if isinstance(notice, m.Farewell):
                return notice.reason
            if self._passed_on - self._taken_in > MOST_UNHEARD:
                return Reason("flooded")
            if isinstance(notice, m.Roster):
                self._code = notice.code
            elif (
                isinstance(notice, m.Disconnected | m.Reconnected)
                and self._guest_session
                and not self._guest_session.host
            ):
                self._tell_address(self._guest_session.endpoint)
            self._passed_on += 1
            hear(notice)
        return Reason("lost")

    def _secret(self) -> bytes:
        wanted = None if self.key is None else lambda secret: key_of(secret) == self.key
        return self._cleanup.enter_context(secret_of(self.sit.name, self._home, wanted))

    def _local_key(self) -> str:
        """No proof is asked for here, but another host may ask for one later."""
        own = key_of(self._secret())
        self.key = self.key or own
        return self.key

    async def _join_at(
        self, endpoint: Endpoint, sit: m.Sit, code: str | None, seat: str | None = None
    ) -> GuestEnd:
        self.key = self.key or await own_key(self._home, endpoint, sit.name, seat)
        secret = self._secret()
        self.key = key_of(secret)
        options = JoinOptions(sit, secret, self._games, code, self._home, self._report)
        self._guest_session = await self._cleanup.enter_async_context(join_table(endpoint, options))
        self._tell_address(endpoint)
        return self._guest_session.link

    async def _listen(self, host: Host, port: int | None) -> None:
        unlisted = partial(self._trouble, "unlisted")
        bound = await self._cleanup.enter_async_context(open_to_network(host, port, unlisted))
        self._cleanup.push_async_callback((tasks := Tasks()).stop)
        self._tell_address(endpoint := Endpoint(own_addresses(), bound))
        tasks.start(self._follow_address(endpoint))

    async def _follow_address(self, shown: Endpoint) -> None:
        """A cable may be pulled, or the Wi-Fi change, while the table is open."""
        while True:
            await asyncio.sleep(_BETWEEN_ADDRESS_CHECKS)
            if (endpoint := Endpoint(own_addresses(), shown.port)) != shown:
                self._tell_address(shown := endpoint)

    def _tell_address(self, endpoint: Endpoint | None) -> None:
        self._job.relay(self._opened)(endpoint, self._host is not None)

    def _trouble(self, key: str, *values: int | str) -> None:
        self._job.relay(lambda: self.troubled.emit(Reason(key, values)))()
