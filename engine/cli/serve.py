"""`tableside serve`: a table with no window and no seat of its own."""

import asyncio
import signal
import socket
from argparse import Namespace
from contextlib import aclosing, closing, suppress
from dataclasses import replace

from engine.cli.news import NewsPrinter
from engine.cli.table_options import setup_from
from engine.errors import BadInput
from engine.games import GAMES
from engine.games.uis import UIS
from engine.net.discovery.browser import Listing
from engine.net.errors import TurnedAway
from engine.net.failover.split_brain import successor
from engine.net.host_session import open_to_network
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import SavedGame, keep_as_earlier, resumable_games
from engine.net.interfaces import phone_addresses
from engine.net.tasks import run_loop
from engine.store.paths import home
from engine.table import reports
from engine.table.setup import Setup
from engine.table.text import LONGEST_NAME, one_line, plain_code
from engine.web.server import PhoneServer


def run(flags: Namespace) -> int:
    with closing(NewsPrinter(flags.json)) as printer:
        run_loop(_serve(flags, printer))
    return 0


async def _serve(flags: Namespace, printer: NewsPrinter) -> None:
    machine = one_line(socket.gethostname())[:LONGEST_NAME]
    done = asyncio.Event()
    finished = 0

    def report(news: reports.Report) -> None:
        nonlocal finished
        printer.tell(news)
        finished += isinstance(news, reports.Finished)
        if finished == flags.games or isinstance(news, reports.Moved):
            done.set()

    def unlisted(cause: str) -> None:
        printer.warn(f"the lobbies cannot list this table ({cause}); its address still works")

    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, done.set)
    saved = _newest_saved(printer) if flags.resume else None
    if saved is None:
        setup = setup_from(flags, f"Table on {machine}", people=0)
    else:
        if heir := await successor(saved):
            keep_as_earlier(home(), saved)
            raise _taken_over(heir)
        setup = _with_code(saved.setup(flags.start_at, flags.games), flags.code)
    host = Host(setup, GAMES, machine, report, home(), saved, attended=False)
    phones = PhoneServer(host, UIS, flags.folders)
    # The phones' port closes last, so that the host's farewells reach them.
    async with aclosing(phones), open_to_network(host, flags.port, unlisted) as port:
        report(reports.Listening(port, host.summary().id))
        host.open()
        await (phones.invite() if flags.phones else phones.resume())
        if invitation := phones.status.invitation:
            report(reports.Phones(phones.status.url(phone_addresses()[0], invitation)))
        await done.wait()
    if host.successor is not None:
        raise _taken_over(host.successor)


def _with_code(setup: Setup, code: str | None) -> Setup:
    if code is None or plain_code(code) == plain_code(setup.code or ""):
        return setup
    return replace(setup, code=code, former_code=setup.code)


def _taken_over(heir: Listing) -> TurnedAway:
    return TurnedAway("taken_over", heir.table.host, str(heir.endpoint))


def _newest_saved(printer: NewsPrinter) -> SavedGame:
    for saved in resumable_games(home(), printer.warn):
        try:
            return saved.playable(GAMES)[0]
        except BadInput as error:
            printer.warn(f"{home()}: {error}")
    raise BadInput(f"there is no saved game in {home()}")
