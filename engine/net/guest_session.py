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
from engine.net.failover.memory import SeatMemory, keep_version
from engine.net.failover.recovery import Recovery
from engine.net.host_session import open_to_network
from engine.net.hosting.autosave import BETWEEN_TRIES
from engine.net.hosting.history import add_to_history
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import IdleTable, SavedGame, with_own_phones
from engine.net.tasks import Tasks
from engine.net.transport.certificate import pin_in
from engine.net.transport.client import Connection, connect, open_link
from engine.net.transport.handshake import CODE_CHANGED
from engine.net.transport.link import GuestEnd, linked
from engine.store.database import StoreError
from engine.table import messages as m
from engine.table import reports
from engine.table.features import features_of, with_defaults
from engine.table.last_seen import LastSeen
from engine.table.records import RecordReceiver
from engine.table.saved import Record
from engine.table.takeover import answer
from engine.table.validation import InvalidNotice, NoticeValidator


@asynccontextmanager
async def join_table(endpoint: Endpoint, options: JoinOptions) -> AsyncIterator["GuestSession"]:
    """Sit down at the table at this endpoint. Raises NotJoined."""
    greeted = await connect(endpoint)
    async with AsyncExitStack() as connection:
        guest_session = GuestSession(options, greeted.welcome.table.id, connection)
        guest_session.start(await guest_session.enter(endpoint, greeted, options.code))
        try:
            yield guest_session
        finally:
            await guest_session.stop()


class GuestSession:
    """On its `link`, `Disconnected`, `RecoveryStatus` and `Reconnected` tell of each break."""

    def __init__(self, options: JoinOptions, table: str, connection: AsyncExitStack) -> None:
        self.link, self._guest = linked()
        self.host: Host | None = None
        """The host, while the table is hosted here after a take-over."""
        self.endpoint: Endpoint | None = None
        """Otherwise, where it is."""
        self._options = options
        self._last_known = LastKnownState(options, table)
        self._update_log = self._last_known.update_log
        self._sit = replace(options.sit, features=features_of(options.games))
        self._connection = connection
        self._line: GuestEnd | None = None
        self._recovery: Recovery | None = None
        self._tasks = Tasks()
        self._saw_a_move = False
        self._shown_here = False  # whether the present connection has shown a game
        self._gave_way: bool = False  # the version seen so far has lost, and its host keeps it
        home, key = options.home, self._last_known.key
        self._memory = None if home is None else SeatMemory(home, table, key, options.sit.name)
        if self._memory is not None:
            self._memory.load(options.games, self._update_log)

    def carry_on(self, *, alone: bool = False) -> None:
        """Accept the offer to take over; with `alone`, although too few others can be reached."""
        if self._recovery is not None:
            self._recovery.carry_on(alone=alone)

    async def enter(self, endpoint: Endpoint, greeted: Connection, code: str | None) -> GuestEnd:
        secret, connection = self._options.secret, self._connection
        try:
            line = await connection.enter_async_context(open_link(greeted, secret, code))
        except TurnedAway as refusal:
            if refusal.reason != CODE_CHANGED:
                raise
            greeted = await connect(Endpoint(endpoint.addresses, endpoint.port, greeted.pin))
            line = await connection.enter_async_context(open_link(greeted, secret, code))
        self._last_known.enter(endpoint, greeted)
        self.endpoint = endpoint
        return line

    def start(self, line: GuestEnd) -> None:
        self._tasks.start(self._pass_requests_on())
        self._tasks.start(self._run(line))

    async def stop(self) -> None:
        try:
            await self._tasks.stop()
        finally:  # the caller may be cancelled meanwhile
            if self._memory is not None:
                self._memory.save(self._update_log, self._last_known.sitter, left=True)
                self._memory.close()

    async def _pass_requests_on(self) -> None:
        """Those made during a break are dropped: the guest is told afresh what they may do."""
        async for request in self._guest:
            if isinstance(request, m.Dress):
                self._sit = replace(self._sit, figure=request.figure)
            elif isinstance(request, m.Sit):
                self._sit = replace(self._sit, watch=request.watch)
                request = replace(request, features=self._sit.features)
            if self._line is not None:
                self._line.send(request)

    async def _run(self, line: GuestEnd) -> None:
        try:
            while (end := await self._follow(line)).key in ("lost", "moved", "handed_over"):
                # A host that has shown no game may be behind this guest, and so cannot keep it.
                kept = end.key == "moved" and end.values[1:] == (1,)
                self._gave_way |= kept and self._shown_here
                self._update_log.hear(m.Disconnected())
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
        """Pass notices on until the connection ends, and say why it did."""
        games, progress = self._options.games, self._update_log.progress
        validator, record_receiver = NoticeValidator(games), RecordReceiver()
        under_way = self._saw_a_move and self._update_log.number is not None
        sit = replace(self._sit, records=self._options.home is not None)
        seen = progress if progress.branches and not self._gave_way else None
        line.send(replace(sit, missed=progress.serial if under_way else None, seen=seen))
        self._line, self._shown_here = line, False
        async for told in line:
            if isinstance(told, m.Farewell):
                return told.reason
            validator.hear(told)
            notice = with_defaults(games, told)
            self._remember(notice)
            if record := record_receiver.hear(notice):
                self._add_to_history(record)
            if isinstance(notice, m.Recall):
                for request in answer(games, self._update_log, notice):
                    line.send(request)
            elif not isinstance(notice, m.Chronicle):
                self._guest.send(notice)
            if isinstance(notice, m.Seated):
                self._sit = replace(self._sit, stool=notice.stool)
        return Reason("lost")

    def _remember(self, notice: m.Notice) -> None:
        before = self._update_log.progress
        dropped = self._last_known.hear(notice)
        if dropped is not None and not self._gave_way and not self._keep(dropped):
            self._tasks.start(self._keep_trying(dropped))
        if isinstance(notice, m.Update):
            self._saw_a_move = self._shown_here = True
            self._gave_way = False
        if self._memory is not None and self._update_log.progress is not before:
            self._memory.save(self._update_log, self._last_known.sitter)

    def _keep(self, dropped: LastSeen) -> bool:
        """False if the store cannot be written just now."""
        options = self._options
        try:
            if options.home and keep_version(
                options.home, options.games, dropped, self._last_known.key
            ):
                options.report(reports.VersionKept(dropped.number))
        except StoreError:
            return False
        return True

    async def _keep_trying(self, dropped: LastSeen) -> None:
        while True:
            await asyncio.sleep(BETWEEN_TRIES)
            if self._keep(dropped):
                return

    async def _find_again(self, why: Reason) -> GuestEnd:
        last_known, own = self._last_known, self._last_known.sitter
        asked = own is not None and why == Reason("handed_over", (own.stool,))
        while True:
            recovery = self._recovery = Recovery(
                self._options, last_known, self._tell, handed_over=asked
            )
            found, asked = await recovery.run(), False
            if isinstance(found, SavedGame | IdleTable):
                with suppress(BadInput):  # the others still hold the game, and may try instead
                    return await self._host(found)
                await self._connection.aclose()
                continue
            endpoint, greeted = found
            code = last_known.roster.code if last_known.roster else self._options.code
            with suppress(Unreachable):
                locked = greeted.welcome.table.locked
                return await self.enter(endpoint, greeted, code if locked else None)

    async def _host(self, inherited: SavedGame | IdleTable) -> GuestEnd:
        options, last_known, own = self._options, self._last_known, self._last_known.sitter
        assert own is not None
        if options.home is not None and isinstance(inherited, SavedGame):
            inherited = with_own_phones(options.home, inherited)
        table = inherited.setup(), options.games, own.name, options.report, options.home
        host = Host(*table, inherited, attended=not options.eager)
        self._connection.push_async_callback(host.close)
        line = host.connect(owner=True, key=last_known.key)
        port = await self._connection.enter_async_context(
            open_to_network(host, None, lambda _cause: None)
        )
        host.open()
        last_known.come_under(host.claim(), pin_in(host.certificate))
        self.host = host
        options.report(reports.TookOver(port, inherited.table))
        return line

    def _add_to_history(self, record: Record) -> None:
        try:
            if self._options.home is not None:
                add_to_history(self._options.home, record)
        except StoreError as error:
            self._options.report(reports.Unsaved(str(error)))

    def _tell(self, news: Reason) -> None:
        self._guest.send(m.RecoveryStatus(news))
