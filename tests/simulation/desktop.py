"""One machine and its players, who resume, rejoin and carry on as the window offers to."""

import asyncio
from contextlib import suppress
from contextvars import copy_context

from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.errors import NotJoined
from engine.net.failover.guest_state import JoinOptions
from engine.net.failover.split_brain import successor
from engine.net.guest_session import join_table
from engine.net.host_session import open_to_network
from engine.net.hosting.bot_player import play_as_bot
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import keep_as_earlier, saved_games
from engine.net.tasks import Tasks
from engine.net.transport.client import connect
from engine.net.transport.identity import key_of
from engine.table import messages as m
from engine.table import reports
from tests.simulation.disk import Home
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT

_PATIENCE = 600


class Boot:
    """From the start of a machine to its crash."""

    def __init__(self, desktop):
        self.desktop, self.address, self.alive = desktop, desktop.address, True
        self.tasks = {}
        self._context = copy_context()
        self._context.run(BOOT.set, self)

    def start(self, work):
        return self._context.copy().run(asyncio.create_task, work)


class Player:
    def __init__(self, desktop, name, secret):
        self.desktop, self.name, self.secret, self.key = desktop, name, secret, key_of(secret)
        self.state = None

    @property
    def present(self):
        return self.desktop.boot.alive and self.state is not None and self.state.connected


class Desktop:
    """With no players it is a `serve`. An `eager` one is a `bot --take-over`."""

    def __init__(self, evening, number, players, *, eager=False):
        self.address, self.name = f"10.0.0.{number + 1}", f"Player {number}"
        self.boot, self.home, self.eager = None, Home(), eager
        secrets = [bytes([number, each]) * 16 for each in range(players)]
        self.players = [Player(self, f"{self.name}.{n}", s) for n, s in enumerate(secrets)]
        self._evening = evening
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
        self._evening.referee.stopped(self)
        self.boot.alive = False
        self._evening.network.stir()
        for task in list(self.boot.tasks):
            task.cancel()

    async def _live(self, setup):
        evening = self._evening
        if setup is not None:
            await self._host(setup, None)
        while True:
            saves = saved_games(self.home)
            for saved in (save for save in saves if save.header.aside != "earlier"):
                if await successor(saved):
                    keep_as_earlier(self.home, saved)
                else:
                    evening.referee.resumed(self, saved)
                    await self._host(saved.setup(games=1), saved)
                break
            if saves and evening.nobody_has_hosted_for(2 * _PATIENCE):
                await self._host(saves[0].setup(games=1), saves[0])
            for other in evening.desktops if self.players else ():
                with suppress(NotJoined):
                    await self._visit(Endpoint((other.address,), DEFAULT_PORT))
            await asyncio.sleep(2)

    async def _host(self, setup, saved):
        attended = bool(self.players) and not self.eager
        host = Host(setup, GAMES, self.name, self._report, self.home, saved, attended=attended)
        self._founded, self._guest_session, tasks = host, None, Tasks()
        links = [host.connect(owner=p is self.players[0], key=p.key) for p in self.players]
        try:
            async with open_to_network(host, None, print):
                host.open()
                for player, link in zip(self.players, links, strict=True):
                    link.send(self._sit(player))
                    tasks.start(self._play(player, link, None))
                while not host.closed:  # noqa: ASYNC110
                    await asyncio.sleep(1)
        finally:
            await tasks.stop()
        self._evening.referee.stopped(self)

    async def _visit(self, endpoint):
        await (await connect(endpoint, 1)).socket.close()
        owner, tasks = self.players[0], Tasks()
        try:
            async with join_table(endpoint, self._options(owner)) as guest_session:
                self._guest_session = guest_session
                for companion in self.players[1:]:
                    tasks.start(self._accompany(companion, guest_session))
                await self._play(owner, guest_session.link, guest_session)
        finally:
            await tasks.stop()

    async def _accompany(self, player, beside):
        while True:
            own = Endpoint((self.address,), DEFAULT_PORT)
            with suppress(NotJoined):
                endpoint = own if beside.host else beside.endpoint
                async with join_table(endpoint, self._options(player)) as guest_session:
                    await self._play(player, guest_session.link, None)
            await asyncio.sleep(2)

    def _sit(self, player):
        owner = self.players[0]
        beside = None if player is owner else owner.key
        return m.Sit(player.name, bot=self.eager, heir=player is owner, beside=beside)

    def _options(self, player):
        code, sit = self._evening.setup.code, self._sit(player)
        return JoinOptions(sit, player.secret, GAMES, code, self.home, self._report, self.eager)

    def _report(self, news):
        """Asked about a tie, a person joins the others, at once or after a while."""
        self._evening.report(news)
        if isinstance(news, reports.Tied) and (host := self.host):
            delay = self._evening.chance.choice([0, 3, 10])
            asyncio.get_running_loop().call_later(delay, host.standing.yield_to_rival)

    async def _play(self, player, link, guest_session):
        evening, later = self._evening, asyncio.get_running_loop().call_later

        def overhear(guest, notice):
            """A person takes a while, and is slow to believe that the others are gone."""
            player.state = guest
            evening.referee.shown(player, guest, notice)
            if isinstance(notice, m.Roster) and notice.stranded and not self.eager:
                delay = evening.chance.choice([5, 30, _PATIENCE])
                later(delay, lambda: guest.roster is notice and link.send(m.Pause(False)))
            elif isinstance(notice, m.RecoveryStatus) and guest_session is not None:
                few = notice.reason.key in ("alone", "minority")
                delay = evening.chance.choice([5, 40, 100] if few else [0, 0, 1, 10])
                if few or notice.reason.key == "host_gone":
                    later(
                        _PATIENCE if self.eager else delay,  # at last a person steps in
                        lambda: (
                            guest.recovery == notice.reason and guest_session.carry_on(alone=few)
                        ),
                    )

        try:
            await play_as_bot(link, GAMES, "medium", evening.setup.pace, overhear)
        finally:
            player.state = None
