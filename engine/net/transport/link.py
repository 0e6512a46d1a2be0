"""A pair of message queues between a guest and a host. codec.pump joins one end to a socket."""

import asyncio
from typing import Generic, TypeAlias, TypeVar

from engine.table.messages import Notice, Request

LONGEST_BACKLOG = 1024

In = TypeVar("In")
Out = TypeVar("Out")


class _SharedState:
    silent = False


class Link(Generic[In, Out]):
    """One end. Iterating over it gives what the other end sends, until either end closes."""

    def __init__(
        self,
        inbox: asyncio.Queue[In | None],
        outbox: asyncio.Queue[Out | None],
        shared: _SharedState,
    ) -> None:
        self._inbox = inbox
        self._outbox = outbox
        self._closed = False
        self._shared = shared

    @property
    def fell_silent(self) -> bool:
        """Whether it ended because the network did, rather than because one side closed it."""
        return self._shared.silent

    def send(self, message: Out) -> None:
        """Never waits: a reader that falls too far behind is cut off, and stalls nobody."""
        if self._outbox.qsize() >= LONGEST_BACKLOG:
            self.close()
        if not self._closed:
            self._outbox.put_nowait(message)

    def close(self, *, silent: bool = False) -> None:
        """What was sent before is still delivered."""
        if not self._closed:
            self._closed, self._shared.silent = True, silent
            self._outbox.put_nowait(None)
            self._inbox.put_nowait(None)

    def __aiter__(self) -> "Link[In, Out]":
        return self

    async def __anext__(self) -> In:
        message = None if self._closed else await self._inbox.get()
        if message is None:
            self._closed = True
            raise StopAsyncIteration
        return message


GuestEnd: TypeAlias = Link[Notice, Request]
HostEnd: TypeAlias = Link[Request, Notice]


def linked() -> tuple[GuestEnd, HostEnd]:
    notices: asyncio.Queue[Notice | None] = asyncio.Queue()
    requests: asyncio.Queue[Request | None] = asyncio.Queue()
    shared = _SharedState()
    return Link(notices, requests, shared), Link(requests, notices, shared)
