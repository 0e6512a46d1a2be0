"""Looking for whoever else claims a table, so that one game does not become two."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from msgspec.structs import replace

from engine.net.address import Endpoint
from engine.net.discovery.browser import BETWEEN_PROBES, Listing, TableBrowser
from engine.net.failover.verdict import Verdict, judge
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import SavedGame
from engine.net.tasks import Tasks
from engine.net.transport.host_claim import Claim, KnownTable, Rank
from engine.table.progress import age, contains

POLL_INTERVAL = 0.25
_FIRST_LOOK = 2.0
_BETWEEN_LOOKS = 1.0
_LOOKS_TO_SETTLE = 8  # by then, guests who only seemed to be here have been missed
_LOOKS_TO_GIVE_UP = 20  # on a winner who cannot see this host


@asynccontextmanager
async def browsing_for(
    known_table: KnownTable, endpoints: Iterable[Endpoint] = (), pause: float = 2 * POLL_INTERVAL
) -> AsyncIterator[TableBrowser]:
    """A browser for this table's adverts, which also tries its likely endpoints and these."""
    browser, tasks = TableBrowser(table=known_table.table, pause=pause), Tasks()
    tasks.start(browser.run())
    for endpoint in (*known_table.likely_endpoints(), *endpoints):
        browser.try_endpoint(endpoint)
    try:
        yield browser
    finally:
        await asyncio.gather(tasks.stop(), browser.stop())


def ranked(
    known_table: KnownTable, listings: Iterable[Listing], *, gathering: bool = False
) -> list[tuple[Rank, Listing]]:
    """The hosts, or else the heirs who gather, that have a claim to this table. Highest first."""
    rows = (
        r for r in listings if r.table.id == known_table.table and r.claim.gathering == gathering
    )
    ranks = ((known_table.rank_of(row.claim, row.endpoint.pin or ""), row) for row in rows)
    claims = [(rank, row) for rank, row in ranks if rank is not None]
    return sorted(claims, key=lambda claim: claim[0], reverse=True)


def highest(known_table: KnownTable, listings: Iterable[Listing]) -> Listing | None:
    """The first in rank above the known host."""
    return next(
        (row for rank, row in ranked(known_table, listings) if rank > known_table.rank), None
    )


def winner_over(saved: SavedGame, listings: Iterable[Listing]) -> Listing | None:
    """A live version that this one would lose to, if it were resumed."""
    known_table, progress = saved.known_table(), saved.progress
    people = sum(not player.bot for player in saved.players_here())
    ours = replace(saved.header.claim, progress=progress, people=people, waiting=True)
    ours = replace(ours, attended=bool(people), tied_at=progress.number)
    for rank, row in _rivals(known_table, listings):
        if row.claim.progress is None:
            loses = rank > known_table.rank
        else:
            theirs = replace(row.claim, tied_at=row.claim.progress.number)
            verdict = judge(ours, known_table.pin, theirs, row.endpoint.pin or "")
            loses = verdict in (Verdict.BEHIND, Verdict.LOSES) or contains(
                row.claim.progress, progress
            )
        if loses:
            return row
    return None


async def successor(saved: SavedGame) -> Listing | None:
    """Before a saved game is resumed: whoever has a better version of it meanwhile."""
    known_table = saved.known_table()
    if not known_table.likely_endpoints():
        return None
    async with browsing_for(known_table) as browser:
        for _ in range(round(_FIRST_LOOK / POLL_INTERVAL)):
            await asyncio.sleep(POLL_INTERVAL)
            if found := winner_over(saved, browser.claimants()):
                return found
    return None


async def watch_for_rivals(host: Host) -> None:
    while not host.closed:
        await asyncio.sleep(_BETWEEN_LOOKS)
        if host.standing.may_have_rivals:
            async with browsing_for(host.standing.known_table(), pause=BETWEEN_PROBES) as browser:
                await _contend(host, browser)


async def _contend(host: Host, browser: TableBrowser) -> None:
    """The winner takes the higher epoch, and the loser closes when it sees that.

    So the loser's guests find the winner, and two hosts never both give way.
    """
    streaks: Counter[tuple[str | None, Verdict]] = Counter()
    tied_looks = 0
    while not host.closed and (host.standing.may_have_rivals or streaks):
        await asyncio.sleep(_BETWEEN_LOOKS)
        known_table = host.standing.known_table()
        for endpoint in known_table.likely_endpoints():  # a guest may be back at another address
            browser.try_endpoint(endpoint)
        before, streaks, tie, asked = streaks, Counter(), None, False
        for rank, rival in _rivals(known_table, browser.claimants()):
            ours, pin, above = host.claim(), rival.endpoint.pin, rank > known_table.rank
            verdict = _verdict(ours, known_table.pin, rival, above, tied_looks)
            looks = streaks[pin, verdict] = before[pin, verdict] + 1
            settled = verdict in (Verdict.AHEAD, Verdict.BEHIND) or looks >= _LOOKS_TO_SETTLE
            if ours.yields or _is_tie(ours, rival.claim):
                tie, asked = rival, verdict is Verdict.TIE and settled
            if verdict in (Verdict.BEHIND, Verdict.LOSES):
                patience = _LOOKS_TO_GIVE_UP - looks
                if (above and settled and not host.unsaved) or patience <= 0:
                    await host.give_way(rival)
                    return
            elif verdict is not Verdict.TIE and settled and rank.epoch >= ours.epoch:
                host.raise_epoch(rank.epoch + 1)
        tied_looks = tied_looks + 1 if tie else 0
        host.standing.note_tie(tie, ask=asked)


def _verdict(ours: Claim, pin: str, rival: Listing, above: bool, tied_looks: int) -> Verdict:
    theirs = rival.claim
    if theirs.progress is None:  # the first release goes by epochs and desktops
        return Verdict.BEHIND if above and theirs.desktops >= ours.desktops else Verdict.WINS
    verdict = judge(ours, pin, theirs, rival.endpoint.pin or "")
    unseen = theirs.tied_at is None and tied_looks >= _LOOKS_TO_GIVE_UP
    if verdict is Verdict.TIE and unseen and not ours.attended and ours.progress is not None:
        return Verdict.BEHIND if age(ours.progress) < age(theirs.progress) else verdict
    return verdict


def _is_tie(ours: Claim, theirs: Claim) -> bool:
    """Whether the versions tie, before any move number or person decides."""
    undecided = replace(ours, tied_at=None)
    return theirs.progress is not None and judge(undecided, "", theirs, "") is Verdict.TIE


def _rivals(known_table: KnownTable, listings: Iterable[Listing]) -> list[tuple[Rank, Listing]]:
    others = {row.endpoint.pin: row for row in listings if row.endpoint.pin != known_table.pin}
    return ranked(known_table, others.values())
