"""The history of finished games."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.net.hosting.history import add_to_history, from_history
from engine.presentation.statistics import finished_matches
from engine.store.database import StoreError
from engine.store.history import Details, History, Selection
from engine.store.results import Entry, Result
from engine.table.records import read_record
from engine.table.replay import Replay
from tests.support.games import SAMPLES

RECORD = read_record((SAMPLES / "record-1-skyjo.tableside").read_bytes())


@pytest.fixture
def history(home):
    with closing(History(home)) as history:
        yield history


def test_a_game_is_kept_once_and_counts_for_each_player(home, history):
    assert (history.entries(), history.played(), home.exists()) == ([], [], False)
    later = replace(RECORD, ended=RECORD.ended + 9, log=(), winners=(0, 1), scores=(-4, -4, 7))
    for record in (RECORD, later, replace(RECORD, ended=5)):
        add_to_history(home, record)

    newest, oldest = history.entries()

    assert (from_history(history, newest), from_history(history, oldest)) == (later, RECORD)
    assert [game.results[0] for game in history.played()] == [
        Result("Ada", False, True, -4),
        Result("Ada", False, False, 25),
    ]
    history.forget(newest.id)
    assert (history.entries(), len(history.played())) == ([oldest], 1)


@pytest.mark.parametrize(
    ("selection", "found"),
    [
        (Selection(), "cba"),
        (Selection(since=20), "cb"),
        (Selection(since=10, before=30), "ba"),
        (Selection(game="skyjo"), "b"),
        (Selection(among_people=True), "ba"),
    ],
)
def test_games_are_selected_by_period_game_and_company(history, selection, found):
    for name, ended, game in (("a", 10, "skippy"), ("b", 20, "skyjo"), ("c", 30, "skippy")):
        results = Result("Ada", False, True, 0), Result("Dot", name == "c", False, 3)
        history.add(Entry(name, ended, "Den", game), results, b"")
    assert "".join(entry.id for entry in history.entries(selection)) == found
    assert [game.entry for game in history.played(selection)] == history.entries(selection)


def test_games_that_end_in_one_second_keep_their_order(history):
    for serial, name in enumerate("bca"):
        history.add(Entry(name, 10, "Den", "skippy"), (), b"", Details(serial))
    assert [entry.id for entry in history.entries()] == ["a", "c", "b"]


def test_a_format_1_history_opens_whole(home, history):
    home.mkdir()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript((SAMPLES / "history-1.sql").read_text())
    [entry] = history.entries()
    assert history.results(entry.id)[1] == Result("Chen", False, True, 10)
    assert Replay(from_history(history, entry), GAMES).moves == 79
    assert history.played() == [(entry, history.results(entry.id), "", "")]

    add_to_history(home, from_history(history, entry))
    add_to_history(home, replace(RECORD, ended=5, log=()))
    assert [game.entry.ended for game in history.played()] == [entry.ended, 5]


def test_a_history_with_details_opens_whole(home, history):
    home.mkdir()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript((SAMPLES / "history-1-details.sql").read_text())
    [match] = finished_matches(history.played(), GAMES)
    assert Replay(from_history(history, match.last), GAMES).record.deal.rules["partners"]
    assert len(match.champions) == 2


def test_a_damaged_history_is_named_and_left_alone(home, history):
    home.mkdir()
    (path := home / "history.sqlite").write_bytes(garbage := b"somebody's only copy " * 99)
    for attempt in (history.entries, lambda: add_to_history(home, RECORD)):
        with pytest.raises(StoreError, match=r"history\.sqlite: file is not a database"):
            attempt()
    assert path.read_bytes() == garbage
