"""Unfinished games in SQLite: a header each, and an append-only log of moves."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from engine.store.database import Database, StoreError

FORMAT_VERSION = 1

_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, began REAL NOT NULL, header TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS moves (
    game TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
"""


class Stored(NamedTuple):
    id: str
    began: float
    header: str
    moves: list[str]


class GameStore:
    """Every method raises StoreError."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._database = Database(home / "games.sqlite", FORMAT_VERSION, _SCHEMA)
        self._claim: FileLock | None = None

    def claim(self, game: str) -> None:
        """While a process hosts a game, no other may list or resume it."""
        if self._claim is not None:
            return
        with self._database.reporting():
            self._home.mkdir(parents=True, exist_ok=True)
            lock = self._lock(game)
            try:
                lock.acquire()
            except Timeout as error:
                hosted = f"{self._database.path}: another Tableside is hosting this game"
                raise StoreError(hosted) from error
        self._claim = lock

    def keep(self, game: str, header: str) -> None:
        self.claim(game)
        with self._database.transaction() as db:
            upsert = "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET header = ?3"
            db.execute(upsert, (game, time.time(), header))

    def record(self, game: str, number: int, move: str) -> None:
        with self._database.transaction() as db:
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, number, move))

    def forget(self, game: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM moves WHERE game = ?", (game,))
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def unclaimed(self) -> list[Stored]:
        """Newest first."""
        if not self._database.path.exists():
            return []
        with self._database.transaction() as db:
            games = db.execute("SELECT id, began, header FROM games ORDER BY began DESC").fetchall()
            log = "SELECT move FROM moves WHERE game = ? ORDER BY number"
            free = (row for row in games if self._is_free(row[0]))
            return [
                Stored(row[0], row[1], row[2], [m for (m,) in db.execute(log, row[:1])])
                for row in free
            ]

    def close(self) -> None:
        self._database.close()
        if self._claim is not None:
            self._claim.release()
            with suppress(OSError):
                Path(self._claim.lock_file).unlink()
        self._claim = None

    def _lock(self, game: str) -> FileLock:
        return FileLock(self._home / f"hosting-{str(game).encode().hex()}.lock", timeout=0)

    def _is_free(self, game: str) -> bool:
        with suppress(Timeout), self._lock(game):
            return True
        return False
