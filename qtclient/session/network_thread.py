"""The one thread that runs hosts, sockets and discovery, so a busy window stalls no table."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from engine.net.tasks import Tasks, new_loop

_FAREWELL_SECONDS = 3


class NetworkThread(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._loop = new_loop()
        self._tasks = Tasks()
        self._thread = Thread(target=self._loop.run_forever, name="network", daemon=True)
        self._thread.start()

    def job(self) -> "NetworkJob":
        return NetworkJob(self)

    def call(self, work: Callable[..., object], *arguments: object) -> None:
        """Run this on the network thread."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(work, *arguments)

    def post(self, work: Callable[[], object]) -> None:
        """Run this on the window's thread."""
        self._posted.emit(work)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Call this from the network thread only."""
        return self._tasks.start(work)

    def stop(self) -> None:
        """Wait until guests have been told and adverts withdrawn."""

        async def shut_down() -> None:
            await asyncio.wait([asyncio.create_task(self._tasks.stop())], timeout=_FAREWELL_SECONDS)
            self._loop.stop()

        asyncio.run_coroutine_threadsafe(shut_down(), self._loop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Callable[[], object]) -> None:
        work()


class NetworkJob:
    """Work on the network thread, from which the window hears nothing once it is cancelled."""

    def __init__(self, network: NetworkThread) -> None:
        self.network = network
        self._task: asyncio.Task[object] | None = None
        self._cancelled = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        def begin() -> None:
            self._task = self.network.spawn(work)

        self.network.call(begin)

    def relay(self, slot: Callable[..., object]) -> Callable[..., None]:
        """What the network thread calls, to have `slot` run on the window's thread."""

        def deliver(*arguments: object) -> None:
            if not self._cancelled:
                slot(*arguments)

        return lambda *arguments: self.network.post(partial(deliver, *arguments))

    def cancel(self) -> None:
        if not self._cancelled:
            self._cancelled = True
            self.network.call(lambda: self._task and self._task.cancel())
