"""Saving a table's game as it is played. After a failure it tries on, and writes all it missed."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from engine.errors import BadInput
from engine.net.hosting.history import add_to_history
from engine.net.hosting.saved_game import Header, SavedGame, as_text, open_store, read_saved
from engine.store.database import StoreError
from engine.store.saved_games import HostedElsewhere
from engine.table.effects import (
    AddToHistory,
    DeleteSave,
    PutAside,
    SaveDeal,
    SaveMove,
    Saving,
    TakeBack,
)
from engine.table.saved import Deal, Record

BETWEEN_TRIES = 1.0
BEFORE_ALL_IS_WELL = 2.0  # a disk that is nearly full takes a move now and then

_MOST_WAITING = 50


class Autosaver:
    """It holds what the store should have. `tell` hears why saving fails, or None once it works."""

    def __init__(
        self,
        home: Path,
        table: str,
        header: Callable[[Deal], Header],
        tell: Callable[[str | None], None],
    ) -> None:
        self._cleanup = ExitStack()
        self._store = self._cleanup.enter_context(open_store(home))
        self._home = home
        self._table = table
        self._header = header
        self._tell = tell
        self._game: SavedGame | None = None
        self._stored_moves: int | None = 0  # None while the store has another game, or none
        self._stored_header: Header | None = None
        self._began: float | None = None
        self._damaged_after: int | None = None
        self._foreign = False  # the store may hold a game of this table that must not be replaced
        self._asides: deque[SavedGame] = deque(maxlen=_MOST_WAITING)
        self._last_aside: str | None = None
        self._obsolete: list[str] = []
        self._records: deque[Record] = deque(maxlen=_MOST_WAITING)
        self._failing = self._warned = self._history_failed = False
        self._well_at = 0.0
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def saving(self) -> bool:
        """Whether there is a game, and the store has all of it."""
        return self._game is not None and not self._failing

    @property
    def failing(self) -> bool:
        return self._failing

    def resume(self, saved: SavedGame) -> None:
        """Before anyone hears of the game. Raises HostedElsewhere."""
        self._began = saved.began
        self._foreign = saved.inherited_now or saved.id != self._table
        if saved.id != self._table:
            self._obsolete.append(saved.id)
        elif saved.damaged:
            self._damaged_after = saved.progress.number
        try:
            self._store.claim(self._table)
        except HostedElsewhere:
            if not saved.inherited_now:
                raise
        except StoreError:
            pass  # the first write fails too, and says why

    def reopen(self) -> None:
        """Begin saving a table that is taken over between games."""
        self._foreign = True

    def close(self) -> None:
        self._tell = lambda _cause: None
        if self._failing or self._records:
            self._flush()
        if self._timer is not None:
            self._timer.cancel()
        self._cleanup.close()

    def carry_out(self, effect: Saving) -> None:
        game = self._game
        match effect:
            case SaveDeal(deal, tuple() as log):
                began, self._began = self._began or time.time(), None
                self._game = SavedGame(self._table, began, self._header(deal), list(log))
                self._stored_moves = None
            case SaveDeal(deal) if game is not None:
                self._game = replace(game, header=self._header(deal))
            case SaveMove(_, logged) if game is not None:
                game.log.append(logged)
            case AddToHistory(record):
                self._records.append(record)
            case PutAside(why) if game is not None:
                self._asides.append(game.put_aside(why))
                self._last_aside = self._asides[-1].id
            case TakeBack() if self._last_aside is not None:
                self._obsolete.append(self._last_aside)
            case DeleteSave():
                self._game = self._stored_moves = None
        if not self._failing or isinstance(effect, PutAside):
            self._flush(history=isinstance(effect, AddToHistory))

    def _flush(self, *, history: bool = True) -> None:
        if history:
            self._write_history()
        try:
            self._write_games()
        except StoreError as error:
            self._failing = True
            if not self._warned:
                self._warned = True
                self._tell(str(error))
        else:
            if self._failing:
                self._failing, self._well_at = False, self._loop.time() + BEFORE_ALL_IS_WELL
            if self._warned and self._loop.time() >= self._well_at:
                self._warned = False
                self._tell(None)
        if self._timer is None and (self._warned or self._records):
            self._timer = self._loop.call_later(BETWEEN_TRIES, self._try_again)

    def _try_again(self) -> None:
        self._timer = None
        self._flush()

    def _write_history(self) -> None:
        """A history that cannot be written does not keep games from being saved."""
        try:
            while self._records:
                add_to_history(self._home, self._records[0])
                self._records.popleft()
        except StoreError as error:
            if not (self._warned or self._history_failed):
                self._tell(str(error))
        self._history_failed = bool(self._records)

    def _write_games(self) -> None:
        """The writes are in an order that loses nothing, wherever the process dies."""
        store, game = self._store, self._game
        store.claim(self._table)
        for row in store.read(self._table) if self._foreign else ():
            with suppress(BadInput):
                self._asides.append(read_saved(row).put_aside("earlier"))
        self._foreign = False
        while self._asides:
            store.write(self._asides[0].stored())
            self._asides.popleft()
        if game is None:
            if self._stored_moves is None:
                store.forget(self._table)
        elif self._stored_moves is None:
            store.write(game.stored(), damaged_after=self._damaged_after)
        else:
            header = None if game.header is self._stored_header else as_text(game.header)
            fresh = game.log[self._stored_moves :]
            numbered = enumerate(map(as_text, fresh), game.progress.number - len(fresh) + 1)
            if header or fresh:
                store.update(self._table, header, list(numbered))
        self._stored_moves, self._damaged_after = len(game.log) if game else 0, None
        self._stored_header = game.header if game else None
        while self._obsolete:
            if store.is_free(self._obsolete[-1]):
                store.forget(self._obsolete[-1])
            self._obsolete.pop()
