"""`tableside serve`: a table with no window and no seat of its own."""

import asyncio
import signal
import socket
from argparse import Namespace
from contextlib import suppress

from engine.cli.output import complain, tell
from engine.cli.table_options import setup_from
from engine.games import GAMES
from engine.net.host import Host
from engine.net.server import open_to_network
from engine.table.effects import Report
from engine.table.names import LONGEST_NAME, one_line


def run(flags: Namespace) -> int:
    asyncio.run(_serve(flags))
    return 0


async def _serve(flags: Namespace) -> None:
    machine = one_line(socket.gethostname())[:LONGEST_NAME]
    done = asyncio.Event()
    finished = 0

    def report(news: Report) -> None:
        nonlocal finished
        try:
            tell(news, flags.json)
        except BrokenPipeError:
            done.set()
        finished += news.event == "finished"
        if finished == flags.games:
            done.set()

    def unlisted(cause: str) -> None:
        complain(f"the lobbies cannot list this table ({cause}); its address still works")

    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, done.set)
    host = Host(setup_from(flags, f"Table on {machine}", people=0), GAMES, machine, report)
    async with open_to_network(host, flags.port, unlisted) as port:
        report(Report("listening", {"port": port, "id": host.summary().id}))
        host.open()
        await done.wait()
