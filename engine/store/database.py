"""One SQLite file with a format version. A damaged or newer one is reported and left alone."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import BadInput

_LONGEST_WAIT = 2.0  # a host that is silent for longer loses its guests
_SHORT_WAIT = 0.1  # so that a lock which is never let go does not slow play
_BETWEEN_TRIES = 0.001

# A damaged file can give a text that is no UTF-8, or a length that no memory could hold.
SQLITE_ERRORS = sqlite3.Error, UnicodeError, MemoryError


class StoreError(BadInput):
    """Its message names the file and the cause."""


class Database:
    """Nothing is opened until it is needed. A `durable` transaction is on the disk when it ends."""

    def __init__(self, path: Path, version: int, schema: str, *, durable: bool = True) -> None:
        self.path = path
        self._version = version
        self._schema = schema
        self._durable = durable
        self._was_locked = False
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.reporting():
            try:
                self._connection = self._connection or self._connect()
                self._patiently(self._connection, "BEGIN IMMEDIATE")
                self._was_locked = False
                with self._connection:
                    yield self._connection
            except SQLITE_ERRORS:
                self.close()  # a connection that was opened on a read-only disk stays read-only
                raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """It works on a read-only or full disk too, where SQLite cannot make its index file."""
        with self.reporting():
            try:
                db = self._connect()
            except sqlite3.OperationalError:
                db = self._connect_read_only()
            try:
                db.execute("BEGIN")
                self._patiently(db, "SELECT count(*) FROM sqlite_master")
                yield db
            finally:
                db.close()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except MemoryError as error:
            raise StoreError(f"{self.path}: it is damaged, or too large") from error
        except (*SQLITE_ERRORS, OSError) as error:
            raise StoreError(f"{self.path}: {getattr(error, 'strerror', None) or error}") from error

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # it may hold hidden cards
        db = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        try:
            version = self._checked_version(db)
            self._patiently(db, "PRAGMA journal_mode = WAL")
            self._patiently(db, f"PRAGMA synchronous = {'FULL' if self._durable else 'NORMAL'}")
            # On macOS, a plain fsync leaves the data in the drive's own cache.
            db.execute(f"PRAGMA fullfsync = {int(self._durable)}")
            if version == 0:
                self._patiently(db, "BEGIN IMMEDIATE")
                for statement in self._schema.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {self._version}")
                db.commit()
        except SQLITE_ERRORS:
            db.close()
            raise
        return db

    def _connect_read_only(self) -> sqlite3.Connection:
        journal = self.path.with_name(f"{self.path.name}-wal")
        way = "readonly_shm" if journal.exists() and journal.stat().st_size else "immutable"
        uri = f"{self.path.absolute().as_uri()}?mode=ro&{way}=1"
        db = sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True)
        try:
            if self._checked_version(db) == 0:  # the disk was full before anything was stored
                db.close()
                db = sqlite3.connect(":memory:", isolation_level=None)
                db.executescript(self._schema)
        except SQLITE_ERRORS:
            db.close()
            raise
        return db

    def _checked_version(self, db: sqlite3.Connection) -> int:
        version = int(self._patiently(db, "PRAGMA user_version")[0][0])
        if version > self._version:
            raise sqlite3.DatabaseError("it was written by a newer Tableside")
        return version

    def _patiently(self, db: sqlite3.Connection, statement: str) -> list[tuple[int, ...]]:
        """SQLite's own waiting skips a change of journal, and lets a busy writer starve it."""
        patient = self._durable and not self._was_locked
        deadline = time.monotonic() + (_LONGEST_WAIT if patient else _SHORT_WAIT)
        while True:
            try:
                return db.execute(statement).fetchall()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                if time.monotonic() > deadline:
                    self._was_locked = True
                    raise
            time.sleep(_BETWEEN_TRIES)
