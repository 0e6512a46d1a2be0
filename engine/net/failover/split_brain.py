"""Looking for whoever else claims a table, so that one game does not become two."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from engine.net.address import Endpoint
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.tasks import Tasks
from engine.net.transport.host_claim import KnownTable

POLL_INTERVAL = 0.25
_FIRST_LOOK = 2.0


@asynccontextmanager
async def browsing_for(
    known_table: KnownTable, endpoints: Iterable[Endpoint] = (), pause: float = 2 * POLL_INTERVAL
) -> AsyncIterator[TableBrowser]:
    """For adverts of this table, and at its likely doors and these."""
    browser, tasks = TableBrowser(table=known_table.table, pause=pause), Tasks()
    tasks.start(browser.run())
    for endpoint in (*known_table.likely_endpoints(), *endpoints):
        browser.try_endpoint(endpoint)
    try:
        yield browser
    finally:
        await asyncio.gather(tasks.stop(), browser.stop())


def highest(
    known_table: KnownTable, listings: Iterable[Listing], *, gathering: bool = False
) -> Listing | None:
    """Of the hosts, or else of the heirs who gather, the first in rank above the known host."""
    best, to_beat = None, known_table.rank
    for row in listings:
        if row.table.id == known_table.table and row.claim.gathering == gathering:
            rank = known_table.rank_of(row.claim, row.endpoint.pin or "")
            if rank and rank > to_beat and (not gathering or rank.epoch > known_table.rank.epoch):
                best, to_beat = row, rank
    return best


async def successor(known_table: KnownTable) -> Listing | None:
    """Before a saved game is resumed: whoever has taken it over meanwhile."""
    if not known_table.likely_endpoints():
        return None
    async with browsing_for(known_table) as browser:
        for _ in range(round(_FIRST_LOOK / POLL_INTERVAL)):
            await asyncio.sleep(POLL_INTERVAL)
            if found := highest(known_table, browser.claimants()):
                return found
    return None
