"""One browser's websocket: letting it in, and passing messages between it and the host."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from engine.cards.model import Reason
from engine.i18n import best_language, translate, use_language
from engine.net.errors import Malformed
from engine.net.hosting.host import REQUEST_BURST, REQUESTS_A_SECOND, Host
from engine.net.transport.codec import Reader, send
from engine.net.transport.link import GuestEnd
from engine.net.transport.server import TIMEOUT
from engine.presentation.game_ui import GameUis
from engine.presentation.reasons import sentence
from engine.table import messages as m
from engine.table.rate_limit import TokenBucket
from engine.table.text import LONGEST_NAME, one_line
from engine.web import messages as page
from engine.web.access import Access, key_of_token
from engine.web.browser_guest import BrowserGuest

JOINS: Reader[page.Join] = Reader(page.Join)
MESSAGES: Reader[page.FromPage] = Reader(page.FromPage)

_TAPS_A_MOVE = 4
# After these the table may come back at the same address, so the page keeps trying.
_MAY_RETURN = ("saved", "lost")


class BrowserConnection:
    def __init__(self, socket: ServerConnection, host: Host, access: Access, uis: GameUis) -> None:
        self.key: str | None = None
        """Set once the browser is let in."""
        self._socket = socket
        self._host = host
        self._access = access
        self._uis = uis
        self._address: str = socket.remote_address[0].removeprefix("::ffff:")
        self._frame_due = asyncio.Event()
        self._end: asyncio.Future[Reason] = asyncio.get_running_loop().create_future()

    async def admit(self, translations: Path) -> tuple[m.Sit, bool] | None:
        """How it sits down, and whether it may do more than watch. None if it stays outside."""
        async with asyncio.timeout(TIMEOUT):
            join = await JOINS.receive(self._socket)
        use_language(best_language([join.language]), translations)
        access, key = self._access, key_of_token(join.token)
        if not self._host.has_seat_for(key) and (name := access.redeem(join.invitation)):
            self._host.reassign_phone(name, key)
        seated = self._host.has_seat_for(key)
        invited = seated or access.is_invited(join.invitation)
        if join.name is None and not seated:
            await send(self._socket, page.AskName(invited))
            return None
        name = one_line(join.name or "")[:LONGEST_NAME] or translate("Page", "Player")
        if not (invited or key in access.allowed_to_watch or await self._ask_to_watch(key, name)):
            await send(self._socket, page.End(translate("Page", "The host did not let you watch.")))
            return None
        self.key = key
        watch = join.watch or not invited
        return m.Sit(name, or_watch=True, missed=join.missed, watch=watch), invited

    async def play(self, sit: m.Sit, *, may_sit: bool) -> None:
        """Until either side ends. Without a Leave, the table keeps the seat."""
        guest = BrowserGuest(self._uis, sit, self._access, may_sit=may_sit)
        link = self._host.connect(key=self.key, address=self._address, web=True)
        link.send(sit)
        try:
            async with asyncio.TaskGroup() as group:
                loops = (
                    self._hear_host(guest, link),
                    self._hear_page(guest, link),
                    self._refresh(guest),
                )
                tasks = [group.create_task(loop) for loop in loops]
                await self._first_of(*tasks)
                for task in tasks:
                    task.cancel()
        finally:
            link.close()
        if self._end.done():
            await send(self._socket, _ending(self._end.result()))

    def refresh(self) -> None:
        self._frame_due.set()

    def end(self, reason: Reason) -> None:
        """The sentence is made later, in this browser's own language."""
        if not self._end.done():
            self._end.set_result(reason)

    async def _first_of(self, *tasks: asyncio.Future[Any]) -> None:
        """Or until the connection is ended."""
        await asyncio.wait([*tasks, self._end], return_when=asyncio.FIRST_COMPLETED)

    async def _ask_to_watch(self, key: str, name: str) -> bool:
        await send(self._socket, page.Wait(translate("Page", "Waiting for the host’s answer…")))
        asking = asyncio.create_task(self._access.ask_to_watch(key, name, self._address))
        closed = asyncio.create_task(self._answer_pings())
        try:
            await self._first_of(asking, closed)
        finally:
            closed.cancel()
            asking.cancel()
            await asyncio.wait([asking, closed])  # only one task may read the socket
        return key in self._access.allowed_to_watch

    async def _answer_pings(self) -> None:
        """Keep the page's heartbeat going while it waits to be let in."""
        with suppress(ConnectionClosed, Malformed):
            while isinstance(ping := await MESSAGES.receive(self._socket), page.Ping):
                await send(self._socket, ping)
                await asyncio.sleep(1 / REQUESTS_A_SECOND)

    async def _hear_host(self, guest: BrowserGuest, link: GuestEnd) -> None:
        with suppress(ConnectionClosed):
            async for notice in link:
                if isinstance(notice, m.Farewell):
                    self.end(notice.reason)
                    return
                if request := guest.hear(notice):
                    link.send(request)
                await send(self._socket, guest.frame())
            self.end(Reason("lost"))

    async def _hear_page(self, guest: BrowserGuest, link: GuestEnd) -> None:
        bucket = TokenBucket(REQUEST_BURST, REQUESTS_A_SECOND, asyncio.get_running_loop().time)
        with suppress(ConnectionClosed):
            while bucket.spend():
                try:
                    message = await MESSAGES.receive(self._socket)
                except Malformed as error:
                    self.end(Reason("malformed", (error.in_brief(),)))
                    return
                if isinstance(message, page.Ping):
                    await send(self._socket, message)
                    continue
                request = guest.act(message)
                if request is not None:
                    link.send(request)
                if isinstance(request, m.Leave):
                    self.end(Reason("left"))
                elif isinstance(request, m.Play):  # the table limits these, and answers each
                    for _ in range(_TAPS_A_MOVE):
                        bucket.refund()
                else:
                    self.refresh()
                await asyncio.sleep(0)  # buffered messages would otherwise starve the others
            self.end(Reason("too_fast"))

    async def _refresh(self, guest: BrowserGuest) -> None:
        with suppress(ConnectionClosed):
            while await self._frame_due.wait():
                self._frame_due.clear()
                await send(self._socket, guest.frame())


def _ending(reason: Reason) -> page.End:
    own = {
        "left": translate("Page", "You have left the table."),
        "replaced": translate("Page", "This table is now open in another tab."),
        "moved": translate("Page", "The game has a new host. Ask them for your seat’s code."),
    }
    own["handed_over"] = own["moved"]
    return page.End(sentence(reason, own), reason.key in _MAY_RETURN)
