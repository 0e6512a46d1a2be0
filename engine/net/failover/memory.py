"""What a guest keeps on disk: how far it saw each game go, and any version that nobody else has."""

import secrets
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

import msgspec

from engine.cards.game import Games
from engine.errors import BadInput
from engine.net.hosting.saved_game import Header, SavedGame, as_text, open_store, saved_games
from engine.net.transport.host_claim import Claim
from engine.store.database import StoreError
from engine.store.seen_games import SeenStore
from engine.table import messages as m
from engine.table.last_seen import LastSeen, can_go_on, deal_from
from engine.table.progress import contains
from engine.table.update_log import UpdateLog

_BETWEEN_TRIES = 1.0


class Remembered(msgspec.Struct, frozen=True):
    version: Literal[1]
    asked: str
    """The name that the player gave. The table may have added a number."""
    name: str
    progress: m.Progress
    seen: LastSeen | None
    left: bool
    """Whether the player left on purpose."""


def remembered_at(home: Path, table: str) -> dict[str, Remembered]:
    """By each player's key. What cannot be read is left out: a guest can play without it."""
    found = {}
    with suppress(StoreError), closing(SeenStore(home)) as store:
        for key, seen in store.read(table):
            with suppress(msgspec.DecodeError, UnicodeError, TypeError, RecursionError):
                found[key] = msgspec.json.decode(seen, type=Remembered)
    return found


class SeatMemory:
    """One player's, at one table."""

    def __init__(self, home: Path, table: str, key: str, asked: str) -> None:
        self._store = SeenStore(home)
        self._home, self._table, self._key, self._asked = home, table, key, asked
        self._name = asked
        self._next_try = 0.0

    def load(self, games: Games, update_log: UpdateLog) -> None:
        if kept := remembered_at(self._home, self._table).get(self._key):
            self._name = kept.name
            sound = kept.seen is not None and can_go_on(games, kept.seen)
            update_log.restore(kept.progress, kept.seen if sound else None)

    def save(self, update_log: UpdateLog, own: m.Sitter | None, *, left: bool = False) -> None:
        self._name = own.name if own else self._name
        progress = update_log.progress
        if not progress.branches or (time.monotonic() < self._next_try and not progress.over):
            return
        kept = Remembered(1, self._asked, self._name, progress, update_log.last_seen(), left)
        try:
            self._store.write(self._table, self._key, as_text(kept))
        except StoreError:
            self._next_try = time.monotonic() + _BETWEEN_TRIES

    def close(self) -> None:
        self._store.close()


def keep_version(home: Path, games: Games, seen: LastSeen, key: str) -> bool:
    """Save it as an earlier version, unless a save here has it already. Raises StoreError."""
    own = next((sitter for sitter in seen.roster.sitters if sitter.key == key), None)
    if own is None or not can_go_on(games, seen):
        return False
    with suppress(BadInput):
        for saved in saved_games(home):
            ours = seen.roster.id in (saved.id, saved.header.table)
            if ours and contains(saved.progress, seen.progress):
                return False
    redeal = m.Redeal(seen.roster.epoch, own.stool, seen.number)
    deal = deal_from(games, seen, {}, seen.roster.sitters, redeal, (), secrets.randbits(128))
    header = Header.of(seen.roster, "", key, deal, Claim())
    with open_store(home) as store:
        store.write(
            SavedGame(seen.roster.id, time.time(), header, []).put_aside("earlier").stored()
        )
    return True
