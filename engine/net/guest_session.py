"""A guest's link that outlasts its connections, and even the table's host."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from msgspec.structs import replace

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import Door
from engine.net.errors import TurnedAway, Unreachable
from engine.net.failover.guest_state import Memory, Visitor
from engine.net.failover.recovery import Search
from engine.net.host_session import open_to_network
from engine.net.hosting.autosave import SavedGame, discard_game
from engine.net.hosting.history import archive
from engine.net.hosting.host import Host
from engine.net.tasks import Tasks
from engine.net.transport.client import Knock, attending, knock
from engine.net.transport.link import GuestEnd, linked
from engine.store.database import StoreError
from engine.table import messages as m
from engine.table.effects import Report
from engine.table.records import Collector
from engine.table.saved import Record
from engine.table.validation import Nonsense, Sceptic


@asynccontextmanager
async def staying(door: Door, visitor: Visitor) -> AsyncIterator["Stay"]:
    """Sit down behind this door. Raises NotJoined."""
    answer, tasks = await knock(door), Tasks()
    async with AsyncExitStack() as connection:
        stay = Stay(visitor, answer.welcome.table.id, connection)
        line = await stay.enter(door, answer, visitor.code)
        tasks.start(stay.pass_requests_on())
        tasks.start(stay.run(line))
        try:
            yield stay
        finally:
            await tasks.stop()


class Stay:
    """On its `link`, `Lost`, `Adrift` and `Found` tell of each break."""

    def __init__(self, visitor: Visitor, table: str, connection: AsyncExitStack) -> None:
        self.link, self._guest = linked()
        self.host: Host | None = None
        """While the table is hosted here, after a take-over."""
        self.door: Door | None = None
        """Otherwise, where it is."""
        self._visitor = visitor
        self._memory = Memory(visitor, table)
        self._sit = visitor.sit
        self._connection = connection
        self._line: GuestEnd | None = None
        self._search: Search | None = None

    def carry_on(self, *, alone: bool = False) -> None:
        """Accept the offer to take over; with `alone`, although nobody else can be reached."""
        if self._search is not None:
            self._search.carry_on(alone=alone)

    async def enter(self, door: Door, answer: Knock, code: str | None) -> GuestEnd:
        attendance = attending(answer, self._visitor.secret, code)
        line = await self._connection.enter_async_context(attendance)
        self._memory.enter(door, answer)
        self.door = door
        return line

    async def pass_requests_on(self) -> None:
        """Those made during a break are dropped: the guest is told afresh what they may do."""
        async for request in self._guest:
            if isinstance(request, m.Dress):
                self._sit = replace(self._sit, figure=request.figure)
            if self._line is not None:
                self._line.send(request)

    async def run(self, line: GuestEnd) -> None:
        try:
            while (end := await self._follow(line)).key in ("lost", "moved", "handed_over"):
                self._guest.send(m.Lost())
                self.host = None
                await self._connection.aclose()
                async with asyncio.timeout(self._visitor.patience):
                    line = await self._find_again(end)
                self._guest.send(m.Found())
            self._guest.send(m.Farewell(end))
        except Nonsense as error:
            self._guest.send(m.Farewell(Reason("nonsense", (str(error),))))
        except TurnedAway as refusal:
            self._guest.send(m.Farewell(refusal.reason))
        except (Unreachable, TimeoutError):
            pass  # a link that ends without a farewell is a lost one
        finally:
            self._guest.close()

    async def _follow(self, line: GuestEnd) -> Reason:
        """Until the connection ends, and says why it did."""
        witness, sceptic = self._memory.witness, Sceptic(self._visitor.games)
        collector = Collector()
        missed = witness.begin.serial if witness.begin and witness.number is not None else None
        line.send(replace(self._sit, missed=missed, records=self._visitor.home is not None))
        self._line = line
        async for notice in line:
            if isinstance(notice, m.Farewell):
                return notice.reason
            sceptic.hear(notice)
            self._memory.hear(notice)
            if record := collector.hear(notice):
                self._archive(record)
            if not isinstance(notice, m.Chronicle):
                self._guest.send(notice)
            if isinstance(notice, m.Seated):
                self._sit = replace(self._sit, stool=notice.stool)
        return Reason("lost")

    async def _find_again(self, why: Reason) -> GuestEnd:
        memory, own = self._memory, self._memory.sitter
        asked = own is not None and why == Reason("handed_over", (own.stool,))
        while True:
            search = self._search = Search(self._visitor, memory, self._tell, handed_over=asked)
            found, asked = await search.run(), False
            if isinstance(found, SavedGame):
                with suppress(BadInput):  # the others still hold the game, and may try instead
                    return await self._host(found)
                continue
            door, answer = found
            code = memory.roster.code if memory.roster else self._visitor.code
            with suppress(Unreachable):
                return await self.enter(door, answer, code if answer.welcome.table.locked else None)

    async def _host(self, saved: SavedGame) -> GuestEnd:
        visitor, memory, own = self._visitor, self._memory, self._memory.sitter
        assert own is not None
        if visitor.home is not None:
            discard_game(visitor.home, saved.id)  # from when this desktop hosted it before
        try:
            host = Host(saved.setup(), visitor.games, own.name, visitor.report, visitor.home, saved)
        except StoreError as error:
            visitor.report(Report("unsaved", {"cause": str(error)}))
            host = Host(saved.setup(), visitor.games, own.name, visitor.report, None, saved)
        self._connection.push_async_callback(host.close)
        line = host.connect(owner=True, key=memory.key)
        port = await self._connection.enter_async_context(
            open_to_network(host, None, lambda _cause: None)
        )
        host.open()
        memory.come_under(saved.header.claim, saved.lineage().pin)
        self.host = host
        visitor.report(Report("took_over", {"port": port, "id": saved.id}))
        return line

    def _archive(self, record: Record) -> None:
        try:
            if self._visitor.home is not None:
                archive(self._visitor.home, record)
        except StoreError as error:
            self._visitor.report(Report("unsaved", {"cause": str(error)}))

    def _tell(self, news: Reason) -> None:
        self._guest.send(m.Adrift(news))
