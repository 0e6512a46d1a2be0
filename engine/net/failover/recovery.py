"""What a guest does while the table is lost: look for its host, follow an heir, or become one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.discovery.publish import advertised
from engine.net.errors import Unreachable
from engine.net.failover.election import Election, follow_heir
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.split_brain import POLL_INTERVAL, browsing_for, highest
from engine.net.hosting.autosave import SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.client import Connection, connect
from engine.net.transport.host_claim import Rank

BEFORE_THE_OFFER = 15.0

_FOR_THE_HEIR_TO_OPEN = 8.0
_CONNECT_TIMEOUT = 2.0


class Recovery:
    """For one break. With `handed_over`, the host has asked this guest to carry on."""

    def __init__(
        self,
        options: JoinOptions,
        last_known: LastKnownState,
        tell: Callable[[Reason], None],
        *,
        handed_over: bool,
    ) -> None:
        self._options = options
        self._last_known = last_known
        self._known_table = last_known.known_table()
        self._on_news = tell
        self._clock = asyncio.get_running_loop().time
        self._handed_over = handed_over
        self._offer_at = self._clock() + (0 if handed_over else BEFORE_THE_OFFER)
        self._willing = options.eager or handed_over
        self._may_host = last_known.could_host
        self._offer = Reason("host_gone")
        self._told: Reason | None = None
        self._tasks = Tasks()
        self._job: asyncio.Task[None] | None = None
        self._errand_rank = self._known_table.rank
        self._election: Election | None = None
        self._own_pins: set[str | None] = set()
        self._inherited: SavedGame | None = None

    def carry_on(self, *, alone: bool) -> None:
        self._willing = True
        if self._election is not None:
            self._election.may_go_alone = alone

    async def run(self) -> tuple[Endpoint, Connection] | SavedGame:
        """A host's door, or the game to host here. Raises Unreachable if there is none to come."""
        beside = [Endpoint(("127.0.0.1",), DEFAULT_PORT)] if self._options.sit.beside else []
        async with browsing_for(self._known_table, beside) as browser:
            try:
                while True:
                    await asyncio.sleep(POLL_INTERVAL)
                    if found := await self._find_host(browser.claimants()) or self._inherited:
                        return found
                    await self._take_sides(browser)
            finally:
                await self._tasks.stop()

    async def _find_host(self, claimants: list[Listing]) -> tuple[Endpoint, Connection] | None:
        known = (row for row in claimants if row.endpoint.pin == self._known_table.pin)
        if host := highest(self._known_table, claimants) or next(known, None):
            with suppress(Unreachable):
                return host.endpoint, await connect(host.endpoint, _CONNECT_TIMEOUT)
        elif not self._last_known.playing:
            try:
                return self._last_known.endpoints[0], await connect(
                    self._last_known.endpoints[0], _CONNECT_TIMEOUT
                )
            except Unreachable as failure:
                if failure.reason.key in ("nobody_there", "wrong_pin"):
                    raise Unreachable("lost") from failure  # and it has no game to resume
        return None

    async def _take_sides(self, browser: TableBrowser) -> None:
        """Of two heirs, the one of lower rank gives up and follows the other."""
        busy = self._job is not None and not self._job.done()
        others = (row for row in browser.claimants() if row.endpoint.pin not in self._own_pins)
        heir = (
            highest(self._known_table, others, gathering=True) if self._last_known.sitter else None
        )
        rank = heir and self._known_table.rank_of(heir.claim, heir.endpoint.pin or "")
        if heir and rank and (not busy or rank > self._errand_rank):
            await self._tasks.stop()
            browser.try_endpoint(
                Endpoint(heir.endpoint.addresses, heir.endpoint.port)
            )  # it opens again there
            self._job, self._errand_rank = self._tasks.start(self._follow(heir)), rank
        elif not busy and self._may_host and self._clock() >= self._offer_at:
            if self._willing and (own := self._last_known.sitter):
                self._errand_rank = Rank(self._known_table.rank.epoch + 1, -own.stool)
                self._job = self._tasks.start(self._gather())
            else:
                self._tell(self._offer)

    async def _follow(self, heir: Listing) -> None:
        sitter = self._known_table.heir(heir.claim, heir.endpoint.pin or "")
        self._tell(Reason("following", (sitter.name if sitter else "",)))
        if await follow_heir(heir.endpoint, self._options, self._last_known):
            self._offer_at = max(self._offer_at, self._clock() + _FOR_THE_HEIR_TO_OPEN)
        await asyncio.sleep(POLL_INTERVAL)

    async def _gather(self) -> None:
        gathering = Election(self._options, self._last_known, handed_over=self._handed_over)
        self._election = gathering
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
