"""Keeping the machine from dozing off while it hosts. A closed lid still puts it to sleep."""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Event, Thread

_LOGIND = "systemd-inhibit", "--who=Tableside", "--why=Hosting a table"
_INHIBITORS: dict[str, list[tuple[str, ...]]] = {
    # Two locks, since a desktop may heed only the second, and a remote login gets only the first.
    "linux": [(*_LOGIND, "--what=idle"), (*_LOGIND, "--what=sleep")],
    "darwin": [("caffeinate", "-i")],
}
_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1


@contextmanager
def kept_awake() -> Iterator[None]:
    """It never waits, and does nothing where the system has no way or refuses."""
    with ExitStack() as holds:
        for command in _INHIBITORS.get(sys.platform, ()):
            with suppress(OSError):
                holds.enter_context(_inhibited_by(command))
        if sys.platform == "win32":
            released = Event()
            Thread(target=_require_system, args=(released,), name="awake", daemon=True).start()
            holds.callback(released.set)
        yield


@contextmanager
def _inhibited_by(command: Sequence[str]) -> Iterator[None]:
    """The lock lasts as long as `cat`, whose input ends with this process, even on SIGKILL."""
    inhibitor = Popen(
        [*command, "cat"],
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=DEVNULL,
        env=_system_environment(),
        start_new_session=True,  # away from the terminal, where it might ask for a password
    )
    assert inhibitor.stdin is not None
    Thread(target=inhibitor.wait, name="awake", daemon=True).start()
    with inhibitor.stdin:
        try:
            yield
        finally:
            inhibitor.terminate()  # it may still be waiting for the system's answer


def _system_environment() -> dict[str, str]:
    """A frozen app puts its own libraries first, which the system's programs must not load."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _require_system(released: Event) -> None:
    """Windows keeps this state by thread, so with a thread each, holds cannot undo each other."""
    if sys.platform == "win32":
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint32(_CONTINUOUS | _SYSTEM_REQUIRED))
        released.wait()
        set_state(ctypes.c_uint32(_CONTINUOUS))
