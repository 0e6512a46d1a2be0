"""The live tables on the network: those that are advertised and also answer a knock."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.net.address import Door
from engine.net.advert import Advert
from engine.net.client import knock
from engine.net.discovery import browse
from engine.net.errors import Unreachable
from engine.net.greeting import Summary
from engine.net.tasks import Tasks

MOST_TABLES = 100

_BETWEEN_KNOCKS = 2.0
_PATIENCE = 3.0
_MOST_MISSES = 10  # then a table is forgotten, until its advert is heard again


@dataclass(frozen=True)
class Listing:
    table: Summary
    door: Door
    """Its first address is the one that answered."""


class Lookout:
    def __init__(
        self,
        changed: Callable[[list[Listing]], None] = lambda _: None,
        trouble: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._changed = changed
        self._trouble = trouble
        self._adverts: dict[str, Advert] = {}
        self._live: dict[str, Listing] = {}
        self._watched: set[str] = set()
        self._tasks = Tasks()

    def listings(self) -> list[Listing]:
        by_id = {listing.table.id: listing for listing in self._live.values()}
        return sorted(by_id.values(), key=lambda row: (row.table.title.casefold(), row.table.id))

    async def run(self) -> None:
        """Look until cancelled."""
        try:
            await browse(self._seen, self._trouble)
        finally:
            await self._tasks.stop()

    def _seen(self, name: str, advert: Advert | None) -> None:
        if advert is None:
            self._adverts.pop(name, None)
            self._list(name, None)
        elif name in self._watched:
            self._adverts[name] = advert
        elif len(self._watched) < MOST_TABLES:
            self._adverts[name] = advert
            self._watched.add(name)
            self._tasks.start(self._watch(name))

    async def _watch(self, name: str) -> None:
        misses = 0
        while name in self._adverts and misses < _MOST_MISSES:
            listing = await _probe(self._adverts[name])
            misses = 0 if listing else misses + 1
            self._list(name, listing if name in self._adverts else None)
            await asyncio.sleep(_BETWEEN_KNOCKS)
        self._adverts.pop(name, None)
        self._watched.discard(name)

    def _list(self, name: str, listing: Listing | None) -> None:
        before = self.listings()
        self._live.pop(name, None)
        if listing is not None:
            self._live[name] = listing
        if self.listings() != before:
            self._changed(self.listings())


async def _probe(advert: Advert) -> Listing | None:
    try:
        answer = await knock(advert.door, _PATIENCE)
    except Unreachable:
        return None
    await answer.socket.close()
    if answer.welcome.table.id != advert.table:
        return None
    addresses = tuple(dict.fromkeys((answer.address, *advert.door.addresses)))
    return Listing(answer.welcome.table, replace(advert.door, addresses=addresses))
