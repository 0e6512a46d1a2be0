"""Both ends of a gathering, at which the guests of a lost host agree on where the game stands."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from engine.cards.model import MOST_SEATS, Reason
from engine.net.address import Endpoint
from engine.net.errors import NotJoined
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.split_brain import POLL_INTERVAL
from engine.net.hosting.saved_game import Header, IdleTable, SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.client import connect, open_link
from engine.net.transport.handshake import TableInfo, table_info
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import prove
from engine.net.transport.link import GuestEnd, HostEnd, linked
from engine.table import messages as m
from engine.table.last_seen import SeenReceiver
from engine.table.takeover import Brought, Takeover, answer, rally

FOR_STRAGGLERS = 5.0
BEFORE_A_BOT_GOES_ON = 10.0
"""Without a majority."""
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
        self.former_code: str | None = None
        self.closed = False
        self._options = options
        self._progress = last_known.update_log.progress
        self._confirmed = False
        self._handed_over = handed_over
        self._takeover = Takeover(
            options.games, last_known.roster, last_known.update_log, last_known.sitter
        )
        self._known_table = last_known.known_table()
        self._founder = self._known_table.claim.founder
        self._proof = prove(options.secret, self.pin, last_known.table, "heir")
        self._links: dict[str, HostEnd] = {}
        self._brought: dict[str, Brought] = {}
        self._receivers: dict[str, SeenReceiver] = {}
        self._clock = asyncio.get_running_loop().time
        self._opened = self._clock()
        self._news = asyncio.Event()
        self._tasks = Tasks()

    def summary(self) -> TableInfo:
        return table_info(self._takeover.roster, self._takeover.own.name, MOST_SEATS)

    def claim(self) -> Claim:
        claim = Claim(self._takeover.epoch, self._founder, self._proof, gathering=True)
        return replace(claim, progress=self._progress)

    def confirm(self) -> None:
        """The player has been warned that the others are too few, and wants to go on."""
        self._confirmed = True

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

    async def run(self, tell: Callable[[Reason], None]) -> SavedGame | IdleTable | None:
        """Until the table can go on. Gives None if another guest must carry it on."""
        takeover = self._takeover
        while not takeover.behind:
            waited = takeover.everyone_is_here or self._clock() - self._opened >= FOR_STRAGGLERS
            if waited and self._enough() and (inherited := await self._recall()):
                return inherited
            if not waited or self._enough():
                tell(Reason("gathering", (takeover.here, takeover.quorum)))
            elif takeover.alone:
                tell(Reason("alone"))
            else:
                tell(Reason("minority", (takeover.here, takeover.desktops)))
            await asyncio.sleep(POLL_INTERVAL)
        return None

    def _enough(self) -> bool:
        takeover = self._takeover
        if self._handed_over or self._confirmed:
            return True
        unasked = self._options.eager and self._clock() - self._opened >= BEFORE_A_BOT_GOES_ON
        return not takeover.alone and (takeover.here >= takeover.quorum or unasked)

    async def _recall(self) -> SavedGame | IdleTable | None:
        takeover, brought = self._takeover, self._brought
        asked = {key: self._links[key] for key in takeover.rallied}
        brought.clear()
        self._receivers = {key: SeenReceiver(self._options.games) for key in asked}
        for key, link in asked.items():
            link.send(takeover.recall(key))
        with suppress(TimeoutError):
            async with asyncio.timeout(_FOR_HANDS):
                while (asked.keys() & takeover.rallied.keys()) - brought.keys():
                    self._news.clear()
                    await self._news.wait()
        for key in asked.keys() - brought.keys():
            asked[key].close()
            takeover.rallied.pop(key, None)
        if takeover.rallied.keys() != asked.keys() & brought.keys() or not self._enough():
            return None
        present = {key: brought[key] for key in takeover.rallied}
        roster, deal = takeover.inherit(present, secrets.randbits(128))
        former = tuple(self._known_table.endpoints)
        claim = Claim(roster.epoch, self._founder, self._proof, former=former)
        if deal is None:
            return IdleTable(roster, self.certificate, claim)
        header = Header.of(roster, self.certificate, takeover.own.key, deal, claim)
        return SavedGame(roster.id, time.time(), header, [], inherited_now=True)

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
                    self._brought[key] = hand
                    self._news.set()
                case m.SeenPart() if receiver := self._receivers.get(key):
                    receiver.hear(request)
                    if receiver.done:
                        self._brought[key] = receiver.seen
                        self._news.set()
                case _:
                    _turn_away(link)
        if self._links[key] is link:
            self._takeover.rallied.pop(key, None)


async def follow_heir(
    endpoint: Endpoint, options: JoinOptions, last_known: LastKnownState, *, behind: bool
) -> bool:
    """A follower's end, until the gathering closes. Says whether the heir asked for the hand."""
    assert last_known.roster is not None
    recalled = False
    with suppress(NotJoined):
        async with open_link(await connect(endpoint), options.secret) as link:
            link.send(rally(last_known.roster, last_known.update_log, behind=behind))
            async for notice in link:
                if isinstance(notice, m.Recall):
                    recalled = True
                    for request in answer(options.games, last_known.update_log, notice):
                        link.send(request)
    return recalled


def _turn_away(link: HostEnd) -> None:
    link.send(m.Farewell(Reason("changing_hosts")))
    link.close()
