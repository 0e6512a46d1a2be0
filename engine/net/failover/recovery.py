"""What a guest does while the table is lost: look for its host, follow an heir, or become one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT, Door
from engine.net.discovery.browser import Listing, Lookout
from engine.net.errors import Unreachable
from engine.net.failover.election import Gathering, rally_to
from engine.net.failover.guest_state import Memory, Visitor
from engine.net.failover.split_brain import GLANCE, highest, looking_out
from engine.net.hosting.autosave import SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.client import Knock, knock
from engine.net.transport.host_claim import Rank
from engine.net.transport.server import advertised

BEFORE_THE_OFFER = 15.0

_FOR_THE_HEIR_TO_OPEN = 8.0
_KNOCK = 2.0


class Search:
    """For one break. With `handed_over`, the host has asked this guest to carry on."""

    def __init__(
        self, visitor: Visitor, memory: Memory, tell: Callable[[Reason], None], *, handed_over: bool
    ) -> None:
        self._visitor = visitor
        self._memory = memory
        self._lineage = memory.lineage()
        self._on_news = tell
        self._clock = asyncio.get_running_loop().time
        self._handed_over = handed_over
        self._offer_at = self._clock() + (0 if handed_over else BEFORE_THE_OFFER)
        self._willing = visitor.eager or handed_over
        self._may_host = memory.could_host
        self._offer = Reason("host_gone")
        self._told: Reason | None = None
        self._tasks = Tasks()
        self._errand: asyncio.Task[None] | None = None
        self._errand_rank = self._lineage.rank
        self._gathering: Gathering | None = None
        self._own_pins: set[str | None] = set()
        self._inherited: SavedGame | None = None

    def carry_on(self, *, alone: bool) -> None:
        self._willing = True
        if self._gathering is not None:
            self._gathering.may_go_alone = alone

    async def run(self) -> tuple[Door, Knock] | SavedGame:
        """A host's door, or the game to host here. Raises Unreachable if there is none to come."""
        beside = [Door(("127.0.0.1",), DEFAULT_PORT)] if self._visitor.sit.beside else []
        async with looking_out(self._lineage, beside) as lookout:
            try:
                while True:
                    await asyncio.sleep(GLANCE)
                    if found := await self._find_host(lookout.claimants()) or self._inherited:
                        return found
                    await self._take_sides(lookout)
            finally:
                await self._tasks.stop()

    async def _find_host(self, claimants: list[Listing]) -> tuple[Door, Knock] | None:
        known = (row for row in claimants if row.door.pin == self._lineage.pin)
        if host := highest(self._lineage, claimants) or next(known, None):
            with suppress(Unreachable):
                return host.door, await knock(host.door, _KNOCK)
        elif not self._memory.playing:
            try:
                return self._memory.doors[0], await knock(self._memory.doors[0], _KNOCK)
            except Unreachable as failure:
                if failure.reason.key in ("nobody_there", "wrong_pin"):
                    raise Unreachable("lost") from failure  # and it has no game to resume
        return None

    async def _take_sides(self, lookout: Lookout) -> None:
        """Of two heirs, the one of lower rank gives up and follows the other."""
        busy = self._errand is not None and not self._errand.done()
        others = (row for row in lookout.claimants() if row.door.pin not in self._own_pins)
        heir = highest(self._lineage, others, gathering=True) if self._memory.sitter else None
        rank = heir and self._lineage.rank_of(heir.claim, heir.door.pin or "")
        if heir and rank and (not busy or rank > self._errand_rank):
            await self._tasks.stop()
            lookout.try_door(Door(heir.door.addresses, heir.door.port))  # it opens again there
            self._errand, self._errand_rank = self._tasks.start(self._follow(heir)), rank
        elif not busy and self._may_host and self._clock() >= self._offer_at:
            if self._willing and (own := self._memory.sitter):
                self._errand_rank = Rank(self._lineage.rank.epoch + 1, -own.stool)
                self._errand = self._tasks.start(self._gather())
            else:
                self._tell(self._offer)

    async def _follow(self, heir: Listing) -> None:
        sitter = self._lineage.heir(heir.claim, heir.door.pin or "")
        self._tell(Reason("following", (sitter.name if sitter else "",)))
        if await rally_to(heir.door, self._visitor, self._memory):
            self._offer_at = max(self._offer_at, self._clock() + _FOR_THE_HEIR_TO_OPEN)
        await asyncio.sleep(GLANCE)

    async def _gather(self) -> None:
        gathering = Gathering(self._visitor, self._memory, handed_over=self._handed_over)
        self._gathering = gathering
        self._own_pins.add(gathering.pin)
        try:
            async with advertised(gathering, None, lambda _cause: None):
                self._inherited = await gathering.run(self._tell)
        except BadInput as error:
            self._willing, self._offer = False, Reason("cannot_listen", (str(error),))
            return
        if self._inherited is None:
            self._may_host = False
            self._tell(Reason("behind"))

    def _tell(self, news: Reason) -> None:
        if news != self._told:
            self._told = news
            self._on_news(news)
