"""Hosting on the network: an open port, a machine that stays awake, and a watch for rivals."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from engine.net.discovery.publish import advertised
from engine.net.failover.split_brain import watch_for_rivals
from engine.net.hosting.host import Host
from engine.net.hosting.keep_awake import kept_awake
from engine.net.tasks import Tasks


@asynccontextmanager
async def open_to_network(
    host: Host, port: int | None, unlisted: Callable[[str], None]
) -> AsyncIterator[int]:
    """Gives the port."""
    tasks = Tasks()
    async with advertised(host, port, unlisted) as bound:
        tasks.start(watch_for_rivals(host))
        try:
            with kept_awake():
                yield bound
        finally:
            await host.close()
            await tasks.stop()
