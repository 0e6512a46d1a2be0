"""The live tables on the network: those that are advertised and also answer a probe."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.net.address import Endpoint
from engine.net.discovery.advert import Advert
from engine.net.discovery.mdns import browse
from engine.net.errors import Unreachable
from engine.net.tasks import Tasks
from engine.net.transport.client import connect
from engine.net.transport.handshake import TableInfo
from engine.net.transport.host_claim import Claim

MOST_TABLES = 100
BETWEEN_PROBES = 2.0

_TIMEOUT = 3.0
_MOST_MISSES = 10  # then a table is forgotten, until its advert is heard again


@dataclass(frozen=True)
class Listing:
    table: TableInfo
    endpoint: Endpoint
    """Its first address is the one that answered."""
    claim: Claim = field(default_factory=Claim)


class TableBrowser:
    """With `table`, it looks for the table of that id alone."""

    def __init__(
        self,
        changed: Callable[[list[Listing]], None] = lambda _: None,
        trouble: Callable[[str], None] = lambda _: None,
        table: str | None = None,
        pause: float = BETWEEN_PROBES,
    ) -> None:
        self._changed = changed
        self._trouble = trouble
        self._table = table
        self._pause = pause
        self._adverts: dict[str, Advert] = {}
        self._live: dict[str | Endpoint, Listing] = {}
        self._watched: set[str | Endpoint] = set()
        self._tasks = Tasks()

    def listings(self) -> list[Listing]:
        """Each table once, at the host with the highest epoch."""
        hosted = (row for row in self._live.values() if not row.claim.gathering)
        by_id = {row.table.id: row for row in sorted(hosted, key=lambda row: row.claim.epoch)}
        return sorted(by_id.values(), key=lambda row: (row.table.title.casefold(), row.table.id))

    def claimants(self) -> list[Listing]:
        """Every host and heir that answers, also where several claim one table."""
        return list(self._live.values())

    def try_endpoint(self, endpoint: Endpoint) -> None:
        """Keep probing this endpoint for the table, advertised or not."""
        below_limit = len(self._watched) < MOST_TABLES
        if below_limit and endpoint not in self._watched and self._table is not None:
            self._watched.add(endpoint)
            self._tasks.start(self._watch_endpoint(Advert(self._table, endpoint)))

    async def run(self) -> None:
        """Look until cancelled."""
        try:
            await browse(self._seen, self._trouble)
        finally:
            await self.stop()

    async def stop(self) -> None:
        await self._tasks.stop()

    def _seen(self, name: str, advert: Advert | None) -> None:
        if advert is None or self._table not in (None, advert.table):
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
            await asyncio.sleep(self._pause if listing else BETWEEN_PROBES)
        self._adverts.pop(name, None)
        self._watched.discard(name)

    async def _watch_endpoint(self, guess: Advert) -> None:
        while True:
            self._list(guess.endpoint, await _probe(guess))
            await asyncio.sleep(self._pause)

    def _list(self, name: str | Endpoint, listing: Listing | None) -> None:
        if listing == self._live.get(name):
            return
        before = self.listings()
        self._live.pop(name, None)
        if listing is not None:
            self._live[name] = listing
        if self.listings() != before:
            self._changed(self.listings())


async def _probe(advert: Advert) -> Listing | None:
    try:
        connection = await connect(advert.endpoint, _TIMEOUT)
    except Unreachable:
        return None
    await connection.socket.close()
    if connection.welcome.table.id != advert.table:
        return None
    # Endpoints are passed on, and release 0.1.0 ignores one that has any public IPv6 address.
    others = (
        each for each in advert.endpoint.addresses if ":" in connection.address or ":" not in each
    )
    addresses = tuple(dict.fromkeys((connection.address, *others)))
    endpoint = replace(advert.endpoint, addresses=addresses, pin=connection.pin)
    return Listing(connection.welcome.table, endpoint, connection.welcome.claim)
