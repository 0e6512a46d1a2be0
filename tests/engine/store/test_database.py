"""Stores that are shared, and stores on disks that cannot be written."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from engine.store.database import StoreError
from engine.store.saved_games import GameStore, Stored
from tests.support.lan import ROOT, TABLESIDE


def test_hosts_that_start_together_on_one_home_all_save_everything(home):
    def host(game):
        with closing(GameStore(home)) as store:
            together.wait()
            store.write(Stored(game, 0, "{}", ()))
            for number in range(1, 41):
                store.update(game, None, [(number, "[]")])

    together = Barrier(4)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(host, "abcd"))
    with closing(GameStore(home)) as store:
        assert [len(game.moves) for game in store.read()] == [40] * 4


def test_a_store_that_another_program_has_locked_works_again_once_it_lets_go(home, monkeypatch):
    monkeypatch.setattr("engine.store.database._LONGEST_WAIT", 0)
    with closing(GameStore(home)) as store:
        store.write(Stored("game", 0, "{}", ()))
        with closing(sqlite3.connect(home / "games.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError, match="locked"):
                store.update("game", None, [(1, "[]")])
        store.update("game", None, [(1, "[]")])
        assert store.read()[0].moves == [(1, "[]")]


def test_a_move_is_synced_past_the_drives_cache(home):
    with closing(GameStore(home)) as store, store._database.transaction() as db:
        settings = [
            db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")
        ]
    assert settings == [(2,), (1,)]


_FILL = """
import os, sys
from pathlib import Path
from engine.store.keys import secret_of
from engine.store.saved_games import GameStore, Stored
home, store = Path(sys.argv[1]), GameStore(Path(sys.argv[1]))
with secret_of("Ada", home) as secret:
    print(secret.hex(), flush=True)
store.claim("game")
store.write(Stored("game", 0, "{}", [(1, "[]")]))
os._exit(0) if sys.argv[2] == "crash" else store.close()
"""
_READ = """
import sys
from pathlib import Path
from engine.store.keys import secret_of
from engine.store.saved_games import GameStore
home = Path(sys.argv[1])
with secret_of("Ada", home) as secret, secret_of("Ada", home) as namesake:
    print(secret.hex(), namesake != secret, len(GameStore(home).read()[0].moves))
"""
_OLD_HISTORY = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1] + "/history.sqlite")
db.execute("PRAGMA journal_mode = WAL")
db.executescript(open("tests/samples/history-1.sql").read())
db.close()
"""
_SPOIL = {
    "read-only": 'mount -o remount,ro "$1"',
    "full": '{ cat /dev/zero > "$1/filler" 2>/dev/null; true; }',
}


@pytest.mark.parametrize("ending", ["crash", "close"])
@pytest.mark.parametrize("disk", _SPOIL)
def test_keys_and_saves_are_read_from_a_home_that_cannot_be_written(isolated, home, disk, ending):
    if not shutil.which("unshare"):
        pytest.skip("needs a mount namespace")
    home.mkdir()
    script = f'mount -t tmpfs -o size=400k tmpfs "$1" && "$2" -c "$3" "$1" {ending}'
    script += f' && {_SPOIL[disk]} && "$2" -c "$4" "$1"'
    command = "unshare", "-m", "sh", "-c", script, "sh", home, sys.executable, _FILL, _READ
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    secret, *after = done.stdout.split()
    assert after == [secret, "True", "1"], done.stderr


def test_the_first_releases_history_is_read_from_a_read_only_disk(isolated, home):
    if not shutil.which("unshare"):
        pytest.skip("needs a mount namespace")
    home.mkdir()
    script = f'mount -t tmpfs tmpfs "$1" && "$2" -c "$3" "$1" && {_SPOIL["read-only"]}'
    script += ' && export TABLESIDE_HOME="$1" && shift 3 && "$@" history --json'
    arguments = home, sys.executable, _OLD_HISTORY, *TABLESIDE
    command = "unshare", "-m", "sh", "-c", script, "sh", *arguments
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert '"winners": ["Chen"]' in done.stdout, done.stderr
