"""Both ends of a gathering, at which the guests of a lost host agree on where the game stands."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from engine.cards.model import MOST_SEATS, Cards, Reason
from engine.net.address import Door
from engine.net.errors import NotJoined
from engine.net.failover.guest_state import Memory, Visitor
from engine.net.failover.split_brain import GLANCE
from engine.net.hosting.autosave import Header, SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.client import attending, knock
from engine.net.transport.handshake import Summary, summarise
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import prove
from engine.net.transport.link import GuestEnd, HostEnd, linked
from engine.table import messages as m
from engine.table.takeover import Heir, bring, rally

FOR_STRAGGLERS = 5.0
_FOR_HANDS = 3.0


class Gathering:
    """The heir's end. No hand is asked for until enough guests have come."""

    def __init__(self, visitor: Visitor, memory: Memory, *, handed_over: bool) -> None:
        assert memory.roster is not None
        assert memory.sitter is not None
        self.certificate = new_certificate()
        self.pin = pin_in(self.certificate)
        self.code: str | None = None  # a seat's key is asked for instead
        self.closed = False
        self.may_go_alone = False
        self._handed_over = handed_over
        self._heir = Heir(visitor.games, memory.roster, memory.witness, memory.sitter)
        self._lineage = memory.lineage()
        self._founder = self._lineage.claim.founder
        self._proof = prove(visitor.secret, self.pin, memory.table, "heir")
        self._links: dict[str, HostEnd] = {}
        self._hands: dict[str, Cards | None] = {}
        self._news = asyncio.Event()
        self._tasks = Tasks()

    def summary(self) -> Summary:
        return summarise(self._heir.roster, self._heir.own.name, MOST_SEATS)

    def claim(self) -> Claim:
        return Claim(self._heir.epoch, self._founder, self._proof, gathering=True)

    def has_seat_for(self, key: str) -> bool:
        heir = self._heir
        return key != heir.own.key and any(sitter.key == key for sitter in heir.roster.sitters)

    def connect(self, *, key: str | None, address: str | None) -> GuestEnd:
        theirs, ours = linked()
        if self.closed or key is None or not self.has_seat_for(key):
            _turn_away(ours)
        else:
            self._tasks.start(self._listen(key, ours))
        return theirs

    async def close(self) -> None:
        self.closed = True
        for link in self._links.values():
            _turn_away(link)
        await self._tasks.stop()

    async def run(self, tell: Callable[[Reason], None]) -> SavedGame | None:
        """Until the game can go on. Gives None if it has gone further than this guest saw."""
        heir, clock = self._heir, asyncio.get_running_loop().time
        opened = clock()
        while not heir.behind:
            waited = heir.everyone_is_here or clock() - opened >= FOR_STRAGGLERS
            if waited and self._enough() and (saved := await self._recall()):
                return saved
            alone = waited and heir.alone
            tell(Reason("alone") if alone else Reason("gathering", (heir.here, heir.needed)))
            await asyncio.sleep(GLANCE)
        return None

    def _enough(self) -> bool:
        heir = self._heir
        return self._handed_over or (self.may_go_alone if heir.alone else heir.here >= heir.needed)

    async def _recall(self) -> SavedGame | None:
        heir, number = self._heir, self._heir.common_move()
        asked, self._hands = {key: self._links[key] for key in heir.rallied}, {}
        for link in asked.values():
            link.send(m.Recall(number))
        with suppress(TimeoutError):
            async with asyncio.timeout(_FOR_HANDS):
                while (asked.keys() & heir.rallied.keys()) - self._hands.keys():
                    self._news.clear()
                    await self._news.wait()
        for key in asked.keys() - self._hands.keys():
            asked[key].close()
            heir.rallied.pop(key, None)
        if heir.rallied.keys() != asked.keys() & self._hands.keys() or not self._enough():
            return None
        roster, hands = heir.roster, {key: self._hands[key] for key in heir.rallied}
        deal = heir.inherit(number, hands, secrets.randbits(128))
        claim = Claim(heir.epoch, self._founder, self._proof, former=tuple(self._lineage.doors))
        header = Header.of(roster, self.certificate, heir.own.key, deal, claim)
        return SavedGame(roster.id, time.time(), header, [])

    async def _listen(self, key: str, link: HostEnd) -> None:
        if key in self._links:
            self._links[key].close()
            self._heir.rallied.pop(key, None)
        self._links[key] = link
        async for request in link:
            match request:
                case m.Rally() if key not in self._heir.rallied:
                    self._heir.rallied[key] = request
                case m.Bring(hand) if key in self._heir.rallied:
                    self._hands[key] = hand
                    self._news.set()
                case _:
                    _turn_away(link)
        if self._links[key] is link:
            self._heir.rallied.pop(key, None)


async def rally_to(door: Door, visitor: Visitor, memory: Memory) -> bool:
    """A follower's end, until the gathering closes. Says whether the heir asked for the hand."""
    assert memory.roster is not None
    recalled = False
    with suppress(NotJoined):
        async with attending(await knock(door), visitor.secret) as link:
            link.send(rally(memory.roster, memory.witness))
            async for notice in link:
                if isinstance(notice, m.Recall):
                    recalled = True
                    link.send(bring(visitor.games, memory.witness, notice.number))
    return recalled


def _turn_away(link: HostEnd) -> None:
    link.send(m.Farewell(Reason("changing_hosts")))
    link.close()
