"""Background tasks that are neither lost to the garbage collector nor silent when they fail."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: dict[asyncio.Task[Any], None] = {}  # in order, so that a run repeats

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running[task] = None
        task.add_done_callback(self._done)
        return task

    async def stop(self) -> None:
        for task in self._running:
            if not task.cancelling():  # a second cancel would interrupt its clean-up
                task.cancel()
        stopping = asyncio.gather(*self._running, return_exceptions=True)
        try:
            await asyncio.shield(stopping)
        finally:
            await stopping  # even if the caller is cancelled meanwhile

    def _done(self, task: asyncio.Task[Any]) -> None:
        del self._running[task]
        if not task.cancelled() and task.exception() is not None:
            _log.error("a background task failed", exc_info=task.exception())


def new_loop() -> asyncio.AbstractEventLoop:
    """Windows' own kind of loop would bypass LimitedListener.accept."""
    return asyncio.SelectorEventLoop()


def run_loop(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(work)
