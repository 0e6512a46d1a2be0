"""`tableside arena`, with real workers."""

import json
import os
import re
import select
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from engine.arena import workers
from qtclient.main import main
from tests.support.lan import ROOT, TABLESIDE, eventually

MANUAL = (ROOT / "docs" / "bots.md").read_text()
MINE = """
import os, pathlib, time

class Talker:
    def choose(self, view, moves, chance):
        print("hmm")
        return chance.choice(moves)

class Sleeper:
    def choose(self, view, moves, chance):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        time.sleep(100)

class Quitter:
    def choose(self, view, moves, chance):
        os._exit(7)

class Needy(Talker):
    def __init__(self, depth): ...
"""

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and a pty")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("\nimport nothing_of_the_kind\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_bot_in_the_manual_plays_as_the_manual_says(folder, capfd):
    [example] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    [command] = re.findall(r"^tableside (.*tidy:Tidy.*)$", MANUAL, re.MULTILINE)
    (folder / "tidy.py").write_text(example)

    assert len(example.splitlines()) <= 20
    assert main([*command.split(), "--seed", "1"]) == 0
    out, err = capfd.readouterr()
    assert re.search(r"tidy:Tidy +[1-9]\d? +\d+\.\d% +[\d.]+% to [\d.]+%", out)
    assert err == ""


def test_a_seed_gives_the_same_result_with_any_workers(capfd):
    def result(flags):
        assert main(f"arena --players Medium,mine:Talker --games 5 --json {flags}".split()) == 0
        contest = json.loads(capfd.readouterr().out)
        assert sum(player["wins"] for player in contest["players"]) == contest["games"] == 5
        return contest["seed"], [(p["name"], p["wins"], p["moves"]) for p in contest["players"]]

    seed, players = result("--workers 1")
    assert result(f"--workers 2 --seed {seed}") == (seed, players)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("medium", "--players needs 2 to 12 names"),
        ("medium,wizard", "there is no 'wizard' bot"),
        ("medium,medium --set stock=31", "stock cannot be 31"),
        ("medium,mine.py:Talker", "is not module:Class"),
        (
            "medium,absent:Bot",
            "cannot be imported: ModuleNotFoundError: No module named 'absent'\n",
        ),
        ("medium,broken:Bot", "'nothing_of_the_kind' (broken.py, line 2)"),
        ("medium,mine:time", "mine:time is not a class with a method choose"),
        ("medium,mine:Needy", "mine:Needy cannot be made: TypeError"),
        ("medium,mine:Quitter", "mine:Quitter ended its process (status 7)"),
    ],
)
def test_what_goes_wrong_is_one_line_and_status_2(capfd, flags, cause):
    assert main(f"arena --workers 1 --players {flags}".split()) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.full
def test_a_bot_that_hangs_is_named(capfd, monkeypatch):
    monkeypatch.setattr(workers, "MOVE_TIMEOUT", 5)
    assert main(["arena", "--players", "medium,mine:Sleeper"]) == 2
    assert capfd.readouterr().err == "tableside: mine:Sleeper gave no answer in 5 seconds\n"


@linux_only
@pytest.mark.parametrize(("end", "status"), [("ctrl-c", 130), ("kill", -9)])
def test_no_worker_outlives_the_arena(folder, end, status):
    command = [*TABLESIDE, "arena", "--players", "medium,mine:Sleeper", "--workers", "2"]
    # A shell's background job inherits a deaf ear for Ctrl+C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    alone = {"start_new_session": True, "preexec_fn": listen}
    with subprocess.Popen(command, stderr=subprocess.PIPE, **alone) as arena:
        eventually(lambda: len(list(folder.glob("*.pid"))) == 2)
        if end == "ctrl-c":
            os.killpg(arena.pid, signal.SIGINT)
        else:
            arena.kill()
        assert arena.communicate(timeout=20) == (None, b"")
    assert arena.returncode == status
    for worker in folder.glob("*.pid"):
        eventually(lambda program=Path("/proc", worker.stem, "exe"): not program.exists())


@linux_only
def test_a_terminal_is_shown_the_progress():
    screen, terminal = os.openpty()
    command = [*TABLESIDE, "arena", "--players", "medium,medium", "--games", "2", "--json"]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    )
    shown = b""
    while select.select([screen], [], [], 0)[0]:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"2/2" in shown
    assert json.loads(done.stdout)["games"] == 2


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_partners_need_an_even_number_from_four(seats, capfd):
    assert main(["arena", "--players", ",".join(["easy"] * seats), "--set", "partners=true"]) == 2
    assert f"an even number of --players, from 4, not {seats}" in capfd.readouterr().err
