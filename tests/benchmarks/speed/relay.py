"""A host with no game: it commits each message to SQLite, and sends it on to twelve guests.

`relay MOVES FOLDER` prints its CPU seconds a move. A bare `relay` is one of its guests.
"""

import asyncio
import sqlite3
import sys
import time
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from engine.net.transport.certificate import host_context, new_certificate
from engine.net.transport.tls import guest_context

_ADDRESS, _PORT, _SEATS, _UPDATE_BYTES = "10.77.0.1", 9000, 12, 1500


async def host(moves, folder):
    db = sqlite3.connect(Path(folder, "relay.sqlite"), isolation_level=None)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    db.execute("CREATE TABLE IF NOT EXISTS moves (number)")
    guests = asyncio.Queue()

    async def attend(guest):
        guests.put_nowait(guest)
        await guest.wait_closed()

    context = host_context(new_certificate())
    async with serve(attend, _ADDRESS, _PORT, ssl=context, compression=None):
        print(flush=True)
        seated = [await guests.get() for _ in range(_SEATS)]
        before = time.process_time()
        for move in range(moves):
            db.execute("INSERT INTO moves VALUES (?)", (move,))
            for seat, guest in enumerate(seated):
                await guest.send(("move" if seat == move % _SEATS else "wait").ljust(_UPDATE_BYTES))
            await seated[move % _SEATS].recv()
        print((time.process_time() - before) / moves, flush=True)


async def guest():
    async with connect(f"wss://{_ADDRESS}:{_PORT}", ssl=guest_context(), proxy=None) as socket:
        async for update in socket:
            if update.startswith("move"):
                await asyncio.sleep(0.02)
                await socket.send("played")


asyncio.run(host(int(sys.argv[1]), sys.argv[2]) if sys.argv[1:] else guest())
