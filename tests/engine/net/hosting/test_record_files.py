"""Taking games from one history to another."""

from contextlib import closing
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace

from engine.errors import BadInput
from engine.games import GAMES
from engine.net.hosting.record_files import export_records, import_records
from engine.store.history import History
from engine.table.records import MOST_BYTES, read_record, write_record
from tests.support.games import SAMPLES

SKYJO, SKIPPY = (
    SAMPLES / "record-1-skyjo.tableside",
    SAMPLES / "record-1-skippy-taken-over.tableside",
)


@pytest.fixture
def history(home):
    with closing(History(home)) as history:
        yield history


def imported(history, *paths):
    return [step.fault or step.copied for step in import_records(history, paths, GAMES)]


def test_an_export_brings_every_game_to_another_history_and_doubles_none(history, tmp_path):
    assert imported(history, SKYJO, SKIPPY, SKYJO) == [True, True, False]
    steps = list(export_records(history, history.entries(), archive := tmp_path / "games.zip"))
    assert [step.progress for step in steps] == [0.5, 1]

    with closing(History(tmp_path / "gran")) as other:
        assert imported(other, SKYJO) == [True]
        assert sorted(imported(other, archive)) == [False, True]
        assert other.played() == history.played()


def test_each_bad_file_is_named_and_the_rest_come_in(history, tmp_path):
    forged = write_record(replace(read_record(SKYJO.read_bytes()), winners=(0,)))
    (tmp_path / "forged.tableside").write_bytes(forged)
    (tmp_path / "text.zip").write_text("no archive")
    ZipFile(tmp_path / "empty.zip", "w").close()
    with ZipFile(tmp_path / "mixed.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("huge.tableside", b" " * (MOST_BYTES + 9))
        archive.writestr("odd.tableside", b"{}", ZIP_BZIP2)
        archive.writestr("__MACOSX/._good.tableside", b"")
        archive.writestr("folder/good.tableside", SKIPPY.read_bytes())
    names = "forged.tableside", "missing.tableside", "text.zip", "empty.zip", "mixed.zip"

    *faults, good = imported(history, *(tmp_path / name for name in names))

    assert [fault.split(": ")[0] for fault in faults] == [
        *names[:4],
        "mixed.zip/huge.tableside",
        "mixed.zip/odd.tableside",
    ]
    assert "its moves do not lead to its result" in faults[0]
    assert (good, [entry.game for entry in history.entries()]) == (True, ["skippy"])


def test_an_export_that_stops_or_fails_leaves_the_older_file(history, tmp_path):
    imported(history, SKYJO, SKIPPY)
    (folder := tmp_path / "out").mkdir()
    (path := folder / "games.zip").write_text("older")
    with closing(export_records(history, history.entries(), path)) as export:
        next(export)
    assert (list(folder.iterdir()), path.read_text()) == ([path], "older")
    with pytest.raises(BadInput, match=r"games\.zip: No such file"):
        list(export_records(history, history.entries(), folder / "missing" / "games.zip"))
