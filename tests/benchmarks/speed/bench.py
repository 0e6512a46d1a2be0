"""A desktop to measure on: a 1920x1080 screen with no GPU, a window manager and a speaker."""

import json
import mmap
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tests.support.desktop import manage_windows, open_screen
from tests.support.lan import ROOT, eventually
from tests.support.speaker import Speaker

FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
TIMED_APP = [sys.executable, "-m", "tests.benchmarks.speed.timed_app"]
BUNDLE = ROOT / "build/work/bundle-linux/tableside/tableside"
KPAT = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")

_WIDTH, _HEIGHT = 1920, 1080
_ROOT_EVENTS = "stdbuf", "-oL", "xev", "-root", "-event", "substructure"


class Launch(NamedTuple):
    mapped: float
    painted: float


class Bench:
    def __init__(self, lan):
        self.lan = lan
        self._homes = count()

    @cached_property
    def _env(self):
        folder = self.lan.folder
        env = open_screen(self.lan, 1, f"{_WIDTH}x{_HEIGHT}", "-br", "-noreset", "-fbdir", folder)
        manage_windows(self.lan, 1, env)
        env |= Speaker(self.lan, 1).env
        command = "dbus-daemon", "--session", "--print-address"  # kpat needs one
        bus = self.lan.start(1, *command, env=env, stderr=subprocess.DEVNULL).stdout.readline()
        return env | {"DBUS_SESSION_BUS_ADDRESS": bus.strip()}

    @contextmanager
    def running(self, *command, home=None):
        home = {"TABLESIDE_HOME": str(home or self.lan.folder / f"desk{next(self._homes)}")}
        ours = KPAT not in command
        pipes = {"stdin": subprocess.PIPE, "stderr": None if ours else subprocess.DEVNULL}
        process = self.lan.start(1, *command, env=self._env | home, **pipes)
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    def launch_times(self, *command):
        """From starting the program until its window is mapped, and until it is painted."""
        assert self._env
        with (self.lan.folder / "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        middle = len(screen) - 4 * (_WIDTH * (_HEIGHT // 2 + 50) + _WIDTH // 2)  # off the pointer
        eventually(lambda: not any(screen[middle : middle + 3]))
        # The shell waits in the namespace, so that entering it is not timed.
        waiting = "sh", "-c", 'echo; read go; exec "$@"', "sh", *command
        with ThreadPoolExecutor() as pool, self.running(*_ROOT_EVENTS) as events:
            mapped = pool.submit(_time_of_line, events.stdout, "MapNotify")
            time.sleep(0.3)
            with self.running(*waiting) as process:
                process.stdout.readline()
                began = time.perf_counter()
                print(file=process.stdin, flush=True)
                while not any(screen[middle : middle + 3]):
                    assert process.poll() is None
                    time.sleep(0.002)
                painted = time.perf_counter()
                return Launch(mapped.result(5) - began, painted - began)


def _time_of_line(lines, start):
    next(line for line in lines if line.startswith(start))
    return time.perf_counter()


def ask(app, command):
    print(command, file=app.stdin, flush=True)
    return json.loads(app.stdout.readline())


def hosting(game, *flags):
    return *TIMED_APP, "host", "--game", game, "--bots", 11, *flags
