"""Connections that notice a silent peer in time, however much is still waiting to be sent."""

import asyncio
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

SILENT = CloseCode.INTERNAL_ERROR
"""The code with which a connection gives up on a ping."""


class _PromptKeepalive(Connection):
    async def keepalive(self) -> None:
        """The library's own starts its clock only once the send buffer has drained."""
        assert self.ping_interval is not None
        with suppress(TimeoutError, ConnectionClosed):
            while True:
                await asyncio.sleep(self.ping_interval)
                async with asyncio.timeout(self.ping_timeout):
                    await (await self.ping())
        self.protocol.fail(SILENT, "keepalive ping timeout")
        self.send_data()
        await asyncio.sleep(self.close_timeout or 0)  # a clean close cancels this task
        self.transport.abort()


class HostSocket(_PromptKeepalive, ServerConnection):
    pass


class GuestSocket(_PromptKeepalive, ClientConnection):
    pass
