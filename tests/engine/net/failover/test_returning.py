"""Guests who come back over real sockets: after a restart, as namesakes, and to a new code."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest

from engine.errors import BadInput
from engine.net.errors import Ambiguous, TurnedAway
from engine.net.failover.guest_state import JoinOptions
from engine.net.failover.memory import SeatMemory, keep_version, remembered_at
from engine.net.failover.own_seat import own_key
from engine.net.guest_session import join_table
from engine.net.hosting.saved_game import saved_games
from engine.net.transport.client import connect, open_link
from engine.net.transport.identity import key_of
from engine.store.keys import secret_of
from engine.table import messages as m
from engine.table.update_log import UpdateLog
from tests.support.games import ALL_GAMES, SAMPLES
from tests.support.sockets import table, until

ADA = bytes(32)


def dealt(notice):
    return isinstance(notice, m.Update)


def sample_memory(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "seen.sqlite")) as db:
        db.executescript((SAMPLES / "seen-1.sql").read_text())
    update_log = UpdateLog(ALL_GAMES)
    with closing(SeatMemory(home, "id", "bruno", "Bruno")) as memory:
        memory.load(ALL_GAMES, update_log)
    return update_log


def test_what_a_guest_saw_in_format_1_is_kept_as_a_version_once_and_can_be_played(home):
    seen = sample_memory(home).last_seen()
    assert [keep_version(home, ALL_GAMES, seen, "bruno") for _ in range(2)] == [True, False]
    [saved] = saved_games(home)
    assert (saved.header.aside, saved.playable(ALL_GAMES)[1].number) == ("earlier", 9)
    assert [player.name for player in saved.players_here()] == ["Bruno"]


def test_a_damaged_memory_is_done_without(home):
    sample_memory(home)
    with closing(sqlite3.connect(home / "seen.sqlite")) as db, db:
        db.execute("UPDATE seats SET seen = CAST(x'7bff' AS TEXT)")
    assert remembered_at(home, "id") == {}


async def test_namesakes_on_one_home_never_get_each_others_seat(isolated, home):
    async with table(start_at=3) as (host, endpoint):
        keys, links = [], []
        async with AsyncExitStack() as running:
            for _ in range(2):
                secret = running.enter_context(secret_of("Robin", home))
                options = JoinOptions(m.Sit("Robin"), secret, ALL_GAMES, home=home)
                links.append(
                    (await running.enter_async_context(join_table(endpoint, options))).link
                )
                keys.append(key_of(secret))
                await until(links[-1], lambda notice: isinstance(notice, m.Seated))
            host.connect().send(m.Sit("Ada"))
            for link in links:
                await until(link, dealt)

        with pytest.raises(Ambiguous) as question:
            await own_key(home, endpoint, "Robin")
        assert question.value.reason.values == ("Robin", "Robin (2)")
        assert [await own_key(home, endpoint, "Robin", s) for s in ("Robin", "Robin (2)")] == keys
        with pytest.raises(BadInput, match="no seat called"):
            await own_key(home, endpoint, "Robin", "Robin (3)")
        with secret_of("Robin", home, lambda secret: key_of(secret) == keys[0]):
            assert await own_key(home, endpoint, "Robin") == keys[1]


@pytest.mark.parametrize("code", ["tulip", "daisy"])
async def test_after_a_new_code_a_seated_guest_gets_in_with_either(isolated, code):
    setup = {"code": "daisy", "former_code": "tulip", "bots": 1, "deal_at_once": True}
    async with table(**setup) as (host, endpoint):
        host.connect(key=key_of(ADA)).send(m.Sit("Ada"))
        await asyncio.sleep(0)
        async with join_table(endpoint, JoinOptions(m.Sit("Ada"), ADA, ALL_GAMES, code)) as session:
            assert await until(session.link, dealt)
        with pytest.raises(TurnedAway, match="wrong_code"):
            async with open_link(await connect(endpoint), bytes([1]) * 32, "tulip"):
                pass


async def test_a_guest_that_is_cancelled_as_it_leaves_remembers_that_it_left(isolated, home):
    async with table(start_at=2) as (host, endpoint):
        options = JoinOptions(m.Sit("Ada"), ADA, ALL_GAMES, home=home)

        async def visit():
            async with join_table(endpoint, options) as session:
                host.connect().send(m.Sit("Bruno"))
                await until(session.link, dealt)
                asyncio.current_task().cancel()

        await asyncio.wait([asyncio.create_task(visit())])
        assert remembered_at(home, host.roster().id)[key_of(ADA)].left
