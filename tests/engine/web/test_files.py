import asyncio
import gzip
import json
import re

import pytest
import zxingcpp

from engine.games import GAMES
from engine.web.qr_code import as_text, modules
from tests.support.pages import FOLDERS, inviting

pytestmark = pytest.mark.usefixtures("isolated")

PAGE = sorted((FOLDERS.resources / "web").iterdir())
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


async def ask(server, path, method="GET", **headers):
    """The status, the head and the body."""
    port = server.status.port
    headers = {"Host": f"127.0.0.1:{port}", **headers}
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    lines = f"{method} {path} HTTP/1.1", *(f"{name}: {text}" for name, text in headers.items())
    writer.write("\r\n".join((*lines, "", "")).encode())
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    status = int(head.split()[1])
    body = b"" if status == 101 else await reader.read()
    writer.close()
    await writer.wait_closed()
    return status, head, body


async def test_the_page_comes_with_a_strict_policy_and_head_has_no_body():
    async with inviting() as (_, server):
        status, head, body = await ask(server, "/")
        assert (status, body) == (200, (FOLDERS.resources / "web/index.html").read_bytes())
        assert "default-src 'self'; connect-src 'self' ws://127.0.0.1:27813;" in head
        assert "require-trusted-types-for 'script'" in head
        assert "Server: Tableside" in head
        assert (await ask(server, "/main.js", "HEAD"))[::2] == (200, b"")


async def test_files_are_compressed_for_a_browser_that_asks_and_figures_have_moods():
    async with inviting() as (_, server):
        _, head, body = await ask(server, "/main.js", **{"Accept-Encoding": "gzip, deflate"})
        assert "Content-Encoding: gzip" in head
        assert gzip.decompress(body) == (FOLDERS.resources / "web/main.js").read_bytes()
        moods = "", "?cheer", "?groan", "?unknown"
        calm, *others = [(await ask(server, f"/figure/0-0-0.svg{mood}"))[2] for mood in moods]
        assert [figure == calm for figure in others] == [False, False, True]


def test_the_page_is_under_150_kb_even_uncompressed():
    assert sum(path.stat().st_size for path in PAGE) < 150_000


@pytest.mark.parametrize(
    "path",
    ["/../pyproject.toml", "/art/widgets.qss", "/%2e%2e/LICENSE", "//main.js", "/figure/7-0-0.svg"],
)
async def test_only_a_fixed_list_of_files_is_served(path):
    async with inviting() as (_, server):
        assert (await ask(server, path))[::2] == (404, b"")


async def test_a_foreign_host_or_origin_is_refused():
    async with inviting() as (_, server):
        assert (await ask(server, "/", Host="cards.example:27813"))[0] == 421
        assert (await ask(server, "/", Host="[::1]:27813"))[0] == 200
        assert (await ask(server, "/socket", **UPGRADE))[0] == 403
        for origin, status in (("http://cards.example", 403), ("http://127.0.0.1:27813", 101)):
            assert (await ask(server, "/socket", Origin=origin, **UPGRADE))[0] == status


async def test_the_words_follow_the_browsers_language():
    async with inviting() as (_, server):
        for wanted, name in (("tlh, de-AT;q=0.8, fr", "Dein Name"), ("", "Your name")):
            _, _, body = await ask(server, "/words.json", **{"Accept-Language": wanted})
            assert json.loads(body)["labels"]["name"] == name


async def test_the_page_uses_exactly_the_labels_that_the_host_has():
    source = "".join(path.read_text(encoding="utf-8") for path in PAGE)
    used = set(re.findall(r'(?:labels\.|data-label="|data-tab=")(\w+)', source))
    async with inviting() as (_, server):
        labels = json.loads((await ask(server, "/words.json"))[2])["labels"]
    assert used | {"unreachable", "no_socket"} == set(labels)


def test_the_page_names_no_game_and_fetches_nothing_from_elsewhere():
    for path in PAGE:
        assert not re.search("|".join([*GAMES, "https?://"]), path.read_text("utf-8"), re.I), path


def scanned(rows):
    """Each module as four pixels."""
    pixels = bytes(0 if black else 255 for row in rows for _ in "12" for black in row for _ in "12")
    side = 2 * len(rows[0])
    return zxingcpp.read_barcode(memoryview(pixels).cast("B", (len(pixels) // side, side))).text


def test_the_code_scans_as_a_picture_and_from_a_terminal():
    url = "http://192.168.178.123:27813/#" + "x" * 22
    lines = as_text(url, coloured=False).splitlines()
    halves = [[c not in "█" + half for c in line] for line in lines for half in "▀▄"]
    assert scanned(modules(url)) == scanned(halves) == url
