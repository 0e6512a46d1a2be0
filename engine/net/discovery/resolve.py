"""From what a user calls a table (its title, its id or its address) to its door."""

import asyncio
from contextlib import suppress

from engine.net.address import Door, is_numeric, read_door
from engine.net.discovery.browser import Listing, Lookout
from engine.net.errors import Ambiguous, Unreachable
from engine.net.tasks import Tasks
from engine.net.transport.client import PATIENCE, knock

_GLANCE = 0.1
_RETRY = 0.5
_NAMESAKES = 0.6  # how long another table of the same title gets to show itself
_TITLES_FIRST = 2.0  # a word is a title before it is a machine's name


async def find_table(wanted: str, wait: float) -> Door:
    """Keep looking for `wait` seconds. Raises NotJoined."""
    wanted = wanted.strip()
    deadline = asyncio.get_running_loop().time() + wait
    door = read_door(wanted)
    if door is not None and (is_numeric(door.addresses[0]) or door.addresses[0] == "localhost"):
        return await _answering(door, deadline)

    lookout, tasks = Lookout(), Tasks()
    tasks.start(lookout.run())
    by_name = tasks.start(_by_machine_name(door, deadline)) if door else None
    try:
        while not _called(wanted, lookout.listings()):
            if by_name is not None and by_name.done() and (named := by_name.result()):
                return named
            if asyncio.get_running_loop().time() >= deadline:
                raise Unreachable("not_found", wanted)
            await asyncio.sleep(_GLANCE)
        if all(listing.table.id != wanted for listing in lookout.listings()):
            await asyncio.sleep(_NAMESAKES)
        found = _called(wanted, lookout.listings())
    finally:
        await tasks.stop()
    if len(found) > 1:
        raise Ambiguous("ambiguous", wanted, ", ".join(listing.table.id for listing in found))
    if not found:
        raise Unreachable("not_found", wanted)
    return found[0].door


def _called(wanted: str, listings: list[Listing]) -> list[Listing]:
    return (
        [row for row in listings if row.table.id == wanted]
        or [row for row in listings if row.table.title == wanted]
        or [row for row in listings if row.table.title.casefold() == wanted.casefold()]
    )


async def _by_machine_name(door: Door, deadline: float) -> Door | None:
    await asyncio.sleep(_TITLES_FIRST)
    with suppress(Unreachable):
        return await _answering(door, deadline)
    return None


async def _answering(door: Door, deadline: float) -> Door:
    """The table may not be up yet."""
    clock = asyncio.get_running_loop().time
    while True:
        try:
            answer = await knock(door, min(PATIENCE, max(deadline - clock(), 1.0)))
        except Unreachable:
            if clock() + _RETRY >= deadline:
                raise
            await asyncio.sleep(_RETRY)
        else:
            await answer.socket.close()
            return door
