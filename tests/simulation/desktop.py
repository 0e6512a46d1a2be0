"""One machine and its player, who resumes, rejoins and carries on as the window offers to."""

import asyncio
from contextlib import suppress
from contextvars import copy_context

from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.errors import NotJoined
from engine.net.failover.guest_state import JoinOptions
from engine.net.failover.split_brain import successor
from engine.net.guest_session import join_table
from engine.net.host_session import open_to_network
from engine.net.hosting.autosave import discard_game, saved_games
from engine.net.hosting.bot_player import play_as_bot
from engine.net.hosting.host import Host
from engine.net.transport.client import connect
from engine.net.transport.identity import key_of
from engine.store.saved_games import Stored
from engine.table import messages as m
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT


class Disk:
    """In place of the store. A machine that has crashed writes no more."""

    def __init__(self, home):
        self._games = home

    def keep(self, game, header):
        if BOOT.get().alive:
            moves = self._games[game].moves if game in self._games else []
            self._games[game] = Stored(game, 0.0, header, moves)

    def record(self, game, _number, move):
        if BOOT.get().alive:
            self._games[game].moves.append(move)

    def forget(self, game):
        if BOOT.get().alive:
            self._games.pop(game, None)

    def unclaimed(self):
        return list(self._games.values())

    def claim(self, _game):
        pass

    def close(self):
        pass


class Boot:
    """From the start of a machine to its crash."""

    def __init__(self, desktop):
        self.desktop, self.address, self.alive = desktop, desktop.address, True
        self.tasks = {}
        self._context = copy_context()
        self._context.run(BOOT.set, self)

    def start(self, work):
        return self._context.copy().run(asyncio.create_task, work)


def _giving_up(link):
    """A person whose guests stay away for ten minutes presses Play On without Them."""

    def overhear(guest, notice):
        if isinstance(notice, m.Roster) and notice.stranded:
            asyncio.get_running_loop().call_later(
                600, lambda: guest.roster is notice and link.send(m.Pause(False))
            )

    return overhear


class Desktop:
    def __init__(self, evening, number, *, seated=True):
        self.address, self.name = f"10.0.0.{number + 1}", f"Player {number}"
        self.boot = None
        self._secret = bytes([number]) * 32
        self.key = key_of(self._secret) if seated else None
        self._evening, self._home = evening, {}
        self._founded = self._guest_session = None

    @property
    def host(self):
        host = self._guest_session.host if self._guest_session else self._founded
        return host if host and not host.closed and self.boot.alive else None

    def switch_on(self, setup=None):
        self.boot = Boot(self)
        self._founded = self._guest_session = None
        self.boot.start(self._live(setup))

    def crash(self):
        self.boot.alive = False
        self._evening.network.stir()
        for task in list(self.boot.tasks):
            task.cancel()

    async def _live(self, setup):
        if setup is not None:
            await self._host(setup, None)
        while True:
            for saved in saved_games(self._home):
                if await successor(saved.known_table()):
                    discard_game(self._home, saved.id)
                else:
                    self._evening.referee.resumed(self, saved)
                    await self._host(saved.setup(games=1), saved)
            for other in self._evening.desktops if self.key else ():
                with suppress(NotJoined):
                    await self._visit(Endpoint((other.address,), DEFAULT_PORT))
            await asyncio.sleep(2)

    async def _host(self, setup, saved):
        host = Host(setup, GAMES, self.name, self._evening.report, self._home, saved)
        self._founded, self._guest_session = host, None
        link = host.connect(owner=True, key=self.key) if self.key else None
        async with open_to_network(host, None, print):
            host.open()
            if link is not None:
                link.send(m.Sit(self.name, heir=True))
                await play_as_bot(link, GAMES, "medium", setup.pace, _giving_up(link))
            while not host.closed:  # noqa: ASYNC110
                await asyncio.sleep(1)

    async def _visit(self, endpoint):
        evening, loop = self._evening, asyncio.get_running_loop()

        def answer(guest, notice):
            """A person takes a while, and is slow to believe that everyone else is gone."""
            if isinstance(notice, m.RecoveryStatus) and notice.reason.key in ("host_gone", "alone"):
                alone, guest_session = notice.reason.key == "alone", self._guest_session
                delay = evening.chance.choice([5, 40, 100] if alone else [0, 0, 1, 10])
                loop.call_later(
                    delay,
                    lambda: guest.recovery == notice.reason and guest_session.carry_on(alone=alone),
                )

        await (await connect(endpoint, 1)).socket.close()
        sit = m.Sit(self.name, heir=True)
        options = JoinOptions(
            sit, self._secret, GAMES, evening.setup.code, self._home, evening.report
        )
        async with join_table(endpoint, options) as guest_session:
            self._guest_session = guest_session
            await play_as_bot(guest_session.link, GAMES, "medium", evening.setup.pace, answer)
