"""Advertising tables and browsing for them with zeroconf, which no other module imports."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from ipaddress import ip_address
from itertools import count
from typing import Any, TypeAlias

from zeroconf import DNSQuestionType, Error, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from engine.net.discovery.advert import Advert, read_advert, write_advert
from engine.net.interfaces import LOOPBACK, multicast_addresses, own_addresses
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
_VERSIONS = 4, 6

_Services: TypeAlias = dict[str, AsyncServiceInfo]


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

    async def until_changed(version: int) -> None:
        """Until the addresses change or the machine sleeps: zeroconf reads them only once."""
        sources, addresses = before = multicast_addresses(version), _advertised(version)
        if not sources:
            await asyncio.sleep(_POLL_INTERVAL)
            return
        async with AsyncZeroconf(list(sources)) as zeroconf:
            shown = summary()
            # The name is random, so there is no need to spend a second asking if it is taken.
            announcing = await zeroconf.async_register_service(
                service(shown, addresses), cooperating_responders=True
            )
            try:
                while await _stayed_awake(_BETWEEN_UPDATES):
                    if (multicast_addresses(version), _advertised(version)) != before:
                        return
                    if summary() != shown:
                        shown = summary()
                        announcing = await zeroconf.async_update_service(service(shown, addresses))
            finally:
                asyncio.ensure_future(announcing).cancel()  # or it would outlive the table

    async def advertise_over(version: int) -> None:
        told = False
        while True:
            try:
                await until_changed(version)
            except _TROUBLE as error:
                if not told and version == _main_version():
                    trouble(str(error))
                    told = True
                await asyncio.sleep(_BETWEEN_UPDATES)

    await _for_both_versions(advertise_over)


async def browse(
    seen: Callable[[str, Advert | None], None], trouble: Callable[[str], None]
) -> None:
    """Until cancelled, tell `seen` each service's name and advert, or None once it is withdrawn."""
    services: dict[int, _Services] = {version: {} for version in _VERSIONS}

    def heard(version: int, name: str, info: AsyncServiceInfo | None) -> None:
        _update(services[version], name, info)
        seen(name, _advert([each[name] for each in services.values() if name in each]))

    async def browse_over(version: int) -> None:
        renewal = 0
        while True:
            services[version].clear()
            sources = multicast_addresses(version)
            try:
                async with _browsing(sources, partial(heard, version)):
                    settled = await _stayed_unchanged(_RENEWALS[renewal], version, sources)
                renewal = min(renewal + 1, len(_RENEWALS) - 1) if settled else 0
            except _TROUBLE as error:
                if version == _main_version():
                    trouble(str(error))
                await _stayed_unchanged(_RENEWALS[0], version, sources)

    await _for_both_versions(browse_over)


async def survey(seconds: float) -> dict[Advert, str]:
    """The adverts heard in this time, with the titles that they claim. Raises Unusable."""
    services: dict[int, _Services] = {version: {} for version in _VERSIONS}
    with _as_unusable():
        async with AsyncExitStack() as browsers:
            for version, heard in services.items():
                with nullcontext() if version == _main_version() else suppress(*_TROUBLE):
                    browsing = _browsing(multicast_addresses(version), partial(_update, heard))
                    await browsers.enter_async_context(browsing)
            await asyncio.sleep(seconds)
    titles = {}
    for name in services[4] | services[6]:
        infos = [each[name] for each in services.values() if name in each]
        if advert := _advert(infos):
            titles[advert] = (infos[0].properties.get(b"title") or b"").decode(errors="replace")
    return titles


async def hears_itself(address: str, seconds: float) -> bool:
    """Whether a lobby here would hear an advert multicast from this address. Raises Unusable."""
    name, heard = f"echo-{secrets.token_hex(6)}", asyncio.Event()
    # Its type is not a table's, so no lobby lists it. Port 9 is the one that discards.
    echo = AsyncServiceInfo(
        _ECHO, f"{name}.{_ECHO}", port=9, server=f"{name}.local.", parsed_addresses=[address]
    )

    def changed(name: str, **_: Any) -> None:
        if name == echo.name:
            heard.set()

    # Neither loopback nor a unicast answer will do: firewalls let both pass within a machine.
    sources = [each for each in multicast_addresses(_version_of(address)) if each != LOOPBACK]
    with _as_unusable():
        async with (
            AsyncZeroconf(list(sources)) as receiver,
            AsyncZeroconf([address]) as sender,
            AsyncServiceBrowser(
                receiver.zeroconf, _ECHO, [changed], question_type=DNSQuestionType.QM
            ),
        ):
            announcing = await sender.async_register_service(echo, cooperating_responders=True)
            await asyncio.ensure_future(announcing)
            with suppress(TimeoutError):
                await asyncio.wait_for(heard.wait(), seconds)
    return heard.is_set()


async def _for_both_versions(work: Callable[[int], Coroutine[Any, Any, None]]) -> None:
    """Each has a zeroconf of its own: on macOS, one socket cannot hear both kinds of multicast."""
    async with asyncio.TaskGroup() as group:
        for version in _VERSIONS:
            group.create_task(work(version))


def _advertised(version: int) -> tuple[str, ...]:
    """The IPv6 advert has the IPv4 addresses too, which a guest who has both prefers."""
    own = tuple(address for address in own_addresses() if _version_of(address) <= version)
    return own or (LOOPBACK,)


def _main_version() -> int:
    """The IP version whose failure a player would notice."""
    return _version_of(own_addresses()[0])


def _version_of(address: str) -> int:
    return ip_address(address).version


def _update(services: _Services, name: str, info: AsyncServiceInfo | None) -> None:
    if info is None:
        services.pop(name, None)
    else:
        services[name] = info


@asynccontextmanager
async def _browsing(
    sources: Sequence[str], heard: Callable[[str, AsyncServiceInfo | None], None]
) -> AsyncIterator[None]:
    """Each time with new sockets, because zeroconf reads the interfaces only once."""
    if not sources:
        yield
        return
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

    async with AsyncZeroconf(list(sources)) as zeroconf:
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[changed]):
                yield
        finally:
            await tasks.stop()


def _advert(infos: Sequence[AsyncServiceInfo]) -> Advert | None:
    """From what was heard of one service over either IP version, or both."""
    if not infos:
        return None
    addresses = dict.fromkeys(address for info in infos for address in info.parsed_addresses())
    return read_advert(infos[0].properties, sorted(addresses, key=_version_of), infos[0].port)


@contextmanager
def _as_unusable() -> Iterator[None]:
    try:
        yield
    except _TROUBLE as error:
        raise Unusable(getattr(error, "strerror", None) or str(error) or repr(error)) from error


async def _stayed_unchanged(seconds: float, version: int, sources: tuple[str, ...]) -> bool:
    """Waits that long, unless the machine sleeps or its addresses change first."""
    for _ in range(round(seconds / _POLL_INTERVAL)):
        if not await _stayed_awake(_POLL_INTERVAL) or multicast_addresses(version) != sources:
            return False
    return True


async def _stayed_awake(seconds: float) -> bool:
    """The loop's own clock stands still while the lid is closed, and the wall clock does not."""
    before = time.time()
    await asyncio.sleep(seconds)
    return time.time() - before < 3 * seconds
