"""Unfinished games in SQLite: a header each, and an append-only log of moves."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from engine.cards.errors import BadInput

FORMAT_VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, began REAL NOT NULL, header TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS moves (
    game TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class StoreError(BadInput):
    """Its message names the file and the cause."""


class Stored(NamedTuple):
    id: str
    began: float
    header: str
    moves: list[str]


class GameStore:
    """Every method raises StoreError. Nothing is opened until it is needed."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._path = home / "games.sqlite"
        self._connection: sqlite3.Connection | None = None
        self._claim: FileLock | None = None

    def claim(self, game: str) -> None:
        """While a process hosts a game, no other may list or resume it."""
        with self._reporting():
            if self._claim is None:
                self._home.mkdir(parents=True, exist_ok=True)
                lock = self._lock(game)
                lock.acquire()
                self._claim = lock

    def keep(self, game: str, header: str) -> None:
        self.claim(game)
        with self._transaction() as db:
            upsert = "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET header = ?3"
            db.execute(upsert, (game, time.time(), header))

    def record(self, game: str, number: int, move: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, number, move))

    def forget(self, game: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM moves WHERE game = ?", (game,))
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def unclaimed(self) -> list[Stored]:
        """Newest first."""
        if not self._path.exists():
            return []
        with self._transaction() as db:
            games = db.execute("SELECT id, began, header FROM games ORDER BY began DESC").fetchall()
            log = "SELECT move FROM moves WHERE game = ? ORDER BY number"
            free = (row for row in games if self._is_free(row[0]))
            return [
                Stored(row[0], row[1], row[2], [m for (m,) in db.execute(log, row[:1])])
                for row in free
            ]

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        if self._claim is not None:
            self._claim.release()
            with suppress(OSError):
                Path(self._claim.lock_file).unlink()
        self._connection = self._claim = None

    def _lock(self, game: str) -> FileLock:
        return FileLock(self._home / f"hosting-{game.encode().hex()}.lock", timeout=0)

    def _is_free(self, game: str) -> bool:
        with suppress(Timeout), self._lock(game):
            return True
        return False

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._reporting():
            self._connection = self._connection or self._connect()
            with self._connection:
                yield self._connection

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Timeout as error:
            raise StoreError(f"{self._path}: another Tableside is hosting this game") from error
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"{self._path}: {getattr(error, 'strerror', None) or error}"
            ) from error

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._path.touch(0o600)  # it will hold every hidden card
        db = sqlite3.connect(self._path, timeout=1)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise sqlite3.DatabaseError("it was written by a newer Tableside")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if version == 0:
                db.executescript(_SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        return db
