"""Keeping awake, against stand-ins: the system's own inhibitors are never on the path."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.net.hosting import keep_awake
from engine.net.hosting.keep_awake import kept_awake
from tests.support.lan import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Installs an inhibitor. It notes its flags under its pid, and by default runs its command."""
    for program in ("cat", "sleep"):
        (tmp_path / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, then='for last; do :; done; "$last"'):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/$$.lock"\n{then}\n')
        (tmp_path / name).chmod(0o755)

    return install


def locks(folder):
    """The flags of the inhibitors that are running."""
    running = (lock for lock in folder.glob("*.lock") if Path("/proc", lock.stem, "exe").exists())
    return sorted(flags for lock in running if (flags := lock.read_text().split()))


def test_linux_is_kept_from_idling_and_sleeping_until_the_end(stand_in, tmp_path):
    stand_in("systemd-inhibit")
    with kept_awake():
        eventually(lambda: len(locks(tmp_path)) == 2)
        assert [flags[-2] for flags in locks(tmp_path)] == ["--what=idle", "--what=sleep"]
    eventually(lambda: not locks(tmp_path))


def test_macos_is_caffeinated(stand_in, tmp_path, monkeypatch):
    stand_in("caffeinate")
    monkeypatch.setattr(keep_awake, "sys", SimpleNamespace(platform="darwin"))
    with kept_awake():
        assert eventually(lambda: locks(tmp_path)) == [["-i", "cat"]]
    eventually(lambda: not locks(tmp_path))


def test_windows_is_told_that_the_system_is_required(monkeypatch):
    states = []
    kernel32 = SimpleNamespace(SetThreadExecutionState=lambda state: states.append(state.value))
    monkeypatch.setattr(keep_awake, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    with kept_awake():
        assert eventually(lambda: states) == [0x80000001]
    eventually(lambda: states == [0x80000001, 0x80000000])


@pytest.mark.parametrize("behaviour", [None, "exit 1", "exec sleep 60"])
def test_an_inhibitor_that_is_missing_refuses_or_hangs_holds_nobody_up(
    stand_in, tmp_path, behaviour
):
    if behaviour:
        stand_in("systemd-inhibit", behaviour)
    began = time.monotonic()
    with kept_awake():
        eventually(lambda: len(list(tmp_path.glob("*.lock"))) == (2 if behaviour else 0))
    eventually(lambda: not locks(tmp_path))
    assert time.monotonic() - began < 10


def test_no_lock_outlives_a_killed_host(stand_in, tmp_path):
    stand_in("systemd-inhibit")
    code = "from engine.net.hosting.keep_awake import kept_awake\nwith kept_awake(): input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE) as host:
        eventually(lambda: len(locks(tmp_path)) == 2)
        host.kill()
        eventually(lambda: not locks(tmp_path))
