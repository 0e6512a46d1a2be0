"""One SQLite file with a format version. A damaged or newer one is reported and left alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import BadInput


class StoreError(BadInput):
    """Its message names the file and the cause."""


class Database:
    """Nothing is opened until it is needed. A transaction is on the disk when it ends."""

    def __init__(self, path: Path, version: int, schema: str) -> None:
        self.path = path
        self._version = version
        self._schema = schema
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.reporting():
            self._connection = self._connection or self._connect()
            with self._connection:
                yield self._connection

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            raise StoreError(f"{self.path}: {getattr(error, 'strerror', None) or error}") from error

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # it may hold hidden cards
        db = sqlite3.connect(self.path, timeout=1)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > self._version:
                raise sqlite3.DatabaseError("it was written by a newer Tableside")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if version == 0:
                stamp = f"PRAGMA user_version = {self._version}"
                db.executescript(f"BEGIN IMMEDIATE; {self._schema} {stamp}; COMMIT;")
        except (sqlite3.Error, UnicodeError):
            db.close()
            raise
        return db
