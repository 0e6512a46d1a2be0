"""A guest's link that outlasts its connections, and even the table's host."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from msgspec.structs import replace

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import Endpoint
from engine.net.errors import TurnedAway, Unreachable
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.recovery import Recovery
from engine.net.host_session import open_to_network
from engine.net.hosting.autosave import SavedGame, discard_game
from engine.net.hosting.history import add_to_history
from engine.net.hosting.host import Host
from engine.net.tasks import Tasks
from engine.net.transport.client import Connection, connect, open_link
from engine.net.transport.link import GuestEnd, linked
from engine.store.database import StoreError
from engine.table import messages as m
from engine.table.effects import Report
from engine.table.records import RecordReceiver
from engine.table.saved import Record
from engine.table.validation import InvalidNotice, NoticeValidator


@asynccontextmanager
async def join_table(endpoint: Endpoint, options: JoinOptions) -> AsyncIterator["GuestSession"]:
    """Sit down behind this door. Raises NotJoined."""
    answer, tasks = await connect(endpoint), Tasks()
    async with AsyncExitStack() as connection:
        guest_session = GuestSession(options, answer.welcome.table.id, connection)
        line = await guest_session.enter(endpoint, answer, options.code)
        tasks.start(guest_session.pass_requests_on())
        tasks.start(guest_session.run(line))
        try:
            yield guest_session
        finally:
            await tasks.stop()


class GuestSession:
    """On its `link`, `Disconnected`, `RecoveryStatus` and `Reconnected` tell of each break."""

    def __init__(self, options: JoinOptions, table: str, connection: AsyncExitStack) -> None:
        self.link, self._guest = linked()
        self.host: Host | None = None
        """While the table is hosted here, after a take-over."""
        self.endpoint: Endpoint | None = None
        """Otherwise, where it is."""
        self._options = options
        self._last_known = LastKnownState(options, table)
        self._sit = options.sit
        self._connection = connection
        self._line: GuestEnd | None = None
        self._recovery: Recovery | None = None

    def carry_on(self, *, alone: bool = False) -> None:
        """Accept the offer to take over; with `alone`, although nobody else can be reached."""
        if self._recovery is not None:
            self._recovery.carry_on(alone=alone)

    async def enter(self, endpoint: Endpoint, answer: Connection, code: str | None) -> GuestEnd:
        opening = open_link(answer, self._options.secret, code)
        line = await self._connection.enter_async_context(opening)
        self._last_known.enter(endpoint, answer)
        self.endpoint = endpoint
        return line

    async def pass_requests_on(self) -> None:
        """Those made during a break are dropped: the guest is told afresh what they may do."""
        async for request in self._guest:
            if isinstance(request, m.Dress):
                self._sit = replace(self._sit, figure=request.figure)
            elif isinstance(request, m.Sit):
                self._sit = replace(self._sit, watch=request.watch)
            if self._line is not None:
                self._line.send(request)

    async def run(self, line: GuestEnd) -> None:
        try:
            while (end := await self._follow(line)).key in ("lost", "moved", "handed_over"):
                self._guest.send(m.Disconnected())
                self.host = None
                await self._connection.aclose()
                async with asyncio.timeout(self._options.timeout):
                    line = await self._find_again(end)
                self._guest.send(m.Reconnected())
            self._guest.send(m.Farewell(end))
        except InvalidNotice as error:
            self._guest.send(m.Farewell(Reason("nonsense", (str(error),))))
        except TurnedAway as refusal:
            self._guest.send(m.Farewell(refusal.reason))
        except (Unreachable, TimeoutError):
            pass  # a link that ends without a farewell is a lost one
        finally:
            self._guest.close()

    async def _follow(self, line: GuestEnd) -> Reason:
        """Until the connection ends, and says why it did."""
        update_log, validator = self._last_known.update_log, NoticeValidator(self._options.games)
        record_receiver = RecordReceiver()
        missed = (
            update_log.begin.serial if update_log.begin and update_log.number is not None else None
        )
        line.send(replace(self._sit, missed=missed, records=self._options.home is not None))
        self._line = line
        async for notice in line:
            if isinstance(notice, m.Farewell):
                return notice.reason
            validator.hear(notice)
            self._last_known.hear(notice)
            if record := record_receiver.hear(notice):
                self._add_to_history(record)
            if not isinstance(notice, m.Chronicle):
                self._guest.send(notice)
            if isinstance(notice, m.Seated):
                self._sit = replace(self._sit, stool=notice.stool)
        return Reason("lost")

    async def _find_again(self, why: Reason) -> GuestEnd:
        last_known, own = self._last_known, self._last_known.sitter
        asked = own is not None and why == Reason("handed_over", (own.stool,))
        while True:
            recovery = self._recovery = Recovery(
                self._options, last_known, self._tell, handed_over=asked
            )
            found, asked = await recovery.run(), False
            if isinstance(found, SavedGame):
                with suppress(BadInput):  # the others still hold the game, and may try instead
                    return await self._host(found)
                continue
            endpoint, answer = found
            code = last_known.roster.code if last_known.roster else self._options.code
            with suppress(Unreachable):
                return await self.enter(
                    endpoint, answer, code if answer.welcome.table.locked else None
                )

    async def _host(self, saved: SavedGame) -> GuestEnd:
        options, last_known, own = self._options, self._last_known, self._last_known.sitter
        assert own is not None
        if options.home is not None:
            discard_game(options.home, saved.id)  # from when this desktop hosted it before
        try:
            host = Host(saved.setup(), options.games, own.name, options.report, options.home, saved)
        except StoreError as error:
            options.report(Report("unsaved", {"cause": str(error)}))
            host = Host(saved.setup(), options.games, own.name, options.report, None, saved)
        self._connection.push_async_callback(host.close)
        line = host.connect(owner=True, key=last_known.key)
        port = await self._connection.enter_async_context(
            open_to_network(host, None, lambda _cause: None)
        )
        host.open()
        last_known.come_under(saved.header.claim, saved.known_table().pin)
        self.host = host
        options.report(Report("took_over", {"port": port, "id": saved.id}))
        return line

    def _add_to_history(self, record: Record) -> None:
        try:
            if self._options.home is not None:
                add_to_history(self._options.home, record)
        except StoreError as error:
            self._options.report(Report("unsaved", {"cause": str(error)}))

    def _tell(self, news: Reason) -> None:
        self._guest.send(m.RecoveryStatus(news))
