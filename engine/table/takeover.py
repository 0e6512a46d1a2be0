"""A guest who wants to carry on without the host: who must rally first, and what is inherited."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.model import Cards
from engine.table import messages as m
from engine.table.last_seen import Hand, LastSeen, can_go_on, deal_from, in_parts
from engine.table.progress import NO_GAME, age, fork
from engine.table.saved import Deal
from engine.table.update_log import UpdateLog

Brought: TypeAlias = LastSeen | Cards | None
"""A follower's answer to `Recall`. One of the first release brings only its hand."""


class Succession(NamedTuple):
    """The table that an heir opens. Between games it has no deal."""

    roster: m.Roster
    deal: Deal | None


def rally(roster: m.Roster, update_log: UpdateLog, *, behind: bool = False) -> m.Rally:
    """An heir of the first release goes back to the lowest number, so a guest behind gives none."""
    begin, stand_ins = update_log.begin, tuple(s.stool for s in roster.sitters if s.stand_in)
    if begin is None:
        return m.Rally(0, None, None, stand_ins, update_log.progress)
    number = None if behind else update_log.number
    return m.Rally(begin.serial, begin.redeal, number, stand_ins, update_log.progress)


def answer(games: Games, update_log: UpdateLog, recall: m.Recall) -> list[m.Request]:
    if recall.whole:
        return [*in_parts(update_log.last_seen())]
    begin, known = update_log.begin, update_log.known_at(recall.number)
    if begin is None or known is None or begin.game not in games:
        return [m.Bring(None)]
    return [m.Bring(tuple(known.visible(games[begin.game].deck_spec.hand(known.seat))))]


class Takeover:
    """`rallied` holds the other players who have come, by their keys."""

    def __init__(
        self, games: Games, roster: m.Roster, update_log: UpdateLog, own: m.Sitter
    ) -> None:
        self.rallied: dict[str, m.Rally] = {}
        self.own = own
        self.roster = roster
        self.epoch = roster.epoch + 1
        self._games = games
        self._update_log = update_log
        self._guests = [guest for guest in roster.guests if guest.key]
        self._desktops = {guest.desktop for guest in self._guests} | {own.desktop}

    @property
    def desktops(self) -> int:
        return len(self._desktops)

    @property
    def quorum(self) -> int:
        """More than half of the guests' desktops, so that no other heir can have as many."""
        return self.desktops // 2 + 1

    @property
    def here(self) -> int:
        return len({sitter.desktop for sitter in self._present()} & self._desktops)

    @property
    def alone(self) -> bool:
        return all(sitter.desktop == self.own.desktop for sitter in self._present())

    @property
    def everyone_is_here(self) -> bool:
        return all(guest in self._present() for guest in self._guests)

    @property
    def behind(self) -> bool:
        """Whether an heir of the first release saw the most. It cannot pass that on, only host."""
        newest = self._newest()
        heirs = (self.rallied.get(s.key or "") for s in self.roster.sitters if s.heir)
        return any(
            (other.serial, False, other.number) > age(newest)
            for other in heirs
            if other is not None and other.progress is None and other.number is not None
        )

    def recall(self, key: str) -> m.Recall:
        other, newest = self.rallied[key], self._newest().number
        if other.progress is not None:
            return m.Recall(newest, whole=True)
        return m.Recall(newest if other.number is None else min(other.number, newest))

    def inherit(self, brought: Mapping[str, Brought], seed: int) -> Succession:
        """From the newest move that anyone saw. A bot stands in for anyone not in `brought`."""
        own = self._update_log.last_seen()
        told = [seen for seen in brought.values() if isinstance(seen, LastSeen)]
        versions = [own, *told] if own and can_go_on(self._games, own) else told
        versions = [seen for seen in versions if self._own_seat(seen) is not None]
        seen = max(versions, key=lambda version: age(version.progress), default=None)
        ended = max((p for p in self._progresses() if p.over), key=age, default=NO_GAME)
        if seen is None or age(ended) > age(seen.progress):
            last = max(ended, self.roster.last or NO_GAME, key=age)
            return Succession(replace(self.roster, epoch=self.epoch, last=last), None)
        players, hands = [], {}
        for seat, sitter in enumerate(seen.roster.sitters):
            key = sitter.key or ""
            if key in brought or key == self.own.key:
                players.append(replace(sitter, stand_in=False, level=None))
                if hand := self._hand(key, brought.get(key, own), seen):
                    hands[seat] = hand
            elif sitter.level is None:
                players.append(replace(sitter, stand_in=True, bot=True, level=self.roster.level))
            else:
                players.append(sitter)
        epoch, stool = seen.epoch_after(self.roster.epoch), self._own_seat(seen) or 0
        before = self._update_log.public_part(fork(self._update_log.progress, seen.progress))
        redeal = m.Redeal(epoch, stool, seen.number)
        deal = deal_from(self._games, seen, hands, tuple(players), redeal, before, seed)
        return Succession(replace(seen.roster, id=self.roster.id, epoch=epoch), deal)

    def _hand(self, key: str, brought: Brought, seen: LastSeen) -> Hand | None:
        if isinstance(brought, LastSeen):
            return brought.hand(self._games) if brought.begin.game == seen.begin.game else None
        if brought is None:
            return None
        other, number = self.rallied[key], self.recall(key).number
        return Hand(m.Progress(other.serial, seen.begin.branches, number, other.redeal), brought)

    def _own_seat(self, seen: LastSeen) -> m.Stool | None:
        return next((s.stool for s in seen.roster.sitters if s.key == self.own.key), None)

    def _progresses(self) -> list[m.Progress]:
        told = (other.progress for other in self.rallied.values() if other.progress is not None)
        return [self._update_log.progress, *told]

    def _newest(self) -> m.Progress:
        return max(self._progresses(), key=age)

    def _present(self) -> list[m.Sitter]:
        return [s for s in self.roster.sitters if s == self.own or s.key in self.rallied]
