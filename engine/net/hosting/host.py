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
from engine.net.hosting.autosave import Autosaver, Header, PhoneAccess, SavedGame
from engine.net.hosting.bot_player import play_as_bot
from engine.net.tasks import Tasks
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.handshake import TableInfo, table_info
from engine.net.transport.host_claim import Claim, KnownTable
from engine.net.transport.link import GuestEnd, HostEnd, linked
from engine.table.active_game import ActiveGame
from engine.table.effects import (
    AddToHistory,
    DeleteSave,
    Disconnect,
    Effect,
    GuestId,
    Report,
    SaveDeal,
    SaveMove,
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

    With a `home`, each game is saved there as it is played. With `saved`, that game goes on.
    """

    def __init__(
        self,
        setup: Setup,
        games: Games,
        name: str,
        report: Callable[[Report], None] = lambda _: None,
        home: Path | None = None,
        saved: SavedGame | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._setup = setup
        self._games = games
        self._name = name
        self._report = report
        self._resumed = saved and ActiveGame.replayed(games, saved.header.deal, saved.log)
        self.certificate = saved.header.certificate if saved else new_certificate()
        self.code = setup.code
        self.closed = False
        self.successor: Listing | None = None
        """Whoever has the game, once this host has given way."""
        self._pin = pin_in(self.certificate)
        self._claim = saved.header.claim if saved else Claim(founder=self._pin)
        self._owner = saved.header.owner if saved else None
        self.phones = saved.header.phones if saved else None
        self._farewell: Reason | None = None
        table = saved.id if saved else secrets.token_hex(6)
        seeds, epoch = partial(secrets.randbits, 128), self._claim.epoch
        self._table = Table(table, setup, games, self._loop.time, seeds, time.time, epoch)
        self._autosaver = None if home is None else Autosaver(home, table, self._header, self._warn)
        self._links: dict[GuestId, HostEnd] = {}
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        if saved and self._autosaver:
            self._autosaver.claim()

    def open(self) -> None:
        self._carry_out(self._table.resume(self._resumed) if self._resumed else self._table.open())

    def forget_game(self) -> None:
        """Closing then ends it for good."""
        self._carry_out([DeleteSave()])

    def hand_over(self, stool: Stool) -> None:
        """Closing then tells everyone to follow the guest on this stool."""
        self._farewell = Reason("handed_over", (stool,))
        self.forget_game()

    async def give_way(self, successor: Listing) -> None:
        self.successor, self._farewell = successor, Reason("moved", (successor.table.host,))
        self.forget_game()
        await self.close()
        self._report(
            Report("moved", {"host": successor.table.host, "door": str(successor.endpoint)})
        )

    def raise_epoch(self, epoch: int) -> None:
        self._claim = replace(self._claim, epoch=epoch)
        self._carry_out(self._table.raise_epoch(epoch))

    def summary(self) -> TableInfo:
        return table_info(self._table.roster(), self._name, self._table.capacity)

    def claim(self) -> Claim:
        here = {guest.desktop for guest in self._table.roster().guests if not guest.away}
        return replace(self._claim, desktops=1 + len(here))

    def known_table(self) -> KnownTable:
        roster = self._table.roster()
        return KnownTable(roster.id, roster.sitters, self._claim, self._pin)

    @property
    def may_have_rivals(self) -> bool:
        """An earlier host may be back, and any heir who is not here may be hosting."""
        roster = self._table.roster()
        absent = any(s.heir and s.key and (s.away or s.stand_in) for s in roster.sitters)
        return roster.playing and (absent or self._claim.heir is not None)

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
        saved = self._autosaver is not None and self._autosaver.saving
        self.closed, self._farewell = True, self._farewell or Reason("saved" if saved else "closed")
        self._set_timer(None)
        for link in self._links.values():
            _turn_away(link, self._farewell)
        await self._tasks.stop()
        if self._autosaver is not None:
            self._autosaver.close()

    def _header(self, deal: Deal) -> Header:
        header = Header.of(self._table.roster(), self.certificate, self._owner, deal, self._claim)
        return replace(header, phones=self.phones)

    def _warn(self, cause: str) -> None:
        self._report(Report("unsaved", {"cause": cause}))

    def _link(self, guest: GuestId, *, limited: bool) -> GuestEnd:
        theirs, ours = linked()
        self._links[guest] = ours
        if self.closed:
            _turn_away(ours, self._farewell or Reason("closed"))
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
            moved = moved and any(isinstance(effect, Report) for effect in effects)
            if limited and not moved and not bucket.spend():
                _turn_away(link, Reason("too_fast"))
        self._links.pop(guest, None)
        if not self.closed:
            self._carry_out(self._table.leave(guest, silent=link.fell_silent))

    def _carry_out(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case Send(guest, notice) if guest in self._links:
                    self._links[guest].send(notice)
                case Disconnect(guest) if guest in self._links:
                    self._links.pop(guest).close()
                case StartBot(guest, level):
                    link = self._link(guest, limited=False)
                    self._tasks.start(play_as_bot(link, self._games, level, self._setup.pace))
                case SaveDeal() | SaveMove() | AddToHistory() | DeleteSave() if (
                    self._autosaver is not None
                ):
                    self._autosaver.carry_out(effect)
                case Report():
                    self._report(effect)
        self._set_timer(self._table.deadline)

    def _set_timer(self, deadline: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if deadline is not None:
            self._timer = self._loop.call_at(deadline, lambda: self._carry_out(self._table.tick()))


def _turn_away(link: HostEnd, reason: Reason) -> None:
    link.send(Farewell(reason))
    link.close()
