"""One seeded game between whole desktops, with faults. All but sockets, disk and time is real."""

import asyncio
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from random import Random
from unittest.mock import patch

from engine.net.tasks import Tasks
from engine.table.active_game import ActiveGame
from engine.table.catch_up import FOR_STRAGGLERS
from engine.table.scoreboard import Match
from engine.table.setup import Setup
from tests.simulation.clock import FakeTimeLoop
from tests.simulation.desktop import Desktop
from tests.simulation.disk import Disk, Memory, freeze
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT, Network
from tests.simulation.referee import Referee

_TO_REUNITE = 30
_TO_REUNITE_IF_ASKED = 60
_TO_FINISH = 7200


def simulate(seed):
    """Gives the referee, with its faults and its tally."""
    return play(Evening(seed))


def play(evening):
    with ExitStack() as patches, asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        for name, stand_in in evening.stand_ins().items():
            patches.enter_context(patch(name, stand_in))
        runner.run(evening.run())
    evening.referee.check_records(evening.setup.match)
    return evening.referee


class Evening:
    def __init__(self, seed):
        chance = self.chance = Random(seed)
        self.referee = Referee()
        self.network = Network(
            chance, self.referee.overhear, multicast=chance.random() < 0.8, as_json=seed % 20 == 0
        )
        self.desktops = [Desktop(self, 0, chance.choice([0, 0, 1, 1, 1, 2]))]
        for number in range(1, 1 + chance.choice([1, 2, 2, 3, 3, 4])):
            players, eager = chance.choice([(1, False)] * 7 + [(1, True)] * 2 + [(2, False)])
            self.desktops.append(Desktop(self, number, players, eager=eager))
        people = sum(len(desktop.players) for desktop in self.desktops)
        self.referee.tally["shared desktops"] += sum(len(d.players) > 1 for d in self.desktops)
        bots = max(2 - people, chance.choice([0, 0, 1]))
        game = GAMES["skyjo" if seed % 2 else "skippy"]
        rules = game.house_rules.settle({"target": chance.choice([1, 1, 40])} if seed % 2 else {})
        code = "tulip" if chance.random() < 0.01 else None
        self.setup = Setup(
            "Den", game.name, rules, bots, pace=2, start_at=people + bots, games=1, code=code
        )
        self.setup = replace(self.setup, timer=chance.choice([None, None, 8]))
        self.setup = replace(self.setup, match=None if seed % 3 else Match("wins", 2))
        self._hosted_at, self._asked = 0.0, False
        self._started, self._finished = asyncio.Event(), asyncio.Event()
        self._calm_at, self._gone = 0.0, False
        # With a host gone for good, the game lives only in its guests' memory.
        self._for_good = chance.random() < 0.3

    def stand_ins(self):
        referee, deal, move = self.referee, ActiveGame.__init__, ActiveGame.play

        def watched(step):
            def then_check(active, *arguments, **options):
                step(active, *arguments, **options)
                referee.position_reached(active, active._full_state)

            return then_check

        def noted(active, *arguments, begin=ActiveGame.begin, **options):
            referee.begin_made(active, made := begin(active, *arguments, **options))
            return made

        def failed(_log, *_, exc_info=None, **__):
            referee.faults.append(exc_info)

        return self.network.stand_ins() | {
            "engine.net.hosting.saved_game.GameStore": Disk,
            "engine.net.guest_session.SeatMemory": Memory,
            "engine.table.active_game.ActiveGame.begin": noted,
            "secrets.token_hex": lambda size=32: self.chance.randbytes(size).hex(),
            "engine.net.hosting.autosave.add_to_history": referee.from_history,
            "engine.net.guest_session.add_to_history": lambda _home, _record: None,
            "engine.net.host_session.kept_awake": nullcontext,
            "engine.net.hosting.bot_player.Random": lambda: Random(self.chance.random()),
            "secrets.randbits": self.chance.getrandbits,
            "engine.table.active_game.ActiveGame.__init__": watched(deal),
            "engine.table.active_game.ActiveGame.play": watched(move),
            "logging.Logger.error": failed,
        }

    def report(self, news):
        if BOOT.get().alive:
            self.referee.tally[news.event] += 1
            self._asked |= news.event == "tied"
            if news.event in ("started", "finished"):
                (self._started if news.event == "started" else self._finished).set()

    def nobody_has_hosted_for(self, seconds):
        """If so, the asker is about to."""
        due = _now() > self._hosted_at + seconds
        self._hosted_at = _now() if due else self._hosted_at
        return due

    async def run(self):
        loop = asyncio.get_running_loop()
        loop.set_task_factory(_owned_task)
        for desktop in self.desktops:
            desktop.switch_on(self.setup if desktop is self.desktops[0] else None)
        await asyncio.wait_for(self._started.wait(), 60)
        await asyncio.sleep(1)
        beside = Tasks()
        trouble = beside.start(self._make_trouble())
        beside.start(self._watch_for_a_split())
        await asyncio.wait([asyncio.create_task(self._finished.wait())], timeout=_TO_FINISH)
        self.referee.demand(self._finished.is_set(), "the game is stuck")
        trouble.cancel()
        await self._let_all_return()
        self.referee.check_versions(self.desktops)
        for desktop in self.desktops:
            desktop.boot.alive = False
        await beside.stop()

    async def _let_all_return(self):
        """So that those who were cut off at the end are present, and their versions count."""
        await asyncio.sleep(max(0, self._calm_at - _now()) + 2)
        for _ in range(_TO_REUNITE_IF_ASKED):
            players = [p for d in self.desktops if d.boot.alive for p in d.players]
            hosts = [desktop.host for desktop in self._hosts()]
            if len(hosts) == 1 and all(player.present for player in players):
                break
            await asyncio.sleep(1)
        await asyncio.sleep(FOR_STRAGGLERS + 2)

    async def _make_trouble(self):
        single = [self._drop, self._stall, self._partition, self._crash, self._crash, self._leave]
        combined = [self._sleep, self._minority, self._stale_resume, self._heir_stops]
        for _ in range(self.chance.randint(1, 6)):
            await asyncio.sleep(self.chance.choice([0.3, 5, 20, 60]) * self.chance.random())
            fault = self.chance.choice([*single, self._full_disk, *combined])
            self.referee.tally["faults"] += 1
            self.referee.tally[f"fault {fault.__name__[1:]}"] += 1
            await fault()

    async def _watch_for_a_split(self):
        seconds = 0
        while seconds < (_TO_REUNITE_IF_ASKED if self._asked else _TO_REUNITE):
            await asyncio.sleep(1)
            tables = [desktop.host.summary().id for desktop in self._hosts()]
            self._hosted_at = _now() if tables else self._hosted_at
            split = len(set(tables)) < len(tables) and self.network.whole
            seconds = seconds + 1 if split and not self._finished.is_set() else 0
        self.referee.faults.append("one game has stayed two")

    def _hosts(self):
        return [desktop for desktop in self.desktops if desktop.host]

    async def _drop(self):
        if self.network.sockets:
            socket = self.chance.choice(list(self.network.sockets))
            socket.break_off()
            socket.other.break_off()

    async def _stall(self):
        self._cut({self.chance.choice(self.desktops).address}, self.chance.uniform(0.5, 7))

    async def _partition(self):
        side = self.chance.sample(self.desktops, self.chance.randint(1, len(self.desktops) - 1))
        self._cut({desktop.address for desktop in side}, self.chance.choice([10, 20, 45, 120]))

    async def _crash(self):
        """After a stall, so that some guests have heard more than others."""
        await self._stall()
        await asyncio.sleep(self.chance.uniform(0, 4))
        hosts = self._hosts()
        victim = self.chance.choice(
            hosts if hosts and self.chance.random() < 0.6 else self.desktops
        )
        self._kill(victim, for_good=self._for_good and victim in hosts)

    async def _full_disk(self, desktop=None, seconds=None):
        home = (desktop or self.chance.choice(self._hosts() or self.desktops)).home
        if not (home.full or home.missed):
            seconds, later = (
                seconds or self.chance.choice([1, 5, 40]),
                asyncio.get_running_loop().call_later,
            )
            freeze(home)
            home.full = home.missed = True
            self._calm_at = max(self._calm_at, _now() + seconds)
            later(seconds, setattr, home, "full", False)
            later(seconds + 3, setattr, home, "missed", False)

    async def _sleep(self):
        """Under a turn timer, the game goes on without the sleeper. Then its host dies."""
        hosts, seconds = self._hosts(), self.chance.choice([20, 50])
        for sleeper in [desktop for desktop in self.desktops if desktop not in hosts][:1]:
            self._cut({sleeper.address}, seconds)
            await asyncio.sleep(seconds - 1)
        for host in self._hosts()[:1]:
            self._kill(host, for_good=self._for_good)

    async def _minority(self):
        """The host and half of the guests go, for good or for minutes."""
        hosts = self._hosts()[:1]
        guests = [desktop for desktop in self.desktops if desktop not in hosts]
        for desktop in [*hosts, *self.chance.sample(guests, len(guests) // 2)]:
            self._kill(desktop, for_good=self._for_good, downtime=self.chance.choice([90, 150]))

    async def _stale_resume(self):
        """The host dies while its disk is full, perhaps with its guests."""
        for host in self._hosts()[:1]:
            await self._full_disk(host, 25)
            await asyncio.sleep(20)
            for desktop in self.desktops if self.chance.random() < 0.4 else [host]:
                self._kill(desktop, downtime=self.chance.choice([2, 6, 10]))

    async def _heir_stops(self):
        """The host dies, an heir plays on and stops, and the old host is back before it."""
        for host in self._hosts()[:1]:
            self._kill(host, downtime=70)
            await asyncio.sleep(68)
            for heir in self._hosts()[:1]:
                self._kill(heir, downtime=self.chance.choice([10, 40]))

    def _kill(self, desktop, *, for_good=False, downtime=None):
        """With a host gone for good, some running program must still have the game to offer it."""
        others = [d for d in self.desktops if d is not desktop and d.boot.alive and d.players]
        holders = [d for d in others if d.players[0].state and d.players[0].state.begin]
        if not desktop.boot.alive or (self._gone and not holders):
            return
        desktop.crash()
        if for_good and holders:
            self._gone = True
        else:
            self._restart(desktop, downtime)

    async def _leave(self):
        for desktop in self._hosts()[:1] if not self._for_good else ():
            heirs = [s for s in desktop.host.roster().sitters if s.heir and s.address]
            heirs = [s for s in heirs if not (s.away or s.stand_in)]
            if heirs and desktop.players and self._calm_at + 10 < _now():
                desktop.boot.start(self._hand_over(desktop, self.chance.choice(heirs).stool))
                await asyncio.sleep(10)

    async def _hand_over(self, desktop, stool):
        self.referee.tally["hand-overs"] += 1
        host = desktop.host
        host.hand_over(stool)
        await host.close()
        await asyncio.sleep(0.1)
        self._kill(desktop)

    def _restart(self, desktop, downtime):
        downtime = downtime or self.chance.choice([2, 10, 17, 25, 90])
        self._calm_at = max(self._calm_at, _now() + downtime)
        asyncio.get_running_loop().call_later(downtime, desktop.switch_on)

    def _cut(self, side, seconds):
        self._calm_at = max(self._calm_at, _now() + seconds)
        self.network.cut(side, seconds)


def _now():
    return asyncio.get_running_loop().time()


def _owned_task(loop, work, **options):
    task = asyncio.Task(work, loop=loop, **options)
    if boot := BOOT.get(None):
        boot.tasks[task] = None
        task.add_done_callback(boot.tasks.pop)
    return task
