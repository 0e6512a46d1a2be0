"""Messages as JSON in websocket frames, and the settings that both ends of a socket share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace
from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from engine.cards.visibility import View
from engine.decoding import MOST_NESTING, nests_too_deeply
from engine.net.errors import Malformed
from engine.net.transport.handshake import Code, Hello, Welcome
from engine.net.transport.identity import Prove
from engine.net.transport.keepalive import SILENT
from engine.net.transport.link import Link
from engine.table.messages import Farewell, FromHost, Notice, Request, Update

LARGEST_REQUEST = 4 * 1024
LARGEST_NOTICE = 1024 * 1024

# A silent cut is noticed in about six seconds.
SOCKET: dict[str, Any] = {
    "ping_interval": 2,
    "ping_timeout": 4,
    "close_timeout": 1,
    "compression": None,
}

T = TypeVar("T")


class Reader(Generic[T]):
    def __init__(self, kinds: Any) -> None:
        self._decoder: msgspec.json.Decoder[T] = msgspec.json.Decoder(kinds)

    def read(self, frame: bytes) -> T:
        if nests_too_deeply(frame):
            raise Malformed(f"brackets nest more than {MOST_NESTING} deep")
        try:
            return self._decoder.decode(frame)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Malformed(str(error)) from error

    async def receive(self, socket: Connection) -> T:
        return self.read(await socket.recv(decode=False))


HELLOS: Reader[Hello] = Reader(Hello)
WELCOMES: Reader[Welcome] = Reader(Welcome)
OPENINGS: Reader[Prove | Code | Request] = Reader(Prove | Code | Request)
CODES: Reader[Code | Farewell] = Reader(Code | Farewell)
REQUESTS: Reader[Request] = Reader(Request)
NOTICES: Reader[Notice] = Reader(FromHost)


class _Encoder:
    """Most guests are sent the very same view of a move, so the last one is kept encoded."""

    def __init__(self) -> None:
        self._last: tuple[View, msgspec.Raw] | None = None

    def encode(self, message: object) -> bytes:
        if isinstance(message, Update):
            if (last := self._last) is None or last[0] is not message.view:
                last = self._last = message.view, msgspec.Raw(msgspec.json.encode(message.view))
            message = replace(message, view=last[1])
        return msgspec.json.encode(message)


encode = _Encoder().encode


async def send(socket: Connection, message: object) -> None:
    await socket.send(encode(message), text=True)


async def pump(
    socket: Connection,
    link: Link[Any, T],
    reader: Reader[T],
    on_malformed: Callable[[Malformed], T] | None = None,
) -> None:
    """Pass messages both ways until the socket or the link closes.

    Raises Malformed, unless `on_malformed` makes a message of it to send down the link.
    """

    async def outward() -> None:
        with suppress(ConnectionClosed):
            async for message in link:
                await send(socket, message)
            await socket.close()

    sending, silent = asyncio.create_task(outward()), False
    try:
        while True:
            link.send(await reader.receive(socket))
            await asyncio.sleep(0)  # buffered frames would otherwise starve the other guests
    except ConnectionClosed as end:
        silent = end.sent is not None and end.sent.code == SILENT
    except Malformed as error:
        if on_malformed is None:
            raise
        link.send(on_malformed(error))
    finally:
        sending.cancel()
        link.close(silent=silent)
