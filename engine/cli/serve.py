"""`tableside serve`: a table with no window and no seat of its own."""

import asyncio
import signal
import socket
from argparse import Namespace
from contextlib import suppress

from engine.cards.errors import BadInput
from engine.cli.output import complain, tell
from engine.cli.table_options import setup_from
from engine.games import GAMES
from engine.net.host import Host
from engine.net.keeper import SavedGame, saved_games
from engine.net.server import open_to_network
from engine.store.home import home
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
        if news.event == "unsaved":
            complain(f"this game is not being saved ({news.details['cause']}); play goes on")
        finished += news.event == "finished"
        if finished == flags.games:
            done.set()

    def unlisted(cause: str) -> None:
        complain(f"the lobbies cannot list this table ({cause}); its address still works")

    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, done.set)
    saved = _newest_saved() if flags.resume else None
    if saved is None:
        setup = setup_from(flags, f"Table on {machine}", people=0)
    else:
        setup = saved.setup(flags.start_at, flags.games)
    host = Host(setup, GAMES, machine, report, home(), saved)
    async with open_to_network(host, flags.port, unlisted) as port:
        report(Report("listening", {"port": port, "id": host.summary().id}))
        host.open()
        await done.wait()


def _newest_saved() -> SavedGame:
    if saved := saved_games(home()):
        return saved[0]
    raise BadInput(f"there is no saved game in {home()}")
