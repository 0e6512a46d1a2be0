"""A real host behind real TLS sockets, on the loopback of the tests' own namespace."""

import asyncio
from contextlib import asynccontextmanager

from engine.net.address import Endpoint
from engine.net.hosting.host import Host
from engine.net.transport.client import connect, open_link
from engine.net.transport.server import listening
from engine.table.setup import Setup
from tests.support.games import ALL_GAMES


@asynccontextmanager
async def table(game="skippy", port=0, **setup):
    rules = ALL_GAMES[game].house_rules.settle({})
    host = Host(Setup("Kitchen", game, rules, pace=0, **setup), ALL_GAMES, "Ada")
    async with listening(host, port) as (bound, pin):
        host.open()
        try:
            yield host, Endpoint(("127.0.0.1",), bound, pin)
        finally:
            await host.close()


@asynccontextmanager
async def visiting(endpoint, secret=None):
    async with open_link(await connect(endpoint), secret) as link:
        yield link


async def until(link, wanted):
    async with asyncio.timeout(20):
        return await anext(notice async for notice in link if wanted(notice))
