"""Putting a table on the network: a listening port, and an advert for it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from engine.net.discovery.mdns import advertise
from engine.net.tasks import Tasks
from engine.net.transport.server import TableService, listening


@asynccontextmanager
async def advertised(
    service: TableService, port: int | None, unlisted: Callable[[str], None]
) -> AsyncIterator[int]:
    """Listen and advertise. If the advert fails, `unlisted` is told why; the port stays open."""
    tasks = Tasks()
    async with listening(service, port) as (bound, pin):
        tasks.start(advertise(service.summary, bound, pin, unlisted))
        try:
            yield bound
        finally:
            await service.close()  # first, so that its farewells still get out
            await tasks.stop()
