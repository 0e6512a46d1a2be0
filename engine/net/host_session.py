"""Hosting on the network: an open door, a machine that stays awake, and an eye on rivals."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from engine.net.discovery.browser import BETWEEN_PROBES, TableBrowser
from engine.net.discovery.publish import advertised
from engine.net.failover.split_brain import browsing_for, highest
from engine.net.hosting.host import Host
from engine.net.hosting.keep_awake import kept_awake
from engine.net.tasks import Tasks

_BETWEEN_LOOKS = 1.0
_LOOKS_BEFORE_OUTBIDDING = 8  # by then, guests who only seemed to be here have been missed


@asynccontextmanager
async def open_to_network(
    host: Host, port: int | None, unlisted: Callable[[str], None]
) -> AsyncIterator[int]:
    """Gives the port."""
    tasks = Tasks()
    async with advertised(host, port, unlisted) as bound:
        tasks.start(_watch_for_rivals(host))
        try:
            with kept_awake():
                yield bound
        finally:
            await host.close()
            await tasks.stop()


async def _watch_for_rivals(host: Host) -> None:
    while not host.closed:
        await asyncio.sleep(_BETWEEN_LOOKS)
        if host.may_have_rivals:
            async with browsing_for(host.known_table(), pause=BETWEEN_PROBES) as browser:
                await _contend(host, browser)


async def _contend(host: Host, browser: TableBrowser) -> None:
    """The higher epoch wins. A host with more desktops than its rival takes a higher one yet."""
    uis = 0
    while not host.closed and host.may_have_rivals:
        await asyncio.sleep(_BETWEEN_LOOKS)
        known_table = host.known_table()
        for (
            endpoint
        ) in known_table.likely_endpoints():  # a guest may have come back at another address
            browser.try_endpoint(endpoint)
        rival = highest(known_table, browser.claimants())
        uis = uis + 1 if rival else 0
        if rival and rival.claim.desktops >= host.claim().desktops:
            await host.give_way(rival)
        elif rival and uis >= _LOOKS_BEFORE_OUTBIDDING:
            host.raise_epoch(rival.claim.epoch + 1)
