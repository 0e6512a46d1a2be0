"""Finished games in SQLite: a line for the list, each player's result, and the whole record."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from engine.store.database import Database, StoreError

FORMAT_VERSION = 1

# The records lie apart, so that listing many games reads none of them.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, ended INTEGER NOT NULL, title TEXT NOT NULL, game TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS results (
    id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot INTEGER NOT NULL,
    won INTEGER NOT NULL, score INTEGER NOT NULL, PRIMARY KEY (id, seat)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS records (id TEXT PRIMARY KEY, record BLOB NOT NULL);
"""

T = TypeVar("T")


class Entry(NamedTuple):
    id: str
    ended: int
    title: str
    game: str


class Result(NamedTuple):
    name: str
    bot: bool
    won: bool
    score: int


class Career(NamedTuple):
    """All the results of one name in one game."""

    game: str
    name: str
    bot: bool
    games: int
    wins: int
    average: float


class History:
    """Every method raises StoreError."""

    def __init__(self, home: Path) -> None:
        self._database = Database(home / "history.sqlite", FORMAT_VERSION, _SCHEMA)

    def add(self, entry: Entry, results: Sequence[Result], record: bytes) -> None:
        """A game that is there already stays as it is."""
        with self._database.transaction() as db:
            if db.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", entry).rowcount:
                rows = [(entry.id, seat, *result) for seat, result in enumerate(results)]
                db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", rows)
                db.execute("INSERT INTO records VALUES (?, ?)", (entry.id, zlib.compress(record)))

    def entries(self) -> list[Entry]:
        """Newest first."""
        return self._rows(list[Entry], "SELECT * FROM games ORDER BY ended DESC")

    def results(self, game: str) -> list[Result]:
        query = "SELECT name, bot, won, score FROM results WHERE id = ? ORDER BY seat"
        return self._rows(list[Result], query, game)

    def careers(self) -> list[Career]:
        """People before bots, and then by wins."""
        query = """
            SELECT game, name, bot, count(*), sum(won), avg(score)
            FROM results JOIN games USING (id)
            GROUP BY game, name, bot ORDER BY game, bot, sum(won) DESC, name
        """
        return self._rows(list[Career], query)

    def record(self, game: str, most_bytes: int) -> bytes:
        rows = self._rows(list[tuple[bytes]], "SELECT record FROM records WHERE id = ?", game)
        try:
            return zlib.decompressobj().decompress(rows[0][0], most_bytes)
        except (IndexError, zlib.error) as error:
            raise StoreError(f"{self._database.path}: this game's record is damaged") from error

    def forget(self, game: str) -> None:
        with self._database.transaction() as db:
            for table in ("games", "results", "records"):
                db.execute(f"DELETE FROM {table} WHERE id = ?", (game,))

    def close(self) -> None:
        self._database.close()

    def _rows(self, shape: type[list[T]], query: str, *values: str) -> list[T]:
        if not self._database.path.exists():
            return []
        with self._database.reading() as db:
            rows = db.execute(query, values).fetchall()
        try:
            return msgspec.convert(rows, shape, strict=False)
        except msgspec.ValidationError as error:
            raise StoreError(f"{self._database.path}: it is damaged ({error})") from error
