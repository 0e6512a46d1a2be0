"""Adverts and browsers on real sockets, when the machine sleeps or moves."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from engine.net.discovery import mdns
from engine.net.tasks import Tasks
from engine.net.transport.handshake import TableInfo

pytestmark = pytest.mark.usefixtures("isolated")

TABLE = TableInfo("attic", "Attic", "skippy", "Ada", 1, 12, False)


@pytest.fixture
def machine(monkeypatch):
    """Add to `slept` to close the lid. `opened` counts zeroconf's fresh starts."""
    machine = SimpleNamespace(slept=0, opened=0, addresses=("127.0.0.1",))

    class Counted(mdns.AsyncZeroconf):
        def __init__(self, sources):
            super().__init__(sources)
            machine.opened += 1

    # Slowed a hundredfold, so that a busy machine is not taken for one that slept.
    clock = SimpleNamespace(time=lambda: time.time() / 100 + machine.slept)
    monkeypatch.setattr(mdns, "time", clock)
    monkeypatch.setattr(mdns, "AsyncZeroconf", Counted)
    monkeypatch.setattr(mdns, "own_addresses", lambda: machine.addresses)
    sources = {4: lambda: machine.addresses, 6: tuple}
    monkeypatch.setattr(mdns, "multicast_addresses", lambda version: sources[version]())
    monkeypatch.setattr(mdns, "_BETWEEN_UPDATES", 0.05)
    monkeypatch.setattr(mdns, "_POLL_INTERVAL", 0.05)
    return machine


@pytest.fixture
async def tasks():
    yield (tasks := Tasks())
    await tasks.stop()


async def until(true):
    async with asyncio.timeout(10):
        while not true():  # noqa: ASYNC110 (zeroconf gives no event to wait for)
            await asyncio.sleep(0.02)


async def test_a_table_advertises_anew_after_the_machine_has_slept(machine, tasks):
    tasks.start(mdns.advertise(lambda: TABLE, 4000, "ab" * 32, pytest.fail))
    await asyncio.sleep(0.3)
    assert machine.opened == 1

    machine.slept += 3600
    await until(lambda: machine.opened == 2)

    heard = []
    tasks.start(mdns.browse(lambda _name, advert: heard.append(advert), pytest.fail))
    await until(lambda: any(heard))
    assert {(advert.table, advert.endpoint.port) for advert in heard if advert} == {("attic", 4000)}


@pytest.mark.parametrize("change", [{"slept": 3600}, {"addresses": ("127.0.0.9",)}])
async def test_a_browser_starts_anew_after_sleep_or_a_change_of_address(machine, tasks, change):
    tasks.start(mdns.browse(lambda *_: None, pytest.fail))
    await asyncio.sleep(0.2)
    assert machine.opened == 1
    vars(machine).update(change)
    await until(lambda: machine.opened == 2)
