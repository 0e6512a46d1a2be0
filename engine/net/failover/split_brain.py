"""Looking for whoever else claims a table, so that one game does not become two."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from engine.net.address import Door
from engine.net.discovery.browser import Listing, Lookout
from engine.net.tasks import Tasks
from engine.net.transport.host_claim import Lineage

GLANCE = 0.25
_FIRST_LOOK = 2.0


@asynccontextmanager
async def looking_out(
    lineage: Lineage, doors: Iterable[Door] = (), pause: float = 2 * GLANCE
) -> AsyncIterator[Lookout]:
    """For adverts of this table, and at its likely doors and these."""
    lookout, tasks = Lookout(table=lineage.table, pause=pause), Tasks()
    tasks.start(lookout.run())
    for door in (*lineage.likely_doors(), *doors):
        lookout.try_door(door)
    try:
        yield lookout
    finally:
        await asyncio.gather(tasks.stop(), lookout.stop())


def highest(
    lineage: Lineage, listings: Iterable[Listing], *, gathering: bool = False
) -> Listing | None:
    """Of the hosts, or else of the heirs who gather, the first in rank above the known host."""
    best, to_beat = None, lineage.rank
    for row in listings:
        if row.table.id == lineage.table and row.claim.gathering == gathering:
            rank = lineage.rank_of(row.claim, row.door.pin or "")
            if rank and rank > to_beat and (not gathering or rank.epoch > lineage.rank.epoch):
                best, to_beat = row, rank
    return best


async def successor(lineage: Lineage) -> Listing | None:
    """Before a saved game is resumed: whoever has taken it over meanwhile."""
    if not lineage.likely_doors():
        return None
    async with looking_out(lineage) as lookout:
        for _ in range(round(_FIRST_LOOK / GLANCE)):
            await asyncio.sleep(GLANCE)
            if found := highest(lineage, lookout.claimants()):
                return found
    return None
