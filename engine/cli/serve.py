"""`tableside serve`: a table with no window and no seat of its own."""

import asyncio
import signal
import socket
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace

from engine.cli.output import complain, tell
from engine.cli.table_options import setup_from
from engine.errors import BadInput
from engine.games import GAMES
from engine.net.discovery.browser import Listing
from engine.net.errors import TurnedAway
from engine.net.failover.split_brain import successor
from engine.net.host_session import open_to_network
from engine.net.hosting.autosave import SavedGame, discard_game, saved_games
from engine.net.hosting.host import Host
from engine.net.tasks import run_loop
from engine.store.paths import home
from engine.table.effects import Report
from engine.table.text import LONGEST_NAME, one_line


def run(flags: Namespace) -> int:
    run_loop(_serve(flags))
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
        if finished == flags.games or news.event == "moved":
            done.set()

    def unlisted(cause: str) -> None:
        complain(f"the lobbies cannot list this table ({cause}); its address still works")

    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, done.set)
    saved = _newest_saved() if flags.resume else None
    if saved is None:
        setup = setup_from(flags, f"Table on {machine}", people=0)
    else:
        if heir := await successor(saved.known_table()):
            discard_game(home(), saved.id)
            raise _taken_over(heir)
        setup = saved.setup(flags.start_at, flags.games)
        setup = replace(setup, code=flags.code or setup.code)
    host = Host(setup, GAMES, machine, report, home(), saved)
    async with open_to_network(host, flags.port, unlisted) as port:
        report(Report("listening", {"port": port, "id": host.summary().id}))
        host.open()
        await done.wait()
    if host.successor is not None:
        raise _taken_over(host.successor)


def _taken_over(heir: Listing) -> TurnedAway:
    return TurnedAway("taken_over", heir.table.host, str(heir.endpoint))


def _newest_saved() -> SavedGame:
    if saved := saved_games(home(), complain):
        return saved[0]
    raise BadInput(f"there is no saved game in {home()}")
