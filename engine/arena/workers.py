"""A contest spread over processes.

The standard pools can neither stop a bot that hangs nor say whose bot killed a worker.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from engine.arena.runner import Contest
from engine.arena.tally import Tally
from engine.errors import BadInput

MOVE_TIMEOUT = 30
"""Seconds for one move, after which a bot is taken to hang."""

_SPAWN = multiprocessing.get_context("spawn")  # the only way that every system has
_POLL_INTERVAL = 0.25


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows waits on at most 63 handles


def play_contest(
    make_contest: Callable[[], Contest],
    games: int,
    workers: int | None = None,
    played: Callable[[], object] = lambda: None,
) -> list[Tally]:
    """Each worker calls `make_contest` for itself, so it must pickle, though a game need not."""
    numbers, totals = iter(range(games)), list[Tally]()
    with ExitStack() as stack:
        busy = {}
        for _ in range(min(games, workers or cores())):
            worker = _Worker(make_contest)
            stack.callback(worker.stop)
            worker.ask(next(numbers))
            busy[worker.pipe] = worker
        while busy:
            ready = wait(list(busy), _POLL_INTERVAL)
            for pipe, worker in list(busy.items()):
                if pipe not in ready:
                    worker.check_heartbeat(waited=0 if ready else _POLL_INTERVAL)
                    continue
                tallies = worker.answer()
                totals = totals or [Tally() for _ in tallies]
                for total, tally in zip(totals, tallies, strict=True):
                    total.add(tally)
                played()
                if (number := next(numbers, None)) is None:
                    del busy[pipe]
                else:
                    worker.ask(number)
    return totals


class _Heartbeat(ctypes.Structure):
    """Shared memory, which can still be read when its worker hangs or is dead."""

    _fields_ = (("calls", ctypes.c_uint64), ("name", ctypes.c_char * 200))

    def on_call(self, name: str) -> None:
        self.calls += 1
        self.name = name.encode(errors="replace")[:199]

    @property
    def last_called(self) -> str:
        return str(self.name.decode(errors="replace")) or "a bot that was being imported"


class _Worker:
    def __init__(self, make_contest: Callable[[], Contest]) -> None:
        self.pipe, far_end = _SPAWN.Pipe()
        self._heartbeat = _SPAWN.RawValue(_Heartbeat)
        self._calls, self._silent_for = 0, 0.0
        self._process = _SPAWN.Process(target=_work, args=(make_contest, far_end, self._heartbeat))
        with far_end, _ignoring_ctrl_c():
            self._process.start()

    def ask(self, number: int) -> None:
        with suppress(OSError):  # it has died, and `answer` says why
            self.pipe.send(number)

    def answer(self) -> list[Tally]:
        try:
            answer: list[Tally] | str = self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(1)
            status = self._process.exitcode
            raise BadInput(
                f"{self._heartbeat.last_called} ended its process (status {status})"
            ) from None
        if isinstance(answer, str):
            raise BadInput(answer)
        return answer

    def check_heartbeat(self, waited: float) -> None:
        """Waits are added up, since a clock would also count Ctrl-Z or a closed lid."""
        self._silent_for = (
            self._silent_for + waited if self._heartbeat.calls == self._calls else 0.0
        )
        self._calls = self._heartbeat.calls
        if self._silent_for > MOVE_TIMEOUT:
            raise BadInput(
                f"{self._heartbeat.last_called} gave no answer in {MOVE_TIMEOUT} seconds"
            )

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback if Ctrl-C comes as it starts."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(make_contest: Callable[[], Contest], pipe: Any, heartbeat: _Heartbeat) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    sys.stdout = sys.stderr  # what a bot prints must not spoil the JSON
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        number = pipe.recv()
        try:
            contest = make_contest()
        except BadInput as error:
            pipe.send(str(error))
            return
        while True:
            try:
                pipe.send(contest.play(number, heartbeat.on_call))
            except BadInput as error:
                pipe.send(f"game {number + 1}: {error}")
            number = pipe.recv()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
