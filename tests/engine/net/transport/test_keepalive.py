"""A peer that falls silent while much is waiting to be sent to it."""

import asyncio

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from engine.net.transport import codec
from engine.net.transport.keepalive import GuestSocket, HostSocket
from engine.net.transport.link import linked

pytestmark = pytest.mark.usefixtures("isolated")

HURRIED = codec.SOCKET | {"ping_interval": 0.3, "ping_timeout": 0.1, "close_timeout": 0.1}


@pytest.mark.parametrize("silent_end", ["guest", "host"])
async def test_it_is_noticed_although_the_send_buffer_never_drains(silent_end):
    accepted = asyncio.get_running_loop().create_future()

    async def attend(peer):
        accepted.set_result(peer)
        await peer.wait_closed()

    async with serve(attend, "127.0.0.1", 0, create_connection=HostSocket, **HURRIED) as server:
        address = "ws://{}:{}".format(*server.sockets[0].getsockname())
        guest = await connect(address, proxy=None, create_connection=GuestSocket, **HURRIED)
        deaf, sender = (guest, await accepted) if silent_end == "guest" else (await accepted, guest)
        deaf.keepalive_task.cancel()
        deaf.transport.pause_reading()
        ours, theirs = linked()
        for _ in range(64):
            ours.send("x" * 2**20)
        try:
            async with asyncio.timeout(10):
                await codec.pump(sender, theirs, codec.REQUESTS)
        finally:
            for end in (deaf, sender):
                end.transport.abort()
    assert ours.fell_silent
