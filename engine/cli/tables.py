"""`tableside tables`: the live tables on the network."""

import asyncio
from argparse import Namespace
from contextlib import suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from engine.cli.output import complain, print_json
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.tasks import run_loop
from engine.table.text import one_line

_PRINTED = "id", "title", "game", "host", "players", "seats", "started", "locked"


def run(flags: Namespace) -> int:
    listings = run_loop(_look(flags.wait))
    if flags.json:
        print_json(list(map(_as_json, listings)))
    elif listings:
        Console().print(_as_table(listings))
    else:
        print("No tables were found. Is the host on the same network?")
    return 0


async def _look(seconds: float) -> list[Listing]:
    browser = TableBrowser(trouble=lambda cause: complain(f"cannot look for tables: {cause}"))
    with suppress(TimeoutError):
        await asyncio.wait_for(browser.run(), seconds)
    return browser.listings()


def _as_json(listing: Listing) -> dict[str, object]:
    table = {field: getattr(listing.table, field) for field in _PRINTED}
    return table | {"address": listing.endpoint.addresses[0], "port": listing.endpoint.port}


def _as_table(listings: list[Listing]) -> Table:
    grid = Table(box=None, pad_edge=False)
    for heading in ("title", "game", "host", "seats", "state", "address", "id"):
        grid.add_column(heading, overflow="fold", no_wrap=heading in ("address", "id"))
    for listing in listings:
        table = listing.table
        seats, state = f"{table.players}/{table.seats}", "playing" if table.started else "waiting"
        cells = (table.title, table.game, table.host, seats, state, str(listing.endpoint), table.id)
        grid.add_row(*(Text(one_line(cell)) for cell in cells))  # Text is never read as markup
    return grid
