"""Putting a finished game into this desktop's history, and getting it out again."""

from contextlib import closing
from pathlib import Path

from msgspec import json

from engine.store.history import Details, History
from engine.store.results import Entry, Result
from engine.table.records import MOST_BYTES, name_of, read_record, write_record
from engine.table.saved import Record


def add_to_history(home: Path, record: Record) -> None:
    """Raises StoreError."""
    with closing(History(home)) as history:
        add_record(history, record)


def add_record(history: History, record: Record) -> None:
    deal = record.deal
    entry = Entry(name_of(record), record.ended, record.title, deal.game)
    results = [
        Result(player.name, player.bot, seat in record.winners, score)
        for seat, (player, score) in enumerate(zip(deal.players, record.scores, strict=True))
    ]
    scoreboard = json.encode(deal.scoreboard).decode() if deal.scoreboard.match_goes_on else ""
    details = Details(deal.serial, json.encode(deal.rules).decode(), scoreboard)
    history.add(entry, results, write_record(record), details)


def from_history(history: History, entry: Entry) -> Record:
    """Raises BadInput."""
    return read_record(history.record(entry.id, MOST_BYTES + 1))
