"""A guest's link that outlasts its connections: when one drops, it finds the table again."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

import msgspec

from engine.net.address import Door
from engine.net.client import Knock, attending, knock
from engine.net.errors import NotJoined, Unreachable
from engine.net.link import GuestEnd, HostEnd, linked
from engine.net.lookout import Lookout
from engine.net.tasks import Tasks
from engine.table import messages as m

PATIENCE = 300.0
"""Seconds for which a guest keeps trying to return."""

_KNOCK = 2.0
_RETRY = 0.5


@asynccontextmanager
async def staying(door: Door, sit: m.Sit, secret: bytes) -> AsyncIterator[GuestEnd]:
    """Sit down behind this door. Raises NotJoined. `Lost` and `Found` tell of each break."""
    first = await knock(door)
    ours, theirs = linked()
    tasks = Tasks()
    async with AsyncExitStack() as connection:
        line = await connection.enter_async_context(attending(first, secret))
        stay = _Stay(replace(door, pin=first.pin), first.welcome.table.id, sit, secret, theirs)
        tasks.start(stay.pass_requests_on())
        tasks.start(stay.run(line, connection))
        try:
            yield ours
        finally:
            await tasks.stop()


class _Stay:
    def __init__(self, door: Door, table: str, sit: m.Sit, secret: bytes, guest: HostEnd) -> None:
        self._door = door
        self._table = table
        self._sit = sit
        self._secret = secret
        self._guest = guest
        self._line: GuestEnd | None = None
        self._playing = False

    async def pass_requests_on(self) -> None:
        """Those made during a break are dropped: the guest is told afresh what they may do."""
        async for request in self._guest:
            if isinstance(request, m.Dress):
                self._sit = msgspec.structs.replace(self._sit, figure=request.figure)
            if self._line is not None:
                self._line.send(request)

    async def run(self, line: GuestEnd, connection: AsyncExitStack) -> None:
        with suppress(NotJoined, TimeoutError):
            while await self._follow(line):
                self._guest.send(m.Lost())
                await connection.aclose()
                answer = await asyncio.wait_for(self._find_again(), PATIENCE)
                line = await connection.enter_async_context(attending(answer, self._secret))
                self._guest.send(m.Found())
        self._guest.close()

    async def _follow(self, line: GuestEnd) -> bool:
        """Until the connection ends. Says whether it broke, rather than being closed."""
        line.send(self._sit)
        self._line = line
        async for notice in line:
            self._guest.send(notice)
            if isinstance(notice, m.Seated):
                self._sit = msgspec.structs.replace(self._sit, stool=notice.stool)
            elif isinstance(notice, m.Roster):
                self._playing = notice.playing
            elif isinstance(notice, m.Farewell):
                return False
        return True

    async def _find_again(self) -> Knock:
        """At its old addresses, or at any new one that it advertises. The pin stays the same."""
        lookout, tasks = Lookout(), Tasks()
        tasks.start(lookout.run())
        try:
            while True:
                listed = (row.door for row in lookout.listings() if row.table.id == self._table)
                self._door = replace(next(listed, self._door), pin=self._door.pin)
                try:
                    return await knock(self._door, _KNOCK)
                except Unreachable as failure:
                    if failure.reason.key in ("nobody_there", "wrong_pin") and not self._playing:
                        raise  # the table is gone, and has no game to resume
                await asyncio.sleep(_RETRY)
        finally:
            await tasks.stop()
