"""The phones' port, which is open only while phones are invited or seated."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from engine.cards.model import Reason
from engine.net.address import PHONE_PORT
from engine.net.errors import Malformed
from engine.net.hosting.host import Host
from engine.net.hosting.keep_awake import kept_awake
from engine.net.hosting.saved_game import PhoneAccess
from engine.net.tasks import Tasks
from engine.net.transport import codec
from engine.net.transport.keepalive import HostSocket
from engine.net.transport.listener import LimitedListener, open_listener
from engine.net.transport.server import TIMEOUT
from engine.presentation.game_ui import GameUis
from engine.web.access import Access
from engine.web.connection import BrowserConnection
from engine.web.files import Files
from engine.web.folders import Folders
from engine.web.status import PhoneStatus

SOCKET_LOG = logging.getLogger("engine.net.transport.server.sockets")
_POLL_INTERVAL = 1.0
_FOR_FAREWELLS = 1.0


class PhoneServer:
    """Made on the host's loop. The methods that open the port raise BadInput if they cannot."""

    def __init__(
        self,
        host: Host,
        uis: GameUis,
        folders: Folders,
        changed: Callable[[PhoneStatus], None] = lambda _: None,
    ) -> None:
        self.access = Access(host.phones.invitation if host.phones else None, self._changed)
        self._host = host
        self._uis = uis
        self._folders = folders
        self._tell = changed
        self._open: tuple[Server, LimitedListener] | None = None
        self._opening = asyncio.Lock()
        self._connections: dict[BrowserConnection, asyncio.Task[object]] = {}
        self._tasks = Tasks()

    @property
    def status(self) -> PhoneStatus:
        access, port = self.access, self._open[1].getsockname()[1] if self._open else None
        return PhoneStatus(port, access.invitation, dict(access.seat_codes), tuple(access.asking))

    async def resume(self) -> None:
        """Open the port again, if a saved game had it open."""
        if self._host.phones is not None:
            await self._listen()
            self._changed()

    async def invite(self) -> None:
        await self._listen()
        self.access.invite()

    async def offer_seat(self, name: str) -> None:
        await self._listen()
        self.access.offer_seat(name)

    async def aclose(self) -> None:
        """Close the host first, so that its farewells reach the pages."""
        await self._tasks.stop()
        for connection in self._connections:
            if connection.key is None:
                connection.end(Reason("closed"))
        if self._connections:
            await asyncio.wait(self._connections.values(), timeout=_FOR_FAREWELLS)
        await self._stop_listening()

    async def _listen(self) -> None:
        async with self._opening:
            if self._open is not None:
                return
            files, saved = Files(self._folders), self._host.phones
            listener = open_listener(None, default=saved.port if saved else PHONE_PORT)
            server = await serve(
                self._serve,
                sock=listener,
                process_request=lambda _socket, request: files.respond(request),
                open_timeout=TIMEOUT,
                max_size=codec.LARGEST_REQUEST,
                server_header="Tableside",
                logger=SOCKET_LOG,
                create_connection=HostSocket,
                **codec.SOCKET,
            )
            self._open = server, listener
            self._tasks.start(self._close_when_unused())

    async def _stop_listening(self) -> None:
        if self._open is not None:
            (server, listener), self._open = self._open, None
            listener.close_waiting()
            server.close()
            await server.wait_closed()

    async def _close_when_unused(self) -> None:
        with kept_awake():  # a table for phones alone has no other port open
            await asyncio.sleep(_POLL_INTERVAL)
            while self._in_use() and not self._host.closed:  # noqa: ASYNC110
                await asyncio.sleep(_POLL_INTERVAL)
        async with self._opening:
            await self._stop_listening()
        self._changed()

    def _in_use(self) -> bool:
        access, watching = self.access, any(c.key for c in self._connections)
        seated = any(sitter.web for sitter in self._host.roster().sitters)
        return bool(access.invitation or access.seat_codes or seated or watching)

    def _changed(self) -> None:
        status = self.status
        saved = None if status.port is None else PhoneAccess(status.port, status.invitation)
        if saved != self._host.phones and not self._host.closed:
            self._host.save_phone_access(saved)
        for connection in self._connections:
            if connection.key is not None:
                connection.refresh()
        self._tell(status)

    async def _serve(self, socket: ServerConnection) -> None:
        task, origin = asyncio.current_task(), socket.remote_address
        if task is None or origin is None or self._open is None:
            return
        listener, connection = (
            self._open[1],
            BrowserConnection(socket, self._host, self.access, self._uis),
        )
        self._connections[connection] = task
        try:
            with suppress(ConnectionClosed, TimeoutError, Malformed):
                if admitted := await connection.admit(self._folders.translations):
                    listener.admit(origin)
                    for other in self._connections:
                        if other.key == connection.key and other is not connection:
                            other.end(Reason("replaced"))
                    sit, may_sit = admitted
                    await connection.play(sit, may_sit=may_sit)
        finally:
            del self._connections[connection]
