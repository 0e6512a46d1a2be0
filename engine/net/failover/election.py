"""Both ends of a gathering, at which the guests of a lost host agree on where the game stands."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from engine.cards.model import MOST_SEATS, Cards, Reason
from engine.net.address import Endpoint
from engine.net.errors import NotJoined
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.split_brain import POLL_INTERVAL
from engine.net.hosting.autosave import Header, SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.client import connect, open_link
from engine.net.transport.handshake import TableInfo, table_info
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import prove
from engine.net.transport.link import GuestEnd, HostEnd, linked
from engine.table import messages as m
from engine.table.takeover import Takeover, bring, rally

FOR_STRAGGLERS = 5.0
_FOR_HANDS = 3.0


class Election:
    """The heir's end. No hand is asked for until enough guests have come."""

    def __init__(
        self, options: JoinOptions, last_known: LastKnownState, *, handed_over: bool
    ) -> None:
        assert last_known.roster is not None
        assert last_known.sitter is not None
        self.certificate = new_certificate()
        self.pin = pin_in(self.certificate)
        self.code: str | None = None  # a seat's key is asked for instead
        self.closed = False
        self.may_go_alone = False
        self._handed_over = handed_over
        self._takeover = Takeover(
            options.games, last_known.roster, last_known.update_log, last_known.sitter
        )
        self._known_table = last_known.known_table()
        self._founder = self._known_table.claim.founder
        self._proof = prove(options.secret, self.pin, last_known.table, "heir")
        self._links: dict[str, HostEnd] = {}
        self._hands: dict[str, Cards | None] = {}
        self._news = asyncio.Event()
        self._tasks = Tasks()

    def summary(self) -> TableInfo:
        return table_info(self._takeover.roster, self._takeover.own.name, MOST_SEATS)

    def claim(self) -> Claim:
        return Claim(self._takeover.epoch, self._founder, self._proof, gathering=True)

    def has_seat_for(self, key: str) -> bool:
        heir = self._takeover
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
        heir, clock = self._takeover, asyncio.get_running_loop().time
        opened = clock()
        while not heir.behind:
            waited = heir.everyone_is_here or clock() - opened >= FOR_STRAGGLERS
            if waited and self._enough() and (saved := await self._recall()):
                return saved
            alone = waited and heir.alone
            tell(Reason("alone") if alone else Reason("gathering", (heir.here, heir.quorum)))
            await asyncio.sleep(POLL_INTERVAL)
        return None

    def _enough(self) -> bool:
        heir = self._takeover
        return self._handed_over or (self.may_go_alone if heir.alone else heir.here >= heir.quorum)

    async def _recall(self) -> SavedGame | None:
        heir, number = self._takeover, self._takeover.common_move()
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
        claim = Claim(
            heir.epoch, self._founder, self._proof, former=tuple(self._known_table.endpoints)
        )
        header = Header.of(roster, self.certificate, heir.own.key, deal, claim)
        return SavedGame(roster.id, time.time(), header, [])

    async def _listen(self, key: str, link: HostEnd) -> None:
        if key in self._links:
            self._links[key].close()
            self._takeover.rallied.pop(key, None)
        self._links[key] = link
        async for request in link:
            match request:
                case m.Rally() if key not in self._takeover.rallied:
                    self._takeover.rallied[key] = request
                case m.Bring(hand) if key in self._takeover.rallied:
                    self._hands[key] = hand
                    self._news.set()
                case _:
                    _turn_away(link)
        if self._links[key] is link:
            self._takeover.rallied.pop(key, None)


async def follow_heir(endpoint: Endpoint, options: JoinOptions, last_known: LastKnownState) -> bool:
    """A follower's end, until the gathering closes. Says whether the heir asked for the hand."""
    assert last_known.roster is not None
    recalled = False
    with suppress(NotJoined):
        async with open_link(await connect(endpoint), options.secret) as link:
            link.send(rally(last_known.roster, last_known.update_log))
            async for notice in link:
                if isinstance(notice, m.Recall):
                    recalled = True
                    link.send(bring(options.games, last_known.update_log, notice.number))
    return recalled


def _turn_away(link: HostEnd) -> None:
    link.send(m.Farewell(Reason("changing_hosts")))
    link.close()
