"""The listening socket, on the loopback of the tests' own namespace."""

import asyncio

import pytest

from engine.net.address import PHONE_PORT
from engine.net.transport.listener import open_listener

pytestmark = pytest.mark.usefixtures("isolated")


def test_another_default_port_is_taken_while_it_is_free():
    with open_listener(None, default=PHONE_PORT) as first:
        assert first.getsockname()[1] == PHONE_PORT
        with open_listener(None, default=PHONE_PORT) as second:
            assert second.getsockname()[1] != PHONE_PORT


async def test_only_connections_that_are_not_admitted_are_closed():
    accepted, listener = asyncio.Queue(), open_listener(0)
    port = listener.getsockname()[1]
    async with await asyncio.start_server(lambda _, end: accepted.put_nowait(end), sock=listener):
        admitted, admitted_writer = await asyncio.open_connection("127.0.0.1", port)
        kept = await accepted.get()
        listener.admit(kept.get_extra_info("peername"))
        idle, idle_writer = await asyncio.open_connection("127.0.0.1", port)
        dropped = await accepted.get()

        listener.close_waiting()

        assert await idle.read() == b""
        kept.write(b"still here\n")
        assert await admitted.readline() == b"still here\n"
        for writer in (admitted_writer, idle_writer, kept, dropped):
            writer.close()
