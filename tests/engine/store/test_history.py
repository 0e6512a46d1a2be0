"""The history of finished games."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.net.hosting.history import add_to_history, from_history
from engine.store.database import StoreError
from engine.store.history import Career, History, Result
from engine.table.records import read_record
from engine.table.replay import Replay
from tests.support.games import SAMPLES

RECORD = read_record((SAMPLES / "record-1-skyjo.tableside").read_bytes())


@pytest.fixture
def history(home):
    with closing(History(home)) as history:
        yield history


def test_a_game_is_kept_once_and_counts_for_each_player(home, history):
    assert (history.entries(), history.careers(), home.exists()) == ([], [], False)
    later = replace(RECORD, ended=RECORD.ended + 9, log=(), winners=(0, 1), scores=(-4, -4, 7))
    for record in (RECORD, later, replace(RECORD, ended=5)):
        add_to_history(home, record)

    newest, oldest = history.entries()

    assert (from_history(history, newest), from_history(history, oldest)) == (later, RECORD)
    assert history.careers() == [
        Career("skyjo", "Chen", False, 2, 2, 3.0),
        Career("skyjo", "Ada", False, 2, 1, 10.5),
        Career("skyjo", "Bruno", False, 2, 0, 15.0),
    ]
    history.forget(newest.id)
    assert (history.entries(), history.careers()[0].games) == ([oldest], 1)


def test_a_format_1_history_opens_whole(home, history):
    home.mkdir()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript((SAMPLES / "history-1.sql").read_text())
    [entry] = history.entries()
    assert history.results(entry.id)[1] == Result("Chen", False, True, 10)
    assert Replay(from_history(history, entry), GAMES).moves == 79


def test_a_damaged_history_is_named_and_left_alone(home, history):
    home.mkdir()
    (path := home / "history.sqlite").write_bytes(garbage := b"somebody's only copy " * 99)
    for attempt in (history.entries, lambda: add_to_history(home, RECORD)):
        with pytest.raises(StoreError, match=r"history\.sqlite: file is not a database"):
            attempt()
    assert path.read_bytes() == garbage
