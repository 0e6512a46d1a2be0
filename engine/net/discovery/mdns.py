"""Advertising tables and browsing for them with zeroconf, which no other module imports."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from itertools import count
from typing import Any

from zeroconf import DNSQuestionType, Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from engine.net.discovery.advert import Advert, read_advert, write_advert
from engine.net.interfaces import own_addresses
from engine.net.tasks import Tasks
from engine.net.transport.handshake import TableInfo

SERVICE = "_tableside._tcp.local."

_ECHO = "_tableside-echo._tcp.local."
_POLL_INTERVAL = 3.0
_BETWEEN_UPDATES = 6.0  # RFC 6762 allows ten a minute
_RENEWALS = (15.0, 30.0, 60.0)  # a browser falls silent after 14 s
_RESOLVE_MS = 3000
_MOST_RESOLVING = 200
_TROUBLE = (OSError, RuntimeError, Error)


class Unusable(Exception):
    """The sockets for discovery could not be opened. Its message is the system's."""


async def advertise(
    summary: Callable[[], TableInfo], port: int, pin: str, trouble: Callable[[str], None]
) -> None:
    """Keep a table's advert up to date until cancelled, and then withdraw it."""
    # A title would not do as the name: dots hide it, and another table may have it too.
    name = f"table-{secrets.token_hex(6)}"

    revisions = count()

    def service(table: TableInfo, addresses: tuple[str, ...]) -> AsyncServiceInfo:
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
            announcing = await zeroconf.async_register_service(
                service(shown, addresses), cooperating_responders=True
            )
            try:
                while await _stayed_awake(_BETWEEN_UPDATES) and own_addresses() == addresses:
                    if summary() != shown:
                        shown = summary()
                        announcing = await zeroconf.async_update_service(service(shown, addresses))
            finally:
                asyncio.ensure_future(announcing).cancel()  # or it would outlive the table

    told = False
    while True:
        try:
            await advertise_at(own_addresses())
        except _TROUBLE as error:
            if not told:
                trouble(str(error))
            told = True
            await asyncio.sleep(_BETWEEN_UPDATES)


async def browse(
    seen: Callable[[str, Advert | None], None], trouble: Callable[[str], None]
) -> None:
    """Until cancelled, tell `seen` each service's name and advert, or None once it is withdrawn."""

    def heard(name: str, info: AsyncServiceInfo | None) -> None:
        seen(name, None if info is None else _advert(info))

    renewal = 0
    while True:
        try:
            async with _browsing(heard):
                settled = await _stayed_put(_RENEWALS[renewal])
            renewal = min(renewal + 1, len(_RENEWALS) - 1) if settled else 0
        except _TROUBLE as error:
            trouble(str(error))
            await _stayed_put(_RENEWALS[0])


async def survey(seconds: float) -> dict[Advert, str]:
    """The adverts heard in this time, with the titles that they claim. Raises Unusable."""
    services: dict[str, AsyncServiceInfo | None] = {}
    with _as_unusable():
        async with _browsing(services.__setitem__):
            await asyncio.sleep(seconds)
    return {
        advert: (info.properties.get(b"title") or b"").decode(errors="replace")
        for info in services.values()
        if info is not None and (advert := _advert(info))
    }


async def hears_itself(addresses: Sequence[str], seconds: float) -> bool:
    """Whether an advert that is multicast from these addresses comes back. Raises Unusable."""
    name, heard = f"echo-{secrets.token_hex(6)}", asyncio.Event()
    # Its type is not a table's, so no lobby lists it. Port 9 is the one that discards.
    echo = AsyncServiceInfo(
        _ECHO, f"{name}.{_ECHO}", port=9, server=f"{name}.local.", parsed_addresses=list(addresses)
    )

    def changed(name: str, **_: Any) -> None:
        if name == echo.name:
            heard.set()

    # Neither loopback nor a unicast answer will do: firewalls let both pass within a machine.
    sockets = partial(AsyncZeroconf, list(addresses), ip_version=IPVersion.V4Only)
    with _as_unusable():
        async with (
            sockets() as ear,
            sockets() as mouth,
            AsyncServiceBrowser(ear.zeroconf, _ECHO, [changed], question_type=DNSQuestionType.QM),
        ):
            announcing = await mouth.async_register_service(echo, cooperating_responders=True)
            await asyncio.ensure_future(announcing)
            with suppress(TimeoutError):
                await asyncio.wait_for(heard.wait(), seconds)
    return heard.is_set()


@asynccontextmanager
async def _browsing(heard: Callable[[str, AsyncServiceInfo | None], None]) -> AsyncIterator[None]:
    """Each time with new sockets, because zeroconf reads the interfaces only once."""
    tasks, resolvers = Tasks(), asyncio.Semaphore(_MOST_RESOLVING)

    async def resolve(name: str) -> None:
        with suppress(Error):  # a name that breaks the rules
            info = AsyncServiceInfo(SERVICE, name)
            async with resolvers:
                if await info.async_request(zeroconf.zeroconf, _RESOLVE_MS):
                    heard(name, info)

    def changed(name: str, state_change: ServiceStateChange, **_: Any) -> None:
        if state_change is ServiceStateChange.Removed:
            heard(name, None)
        elif not resolvers.locked():
            tasks.start(resolve(name))

    async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[changed]):
                yield
        finally:
            await tasks.stop()


def _advert(info: AsyncServiceInfo) -> Advert | None:
    return read_advert(info.properties, info.parsed_addresses(IPVersion.V4Only), info.port)


@contextmanager
def _as_unusable() -> Iterator[None]:
    try:
        yield
    except _TROUBLE as error:
        raise Unusable(getattr(error, "strerror", None) or str(error) or repr(error)) from error


async def _stayed_put(seconds: float) -> bool:
    """Waits that long, unless the machine sleeps or its addresses change first."""
    addresses = own_addresses()
    for _ in range(round(seconds / _POLL_INTERVAL)):
        if not await _stayed_awake(_POLL_INTERVAL) or own_addresses() != addresses:
            return False
    return True


async def _stayed_awake(seconds: float) -> bool:
    """The loop's own clock stands still while the lid is closed, and the wall clock does not."""
    before = time.time()
    await asyncio.sleep(seconds)
    return time.time() - before < 3 * seconds
