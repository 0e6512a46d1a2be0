"""Recovery from one lost connection: it carries out what `recovery_state` decides."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from engine.cards.model import Reason
from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.discovery.browser import Listing, TableBrowser
from engine.net.discovery.publish import advertised
from engine.net.errors import Unreachable
from engine.net.failover import recovery_state
from engine.net.failover.election import Election, follow_heir
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.recovery_state import Phase, State, step
from engine.net.failover.split_brain import POLL_INTERVAL, browsing_for
from engine.net.hosting.saved_game import IdleTable, SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.client import Connection, connect

BEFORE_THE_OFFER = 15.0

_CONNECT_TIMEOUT = 2.0


class Recovery:
    """With `handed_over`, the host has asked this guest to carry on."""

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
        self._on_news = tell
        self._clock = asyncio.get_running_loop().time
        self._handed_over = handed_over
        later = self._clock() + BEFORE_THE_OFFER
        self._state = State(
            last_known.known_table(),
            last_known.update_log.progress,
            last_known.sitter,
            may_host=last_known.could_host,
            willing=options.eager or handed_over,
            offer_at=self._clock() if handed_over else later,
            any_host_at=later,
        )
        self._offer = Reason("host_gone")
        self._told: Reason | None = None
        self._tasks = Tasks()
        self._election: Election | None = None
        self._inherited: SavedGame | IdleTable | None = None

    def carry_on(self, *, alone: bool) -> None:
        self._state = replace(self._state, willing=True)
        if self._election is not None and alone:
            self._election.confirm()

    async def run(self) -> tuple[Endpoint, Connection] | SavedGame | IdleTable:
        """A host, or what to host here. Raises Unreachable if there is none to come."""
        beside = [Endpoint(("127.0.0.1",), DEFAULT_PORT)] if self._options.sit.beside else []
        async with browsing_for(self._state.table, beside) as browser:
            try:
                while True:
                    await asyncio.sleep(POLL_INTERVAL)
                    host = step(self._state, browser.claimants(), self._clock()).host
                    if found := self._inherited or await self._connect(host) or self._inherited:
                        return found
                    await self._advance(browser)
            finally:
                await self._tasks.stop()

    async def _connect(self, host: Listing | None) -> tuple[Endpoint, Connection] | None:
        if host is not None:
            with suppress(Unreachable):
                return host.endpoint, await connect(host.endpoint, _CONNECT_TIMEOUT)
        elif not self._last_known.outlives_its_host:
            endpoint = self._last_known.endpoints[0]
            try:
                return endpoint, await connect(endpoint, _CONNECT_TIMEOUT)
            except Unreachable as failure:
                if failure.reason.key in ("nobody_there", "wrong_pin"):
                    raise Unreachable("lost") from failure
        return None

    async def _advance(self, browser: TableBrowser) -> None:
        before = self._state
        after = self._state = step(before, browser.claimants(), self._clock())
        if after.phase is Phase.OFFERED:
            self._tell(self._offer)
        elif (after.phase, after.rank) != (before.phase, before.rank):
            await self._tasks.stop()
            if after.heir is None:
                self._tasks.start(self._elect())
            else:
                # The heir opens its table at the same port, under another pin.
                browser.try_endpoint(replace(after.heir.endpoint, pin=None))
                self._tasks.start(self._follow(after.heir))

    async def _follow(self, heir: Listing) -> None:
        sitter = self._state.table.heir(heir.claim, heir.endpoint.pin or "")
        self._tell(Reason("following", (sitter.name if sitter else "",)))
        recalled = await follow_heir(
            heir.endpoint, self._options, self._last_known, behind=self._state.was_behind
        )
        await asyncio.sleep(POLL_INTERVAL)
        self._state = recovery_state.followed(self._state, self._clock(), recalled=recalled)

    async def _elect(self) -> None:
        election = Election(self._options, self._last_known, handed_over=self._handed_over)
        self._election = election
        self._state = replace(self._state, own_pins=self._state.own_pins | {election.pin})
        try:
            async with advertised(election, None, lambda _cause: None):
                inherited = await election.run(self._tell)
        except BadInput as error:
            self._offer = Reason("cannot_listen", (str(error),))
            self._state = recovery_state.failed_to_listen(self._state)
            return
        self._inherited = inherited
        if inherited is None:
            self._state = recovery_state.fell_behind(self._state, self._clock())
            self._tell(Reason("behind"))

    def _tell(self, news: Reason) -> None:
        if news != self._told:
            self._told = news
            self._on_news(news)
