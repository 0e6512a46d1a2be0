"""How far each player at this machine saw the game at each table go, in SQLite."""

import time
from collections.abc import Sequence
from pathlib import Path

from engine.store.database import Database

FORMAT_VERSION = 1
MOST_SEATS_KEPT = 100

_SCHEMA = """
CREATE TABLE IF NOT EXISTS seats (
    "table" TEXT NOT NULL, key TEXT NOT NULL, time REAL NOT NULL, seen TEXT NOT NULL,
    PRIMARY KEY ("table", key)
);
"""


class SeenStore:
    """Every method raises StoreError. Written at each move, it does not wait for the disk."""

    def __init__(self, home: Path) -> None:
        self._database = Database(home / "seen.sqlite", FORMAT_VERSION, _SCHEMA, durable=False)
        self._pruned = False

    def write(self, table: str, key: str, seen: str) -> None:
        with self._database.transaction() as db:
            db.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", (table, key, time.time(), seen))
            if not self._pruned:
                newest = "SELECT rowid FROM seats ORDER BY time DESC LIMIT ?"
                db.execute(f"DELETE FROM seats WHERE rowid NOT IN ({newest})", (MOST_SEATS_KEPT,))
        self._pruned = True

    def read(self, table: str) -> Sequence[tuple[str, bytes]]:
        """What was seen at this table, by each player's key."""
        if not self._database.path.exists():
            return []
        with self._database.reading() as db:
            query = 'SELECT key, CAST(seen AS BLOB) FROM seats WHERE "table" = ?'
            return db.execute(query, (table,)).fetchall()

    def close(self) -> None:
        self._database.close()
