"""Unfinished games in SQLite: a header each, and an append-only log of moves."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from engine.store.database import SQLITE_ERRORS, Database, StoreError

FORMAT_VERSION = 1

_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, began REAL NOT NULL, header TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS moves (
    game TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
"""
_FOR_A_LOOK = 0.1  # a lobby that lists the games holds each lock for a moment


class HostedElsewhere(StoreError):
    pass


class Stored(NamedTuple):
    """Damage may have left anything in any field."""

    id: str
    began: float
    header: str
    moves: Sequence[tuple[int, str]]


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
                lock.acquire(timeout=_FOR_A_LOOK)
            except Timeout as error:
                hosted = f"{self._database.path}: another Tableside is hosting this game"
                raise HostedElsewhere(hosted) from error
        self._claim = lock

    def write(self, game: Stored, *, damaged_after: int | None = None) -> None:
        """In place of any game of that id. Its moves past the damage stay, under another id."""
        with self._database.transaction() as db:
            if damaged_after is not None:
                rename = "UPDATE OR REPLACE moves SET game = ? WHERE game = ? AND number > ?"
                db.execute(rename, (f"{game.id}.damaged", game.id, damaged_after))
            db.execute("DELETE FROM moves WHERE game = ?", (game.id,))
            db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", game[:3])
            _add_moves(db, game.id, game.moves)

    def update(self, game: str, header: str | None, moves: Sequence[tuple[int, str]]) -> None:
        with self._database.transaction() as db:
            if header is not None:
                db.execute("UPDATE games SET header = ? WHERE id = ?", (header, game))
            _add_moves(db, game, moves)

    def forget(self, game: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM moves WHERE game IN (?, ?)", (game, f"{game}.damaged"))
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def read(self, game: str | None = None) -> list[Stored]:
        """That game, or else all that no process is hosting, newest first."""
        if not self._database.path.exists():
            return []
        with self._database.reading() as db:
            db.text_factory = lambda data: data.decode(errors="surrogateescape")
            rows = db.execute("SELECT rowid, id, began FROM games ORDER BY began DESC").fetchall()
            wanted = (r for r in rows if (self.is_free(r[1]) if game is None else r[1] == game))
            return [_read_game(db, *row) for row in wanted]

    def is_free(self, game: str) -> bool:
        try:
            with self._lock(game):
                return True
        except Timeout:
            return False
        except OSError:  # where no lock can be made, nobody can hold one
            return True

    def close(self) -> None:
        self._database.close()
        if self._claim is not None:
            self._claim.release()
            with suppress(OSError):
                Path(self._claim.lock_file).unlink()
        self._claim = None

    def _lock(self, game: str) -> FileLock:
        name = str(game).encode(errors="replace").hex()
        return FileLock(self._home / f"hosting-{name}.lock", timeout=0)


def _add_moves(db: sqlite3.Connection, game: str, moves: Sequence[tuple[int, str]]) -> None:
    rows = [(game, number, move) for number, move in moves]
    db.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", rows)


def _read_game(db: sqlite3.Connection, row: int, game: str, began: float) -> Stored:
    """As far as it can be read: a bad page costs no other game."""
    header, moves = "", []
    with suppress(*SQLITE_ERRORS):
        found = db.execute("SELECT header FROM games WHERE rowid = ?", (row,)).fetchone()
        header = found[0] if found else ""
        log = "SELECT number, move FROM moves WHERE game = ? ORDER BY number"
        for move in db.execute(log, (game,)):
            moves.append(move)
    return Stored(game, began, header, moves)
