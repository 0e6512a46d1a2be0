"""Finished games in SQLite: a line for the list, each player's result, and the whole record."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import astuple

from engine.store.database import Database, StoreError
from engine.store.results import Entry, Played, Result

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

# The first release ignores this table, so the two can share a history. Its games have no row here.
_DETAILS = """
CREATE TABLE IF NOT EXISTS details (
    id TEXT PRIMARY KEY, serial INTEGER NOT NULL, rules TEXT NOT NULL, scoreboard TEXT NOT NULL
) WITHOUT ROWID
"""
_NO_DETAILS = "WITH details (id, serial, rules, scoreboard) AS (SELECT NULL, NULL, NULL, NULL) "

# A damaged store may hold a date that no calendar takes.
_ENDED = f"max(0, min(ended, {2**33}))"
# A part of the Selection that is None compares as NULL, and so selects every game.
_SELECTED = """
FROM games LEFT JOIN details USING (id)
WHERE ifnull(ended >= ?, TRUE) AND ifnull(ended < ?, TRUE) AND ifnull(game = ?, TRUE)
AND (NOT ? OR (SELECT count(*) FROM results WHERE results.id = games.id AND NOT bot) > 1)
ORDER BY ended DESC, serial DESC
"""

T = TypeVar("T")


class Details(NamedTuple):
    """What tells who were partners, and how a match stood before the game."""

    serial: int = 0
    rules: str = ""
    scoreboard: str = ""


class Selection(NamedTuple):
    since: int | None = None
    before: int | None = None
    game: str | None = None
    among_people: bool = False
    """Only games with two people or more."""


_EVERY_GAME = Selection()


class History:
    """Every method raises StoreError."""

    def __init__(self, home: Path) -> None:
        self._database = Database(home / "history.sqlite", FORMAT_VERSION, _SCHEMA)

    def add(
        self, entry: Entry, results: Sequence[Result], record: bytes, details: Details | None = None
    ) -> None:
        """A game that is there already stays as it is."""
        with self._database.transaction() as db:
            if db.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", entry).rowcount:
                rows = [(entry.id, seat, *astuple(result)) for seat, result in enumerate(results)]
                db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", rows)
                db.execute("INSERT INTO records VALUES (?, ?)", (entry.id, zlib.compress(record)))
                if details is not None:
                    db.execute(_DETAILS)
                    db.execute("REPLACE INTO details VALUES (?, ?, ?, ?)", (entry.id, *details))

    def has(self, game: str) -> bool:
        return bool(self._rows(list[tuple[int]], "SELECT 1 FROM games WHERE id = ?", game))

    def first_ended(self) -> int | None:
        rows = self._rows(list[tuple[int | None]], f"SELECT min({_ENDED}) FROM games")
        return rows[0][0] if rows else None

    def entries(self, selection: Selection = _EVERY_GAME) -> list[Entry]:
        """Newest first."""
        return self._rows(list[Entry], f"SELECT id, {_ENDED}, title, game {_SELECTED}", *selection)

    def played(self, selection: Selection = _EVERY_GAME) -> list[Played]:
        """The entries, with all that statistics need."""
        columns = f"id, {_ENDED}, title, game, ifnull(rules, ''), ifnull(scoreboard, '')"
        games = self._rows(
            list[tuple[str, int, str, str, str, str]], f"SELECT {columns} {_SELECTED}", *selection
        )
        results = defaultdict[object, list[Result]](list)
        rows = self._fetch("SELECT name, bot, won, score, id FROM results ORDER BY id, seat")
        for row, result in zip(rows, self._checked(rows, list[Result]), strict=True):
            results[row[-1]].append(result)
        return [Played(Entry._make(row[:4]), results[row[0]], *row[4:]) for row in games]

    def results(self, game: str) -> list[Result]:
        query = "SELECT name, bot, won, score FROM results WHERE id = ? ORDER BY seat"
        return self._rows(list[Result], query, game)

    def record(self, game: str, most_bytes: int) -> bytes:
        rows = self._rows(list[tuple[bytes]], "SELECT record FROM records WHERE id = ?", game)
        try:
            return zlib.decompressobj().decompress(rows[0][0], most_bytes)
        except (IndexError, zlib.error) as error:
            raise StoreError(f"{self._database.path}: this game's record is damaged") from error

    def forget(self, game: str) -> None:
        with self._database.transaction() as db:
            db.execute(_DETAILS)
            for table in ("games", "results", "records", "details"):
                db.execute(f"DELETE FROM {table} WHERE id = ?", (game,))

    def close(self) -> None:
        self._database.close()

    def _rows(self, shape: type[list[T]], query: str, *values: str | int | None) -> list[T]:
        return self._checked(self._fetch(query, *values), shape)

    def _fetch(self, query: str, *values: str | int | None) -> list[tuple[object, ...]]:
        if not self._database.path.exists():
            return []
        with self._database.reading() as db:
            detailed = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'details'").fetchall()
            return db.execute(query if detailed else _NO_DETAILS + query, values).fetchall()

    def _checked(self, rows: list[tuple[object, ...]], shape: type[list[T]]) -> list[T]:
        try:
            return msgspec.convert(rows, shape, strict=False)
        except msgspec.ValidationError as error:
            raise StoreError(f"{self._database.path}: it is damaged ({error})") from error
