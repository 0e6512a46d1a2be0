"""From what a user calls a table (its title, its id or its address) to its endpoint."""

import asyncio
from contextlib import suppress
from unicodedata import normalize

from engine.net.address import Endpoint, is_numeric, read_endpoint
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.errors import Ambiguous, Unreachable
from engine.net.tasks import Tasks
from engine.net.transport.client import TIMEOUT, connect

_POLL_INTERVAL = 0.1
_RETRY = 0.5
_SAME_TITLE_WAIT = 0.6  # how long another table of the same title gets to show itself
_TITLES_FIRST = 2.0  # a word is a title before it is a machine's name


async def find_table(wanted: str, wait: float) -> Endpoint:
    """Keep looking for `wait` seconds. Raises NotJoined."""
    wanted = wanted.strip()
    deadline = asyncio.get_running_loop().time() + wait
    endpoint = read_endpoint(wanted)
    if endpoint is not None and (
        is_numeric(endpoint.addresses[0]) or endpoint.addresses[0] == "localhost"
    ):
        return await _wait_for_table(endpoint, deadline)

    browser, tasks = TableBrowser(), Tasks()
    tasks.start(browser.run())
    by_name = tasks.start(_by_machine_name(endpoint, deadline)) if endpoint else None
    try:
        while not _matching(wanted, browser.listings()):
            if by_name is not None and by_name.done() and (named := by_name.result()):
                return named
            if asyncio.get_running_loop().time() >= deadline:
                raise Unreachable("not_found", wanted)
            await asyncio.sleep(_POLL_INTERVAL)
        if all(listing.table.id != wanted for listing in browser.listings()):
            await asyncio.sleep(_SAME_TITLE_WAIT)
        found = _matching(wanted, browser.listings())
    finally:
        await tasks.stop()
    if len(found) > 1:
        raise Ambiguous("ambiguous", wanted, ", ".join(listing.table.id for listing in found))
    if not found:
        raise Unreachable("not_found", wanted)
    return found[0].endpoint


def _matching(wanted: str, listings: list[Listing]) -> list[Listing]:
    """By id, or else by title: in either Unicode form, and then also in any case."""
    spellings = _composed, _caseless
    by_title = (
        [row for row in listings if spelt(row.table.title) == spelt(wanted)] for spelt in spellings
    )
    return [row for row in listings if row.table.id == wanted] or next(filter(None, by_title), [])


def _composed(title: str) -> str:
    return normalize("NFC", title)


def _caseless(title: str) -> str:
    return normalize("NFKC", normalize("NFKC", title).casefold())


async def _by_machine_name(endpoint: Endpoint, deadline: float) -> Endpoint | None:
    await asyncio.sleep(_TITLES_FIRST)
    with suppress(Unreachable):
        return await _wait_for_table(endpoint, deadline)
    return None


async def _wait_for_table(endpoint: Endpoint, deadline: float) -> Endpoint:
    """The table may not be up yet."""
    clock = asyncio.get_running_loop().time
    while True:
        try:
            connection = await connect(endpoint, min(TIMEOUT, max(deadline - clock(), 1.0)))
        except Unreachable:
            if clock() + _RETRY >= deadline:
                raise
            await asyncio.sleep(_RETRY)
        else:
            await connection.socket.close()
            return endpoint
