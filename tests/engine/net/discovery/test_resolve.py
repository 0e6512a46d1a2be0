"""Finding a table by its title, however that is typed."""

import asyncio

import pytest

from engine.net.address import Endpoint
from engine.net.discovery import resolve
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.errors import Ambiguous
from engine.net.transport.handshake import TableInfo

COMPOSED, DECOMPOSED = "Caf\u00e9", "Cafe\u0301"


@pytest.fixture
def port_of(monkeypatch):
    """Lists tables with these titles on ports 1, 2 and so on, and looks for one."""
    monkeypatch.setattr(TableBrowser, "run", lambda _: asyncio.sleep(0))
    monkeypatch.setattr(resolve, "_SAME_TITLE_WAIT", 0)

    async def port_of(wanted, *titles):
        listings = [
            Listing(
                TableInfo(f"id{n}", title, "skippy", "Ada", 1, 12, False), Endpoint(("::1",), n)
            )
            for n, title in enumerate(titles, 1)
        ]
        monkeypatch.setattr(TableBrowser, "listings", lambda _: listings)
        return (await resolve.find_table(wanted, 0)).port

    return port_of


@pytest.mark.parametrize("title", [COMPOSED, DECOMPOSED])
@pytest.mark.parametrize("typed", [COMPOSED, DECOMPOSED, DECOMPOSED.upper(), "ｃａｆé"])
async def test_a_title_is_found_in_either_unicode_form(port_of, title, typed):
    assert await port_of(typed, "Cafe", title) == 2


async def test_the_right_case_wins_whatever_the_form(port_of):
    assert await port_of(DECOMPOSED, DECOMPOSED.upper(), COMPOSED) == 2


async def test_titles_that_differ_only_in_form_are_ambiguous(port_of):
    with pytest.raises(Ambiguous, match="id1, id2"):
        await port_of(COMPOSED, COMPOSED, DECOMPOSED)
