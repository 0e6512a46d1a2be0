"""The host: it runs a Table against the real clock, and carries out the table's effects."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.model import UNDO, Reason
from engine.net.discovery.browser import Listing
from engine.net.hosting.autosave import Autosaver
from engine.net.hosting.bot_player import play_as_bot
from engine.net.hosting.saved_game import Header, IdleTable, PhoneAccess, SavedGame
from engine.net.hosting.standing import Standing
from engine.net.tasks import Tasks
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.handshake import TableInfo, table_info
from engine.net.transport.host_claim import Claim
from engine.net.transport.link import GuestEnd, HostEnd, linked
from engine.table import reports
from engine.table.effects import (
    DeleteSave,
    Disconnect,
    Effect,
    GuestId,
    PutAside,
    Saving,
    Send,
    StartBot,
)
from engine.table.messages import Farewell, Play, Roster, Stool
from engine.table.rate_limit import TokenBucket
from engine.table.saved import Deal
from engine.table.setup import Setup
from engine.table.table import Table

REQUEST_BURST = 50
REQUESTS_A_SECOND = 10


class Host:
    """Made on the loop that runs it. `name` is who the lobbies say is hosting.

    With a `home`, each game is saved there as it is played. With `saved`, that game or table goes
    on. A host that is `attended` has a window, in which a person decides how it ends.
    """

    def __init__(
        self,
        setup: Setup,
        games: Games,
        name: str,
        report: Callable[[reports.Report], None] = lambda _: None,
        home: Path | None = None,
        saved: SavedGame | IdleTable | None = None,
        *,
        attended: bool = True,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._setup = setup
        self._games = games
        self._name = name
        self._report = report
        self._attended = attended
        self._resumed = saved.playable(games) if isinstance(saved, SavedGame) else None
        self._idle = saved if isinstance(saved, IdleTable) else None
        header = saved.header if isinstance(saved, SavedGame) else None
        earlier = header or self._idle
        self.certificate = earlier.certificate if earlier else new_certificate()
        self.code, self.former_code = setup.code, setup.former_code
        self.closed = False
        self.successor: Listing | None = None
        """Whoever has the game, once this host has given way."""
        self.phones = header.phones if header else None
        pin = pin_in(self.certificate)
        claim = earlier.claim if earlier else Claim(founder=pin)
        self._owner = header.owner if header else None
        self._farewell: Reason | None = None
        sitters = header.deal.players if header else self._idle.roster.sitters if self._idle else ()
        table = saved.table if saved else secrets.token_hex(6)
        seeds, run = partial(secrets.randbits, 128), secrets.token_hex(4)
        self._table = Table(
            table, setup, games, self._loop.time, seeds, time.time, claim.epoch, run
        )
        self.standing = Standing(
            self._table, claim, pin, sitters, report, self._loop.time, attended=attended
        )
        self._autosaver = None if home is None else Autosaver(home, table, self._header, self._warn)
        self._links: dict[GuestId, HostEnd] = {}
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        if self._autosaver and self._resumed:
            self._autosaver.resume(self._resumed[0])
        elif self._autosaver and self._idle:
            self._autosaver.reopen()

    def open(self) -> None:
        if self._resumed is not None:
            saved, active = self._resumed
            if saved.damaged:
                self._report(reports.Damaged(active.number))
            self._carry_out(self._table.resume(active))
        elif self._idle is not None:
            self._carry_out(self._table.reopen(self._idle.roster))
        else:
            self._carry_out(self._table.open())

    def forget_game(self) -> None:
        """Closing then ends it for good."""
        self._carry_out([DeleteSave()])

    def hand_over(self, stool: Stool) -> None:
        """Closing then tells everyone to follow the guest on this stool."""
        self._farewell = Reason("handed_over", (stool,))
        self._carry_out([PutAside("earlier"), DeleteSave()])

    async def give_way(self, successor: Listing) -> None:
        """The farewell says whether this version is kept here, or each guest should keep it."""
        playing, progress = self._table.roster().playing, self._table.progress
        self._carry_out([PutAside("earlier"), DeleteSave()])
        kept = self._autosaver is not None and not self._autosaver.failing
        self.successor = successor
        self._farewell = Reason("moved", (successor.table.host, int(kept)))
        self.standing.note_tie(None, ask=False)
        if playing and kept:
            self._report(reports.VersionKept(progress.number))
        await self.close()
        self._report(reports.Moved(successor.table.host, str(successor.endpoint)))

    def raise_epoch(self, epoch: int) -> None:
        self._carry_out(self._table.raise_epoch(epoch))

    def summary(self) -> TableInfo:
        return table_info(self._table.roster(), self._name, self._table.capacity)

    def claim(self) -> Claim:
        return self.standing.claim()

    @property
    def unsaved(self) -> bool:
        return self._autosaver is not None and self._autosaver.failing

    def roster(self) -> Roster:
        return self._table.roster()

    def has_seat_for(self, key: str) -> bool:
        return self._table.has_seat_for(key)

    def save_phone_access(self, phones: PhoneAccess | None) -> None:
        self.phones = phones
        self._carry_out(self._table.save_again())

    def reassign_phone(self, name: str, key: str) -> None:
        self._carry_out(self._table.reassign_phone(name, key))

    def connect(
        self,
        *,
        owner: bool = False,
        key: str | None = None,
        address: str | None = None,
        web: bool = False,
    ) -> GuestEnd:
        """`key` is the fingerprint that the guest has proven."""
        self._owner = key if owner else self._owner
        guest = self._table.admit(owner=owner, key=key, address=address, web=web)
        return self._link(guest, limited=not owner)

    async def close(self) -> None:
        """A host without a window that stops during a game says nothing, as if it had crashed."""
        if not self.closed and self._autosaver is not None:
            self._autosaver.close()
        if not self.closed and (self._attended or not self._table.roster().playing):
            saved = self._autosaver is not None and self._autosaver.saving
            self._farewell = self._farewell or Reason("saved" if saved else "closed")
        self.closed = True
        self._set_timer(None)
        for link in self._links.values():
            _turn_away(link, self._farewell)
        await self._tasks.stop()

    def _header(self, deal: Deal) -> Header:
        roster, claim = self._table.roster(), self.standing.saved_claim
        header = Header.of(roster, self.certificate, self._owner, deal, claim)
        return replace(header, phones=self.phones, former_code=self.former_code)

    def _warn(self, cause: str | None) -> None:
        def show() -> None:
            self._carry_out(self._table.mark_unsaved(cause is not None and self.unsaved))

        self._report(reports.SavedAgain() if cause is None else reports.Unsaved(cause))
        self._loop.call_soon(show)  # after the effects that are being carried out

    def _link(self, guest: GuestId, *, limited: bool) -> GuestEnd:
        theirs, ours = linked()
        self._links[guest] = ours
        if self.closed:
            _turn_away(ours, self._farewell)
        else:
            self._tasks.start(self._listen(guest, ours, limited))
        return theirs

    async def _listen(self, guest: GuestId, link: HostEnd, limited: bool) -> None:
        bucket = TokenBucket(REQUEST_BURST, REQUESTS_A_SECOND, self._loop.time)
        async for request in link:
            effects = self._table.receive(guest, request)
            self._carry_out(effects)
            # The game itself limits the moves that it accepts.
            moved = isinstance(request, Play) and request.move != UNDO
            moved = moved and any(isinstance(effect, reports.MovePlayed) for effect in effects)
            if limited and not moved and not bucket.spend():
                _turn_away(link, Reason("too_fast"))
        self._links.pop(guest, None)
        if not self.closed:
            self.standing.note_drop(self._table.sitter(guest))
            self._carry_out(self._table.leave(guest, silent=link.fell_silent))

    def _carry_out(self, effects: Iterable[Effect]) -> None:
        if self.closed:
            return
        for effect in effects:
            match effect:
                case Send(guest, notice) if guest in self._links:
                    self._links[guest].send(notice)
                case Disconnect(guest) if guest in self._links:
                    self._links.pop(guest).close()
                case StartBot(guest, level):
                    link = self._link(guest, limited=False)
                    self._tasks.start(play_as_bot(link, self._games, level, None))
                case reports.Report():
                    self._report(effect)
                case _ if isinstance(effect, Saving) and self._autosaver is not None:
                    self._autosaver.carry_out(effect)
        self._set_timer(self._table.deadline)

    def _set_timer(self, deadline: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if deadline is not None:
            self._timer = self._loop.call_at(deadline, lambda: self._carry_out(self._table.tick()))


def _turn_away(link: HostEnd, reason: Reason | None) -> None:
    if reason is not None:
        link.send(Farewell(reason))
    link.close()
