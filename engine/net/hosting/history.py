"""Putting a finished game into this desktop's history, and getting it out again."""

from contextlib import closing
from pathlib import Path

from engine.store.history import Entry, History, Result
from engine.table.records import MOST_BYTES, name_of, read_record, write_record
from engine.table.saved import Record


def add_to_history(home: Path, record: Record) -> None:
    """Raises StoreError."""
    entry = Entry(name_of(record), record.ended, record.title, record.deal.game)
    results = [
        Result(player.name, player.bot, seat in record.winners, score)
        for seat, (player, score) in enumerate(zip(record.deal.players, record.scores, strict=True))
    ]
    with closing(History(home)) as history:
        history.add(entry, results, write_record(record))


def from_history(history: History, entry: Entry) -> Record:
    """Raises BadInput."""
    return read_record(history.record(entry.id, MOST_BYTES + 1))
