"""Advertising tables and browsing for them with zeroconf, which no other module imports."""

import asyncio
import secrets
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from engine.net.address import own_addresses
from engine.net.advert import Advert, read_advert, write_advert
from engine.net.greeting import Summary
from engine.net.tasks import Tasks

SERVICE = "_tableside._tcp.local."

_BETWEEN_UPDATES = 6.0  # RFC 6762 allows ten a minute
_RENEWALS = (15.0, 30.0, 60.0)  # a browser falls silent after 14 s
_RESOLVE_MS = 3000
_TROUBLE = (OSError, RuntimeError, Error)


async def advertise(
    summary: Callable[[], Summary], port: int, pin: str, trouble: Callable[[str], None]
) -> None:
    """Keep a table's advert up to date until cancelled, and then withdraw it."""
    # A title would not do as the name: dots hide it, and another table may have it too.
    name = f"table-{secrets.token_hex(6)}"

    revisions = count()

    def service(table: Summary, addresses: tuple[str, ...]) -> AsyncServiceInfo:
        return AsyncServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            port=port,
            properties=write_advert(table, pin, next(revisions)),
            server=f"{name}.local.",
            parsed_addresses=list(addresses),
        )

    async def advertise_at(addresses: tuple[str, ...]) -> None:
        """Until they change or the machine has slept: zeroconf reads the interfaces only once."""
        async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
            shown = summary()
            # The name is random, so there is no need to spend a second asking if it is taken.
            await zeroconf.async_register_service(
                service(shown, addresses), cooperating_responders=True
            )
            while await _stayed_awake(_BETWEEN_UPDATES) and own_addresses() == addresses:
                if summary() != shown:
                    shown = summary()
                    await zeroconf.async_update_service(service(shown, addresses))

    told = False
    while True:
        try:
            await advertise_at(own_addresses())
        except _TROUBLE as error:
            if not told:
                trouble(str(error))
            told = True
            await asyncio.sleep(_BETWEEN_UPDATES)


async def _stayed_awake(seconds: float) -> bool:
    """The loop's own clock stands still while the lid is closed, and the wall clock does not."""
    before = time.time()
    await asyncio.sleep(seconds)
    return time.time() - before < 3 * seconds


async def browse(
    seen: Callable[[str, Advert | None], None], trouble: Callable[[str], None]
) -> None:
    """Until cancelled, tell `seen` each service's name and advert, or None once it is withdrawn."""
    for renewal in count():
        lifetime = _RENEWALS[min(renewal, len(_RENEWALS) - 1)]
        try:
            await _browse_for(lifetime, seen)
        except _TROUBLE as error:
            trouble(str(error))
            await asyncio.sleep(_RENEWALS[0])


async def _browse_for(seconds: float, seen: Callable[[str, Advert | None], None]) -> None:
    """Each time with new sockets, because zeroconf reads the interfaces only once."""
    tasks = Tasks()

    async def resolve(name: str) -> None:
        try:
            info = AsyncServiceInfo(SERVICE, name)
        except Error:
            return
        if await info.async_request(zeroconf.zeroconf, _RESOLVE_MS):
            addresses = info.parsed_addresses(IPVersion.V4Only)
            seen(name, read_advert(info.properties, addresses, info.port))

    def changed(name: str, state_change: ServiceStateChange, **_: Any) -> None:
        if state_change is ServiceStateChange.Removed:
            seen(name, None)
        else:
            tasks.start(resolve(name))

    async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[changed]):
                await asyncio.sleep(seconds)
        finally:
            await tasks.stop()
