"""A table with its phones' port open, and pages that speak its messages without a browser."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from engine.net.hosting.host import Host
from engine.table.setup import Setup
from engine.web.folders import Folders
from engine.web.server import PhoneServer
from tests.support.games import ALL_GAMES
from tests.support.lan import ROOT
from tests.support.topper_ui import ALL_UIS

FOLDERS = Folders(ROOT / "resources", ROOT / "translations")


@asynccontextmanager
async def inviting(game="skippy", *, home=None, saved=None, rules=None, **setup):
    """Gives the host and its server."""
    game = setup["scenario"].game.name if "scenario" in setup else game
    rules = ALL_GAMES[game].house_rules.settle(rules or {})
    setup = saved.setup() if saved else Setup("Kitchen", game, rules, **{"pace": 60, **setup})
    host = Host(setup, ALL_GAMES, "Ada", home=home, saved=saved)
    server = PhoneServer(host, ALL_UIS, FOLDERS)
    host.open()
    await (server.resume() if saved else server.invite())
    try:
        yield host, server
    finally:
        await host.close()
        await server.aclose()


class Page:
    def __init__(self, socket, token):
        self.socket, self.token = socket, token
        self.parts, self.screen, self.piles, self.frames = {}, {}, {}, []

    def marked(self, mark):
        return [id for id, pile in self.piles.items() if pile.get("mark") == mark]

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def tap(self, *ids):
        for id in ids:
            await self.send("tap", id=id, played=self.screen["played"])

    async def receive(self):
        async with asyncio.timeout(8):
            self.frames.append(await self.socket.recv())
        message = json.loads(self.frames[-1])
        if message["type"] == "frame":
            self.parts |= message["parts"]
            self.screen |= self.parts["screen"]
            self.piles |= self.screen["piles"]
        return message

    async def until(self, condition):
        while not (self.parts and condition(self)):
            assert (message := await self.receive())["type"] in ("frame", "wait"), message
        return self

    async def next_of(self, kind):
        while (message := await self.receive())["type"] != kind:
            pass
        return message


@asynccontextmanager
async def visiting_url(url, name, *, token=None, **join):
    address, token = urlsplit(url), token or secrets.token_hex(16)
    origin = f"http://{address.netloc}"
    async with connect(f"ws://{address.netloc}/socket", origin=origin, proxy=None) as socket:
        page = Page(socket, token)
        await page.send("join", token=token, name=name, **{"invitation": address.fragment, **join})
        yield page


def visiting(server, name="Pia", **join):
    return visiting_url(server.status.url("127.0.0.1", server.status.invitation), name, **join)


def seated(page):
    return page.parts["session"]["stool"] is not None and page.parts["menu"]["title"]


def in_turn(page):
    return page.screen["in_turn"]
