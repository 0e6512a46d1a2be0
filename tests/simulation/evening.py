"""One seeded game between whole desktops, with mishaps. All but sockets, disk and time is real."""

import asyncio
from contextlib import ExitStack, nullcontext
from random import Random
from unittest.mock import patch

from engine.net.tasks import Tasks
from engine.table.active_game import ActiveGame
from engine.table.setup import Setup
from tests.simulation.clock import FakeTimeLoop
from tests.simulation.desktop import Desktop, Disk
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT, Network
from tests.simulation.referee import Referee

_TO_REUNITE = 30
_TO_FINISH = 7200


def simulate(seed):
    """Gives the referee, with its faults and its tally."""
    evening = Evening(seed)
    with ExitStack() as patches, asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        for name, stand_in in evening.stand_ins().items():
            patches.enter_context(patch(name, stand_in))
        runner.run(evening.run())
    evening.referee.check_records()
    return evening.referee


class Evening:
    def __init__(self, seed):
        chance = self.chance = Random(seed)
        self.referee = Referee()
        self.network = Network(
            chance, self.referee.overhear, multicast=chance.random() < 0.8, as_json=seed % 20 == 0
        )
        founder = Desktop(self, 0, seated=chance.random() < 0.7)
        guests = chance.choice([1, 2, 2, 3, 3, 4])
        self.desktops = [founder, *(Desktop(self, n + 1) for n in range(guests))]
        people = sum(desktop.key is not None for desktop in self.desktops)
        bots = max(2 - people, chance.choice([0, 0, 1]))
        game = GAMES["skyjo" if seed % 2 else "skippy"]
        rules = game.house_rules.settle({"target": chance.choice([1, 1, 40])} if seed % 2 else {})
        code = "tulip" if chance.random() < 0.01 else None
        self.setup = Setup(
            "Den", game.name, rules, bots, pace=2, start_at=people + bots, games=1, code=code
        )
        self._started, self._finished = asyncio.Event(), asyncio.Event()
        self._calm_at = 0.0
        # With a host gone for good, the game lives only in its guests' memory.
        self._for_good = chance.random() < 0.3
        self._gone = None

    def stand_ins(self):
        referee, begin, play = self.referee, ActiveGame.__init__, ActiveGame.play

        def watched(step):
            def then_check(match, *arguments, **options):
                step(match, *arguments, **options)
                referee.position_reached(match, match._full_state)

            return then_check

        def failed(_log, *_, exc_info=None, **__):
            referee.faults.append(exc_info)

        return self.network.stand_ins() | {
            "engine.net.hosting.autosave.GameStore": Disk,
            "engine.net.hosting.autosave.add_to_history": referee.from_history,
            "engine.net.guest_session.add_to_history": lambda _home, _record: None,
            "engine.net.host_session.kept_awake": nullcontext,
            "engine.net.hosting.bot_player.Random": lambda: Random(self.chance.random()),
            "secrets.randbits": self.chance.getrandbits,
            "engine.table.active_game.ActiveGame.__init__": watched(begin),
            "engine.table.active_game.ActiveGame.play": watched(play),
            "logging.Logger.error": failed,
        }

    def report(self, news):
        if BOOT.get().alive:
            self.referee.tally[news.event] += 1
            if news.event in ("started", "finished"):
                (self._started if news.event == "started" else self._finished).set()

    async def run(self):
        loop = asyncio.get_running_loop()
        loop.set_task_factory(_owned_task)
        for desktop in self.desktops:
            desktop.switch_on(self.setup if desktop is self.desktops[0] else None)
        await asyncio.wait_for(self._started.wait(), 60)
        await asyncio.sleep(1)
        beside = Tasks()
        beside.start(self._make_trouble())
        beside.start(self._watch_for_a_split())
        await asyncio.wait([asyncio.create_task(self._finished.wait())], timeout=_TO_FINISH)
        self.referee.demand(self._finished.is_set(), "the game is stuck")
        for desktop in self.desktops:
            desktop.boot.alive = False
        await beside.stop()

    async def _make_trouble(self):
        mishaps = [self._drop, self._stall, self._partition, self._crash, self._crash, self._leave]
        for _ in range(self.chance.randint(1, 6)):
            await asyncio.sleep(self.chance.choice([0.3, 5, 20, 60]) * self.chance.random())
            mishap = self.chance.choice(mishaps)
            self.referee.tally[mishap.__name__] += 1
            await mishap()

    async def _watch_for_a_split(self):
        seconds = 0
        while seconds < _TO_REUNITE:
            await asyncio.sleep(1)
            seconds = seconds + 1 if len(self._hosts()) > 1 and self.network.whole else 0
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
        others_play = any(desktop.key and desktop is not victim for desktop in self.desktops)
        if self._for_good and self._gone is None and victim in hosts and others_play:
            self._gone = victim
            victim.crash()
        elif not self._for_good and victim.boot.alive:
            victim.crash()
            self._restart(victim)

    async def _leave(self):
        for desktop in self._hosts()[:1] if not self._for_good else ():
            heirs = [s for s in desktop.host.known_table().sitters if s.heir and s.address]
            heirs = [s for s in heirs if not (s.away or s.stand_in)]
            if heirs and desktop.key and self._calm_at + 10 < _now():
                desktop.boot.start(self._hand_over(desktop, self.chance.choice(heirs).stool))
                await asyncio.sleep(10)

    async def _hand_over(self, desktop, stool):
        self.referee.tally["hand-overs"] += 1
        host = desktop.host
        host.hand_over(stool)
        await host.close()
        await asyncio.sleep(0.1)
        self._restart(desktop)
        desktop.crash()

    def _restart(self, desktop):
        downtime = self.chance.choice([2, 10, 17, 25, 90])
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
