"""Sockets and adverts in memory, in place of websockets and zeroconf. Links stall and break."""

import asyncio
import ssl
from collections import deque
from contextlib import asynccontextmanager
from contextvars import ContextVar
from itertools import count
from types import SimpleNamespace

import msgspec
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Close, CloseCode

from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.discovery.advert import Advert
from engine.table.messages import Play

BOOT = ContextVar("boot")
"""The run of a machine that the current task belongs to."""

_HANG_UP = object()


class Socket:
    def __init__(self, network, boot, certificate):
        self.boot, self.other, self._network = boot, None, network
        self._inbox, self._unsent = asyncio.Queue(), deque()
        self._end = self._ping = None
        tls = SimpleNamespace(getpeercert=lambda binary_form: certificate)
        self.transport = SimpleNamespace(abort=self.hang_up, get_extra_info=lambda _: tls)
        network.sockets[self] = None

    @property
    def remote_address(self):
        return self.other.boot.address, 0

    def put(self, message):
        if self._end is not None:
            raise self._end.with_traceback(None)
        if self.boot.alive:
            self._network.overhear(self, message)
            twice = isinstance(message, Play) and self._network.chance.random() < 0.05
            self._unsent.extend([message] * (1 + twice))
            self.flush()

    async def get(self):
        message = await self._inbox.get()
        if message is _HANG_UP:
            self._inbox.put_nowait(_HANG_UP)
            raise self._end.with_traceback(None)
        return message

    def flush(self):
        """As TCP does, it keeps what cannot be sent yet, until a ping goes unanswered."""
        if not self._network.joins(self.boot, self.other.boot):
            if self._ping is None and self._end is None:
                timeout = self._network.chance.uniform(4, 6.3)
                self._ping = asyncio.get_running_loop().call_later(timeout, self._give_up)
            return
        if self._ping is not None:
            self._ping.cancel()
            self._ping = None
        while self._unsent:
            message = self._unsent.popleft()
            if self.other._end is None:
                self.other._inbox.put_nowait(message)
        if self._end is not None:
            self.other.break_off()
            self._network.sockets.pop(self, None)

    def hang_up(self):
        self._finish(None)
        self.flush()

    def break_off(self, sent=None):
        self._unsent.clear()
        self._finish(sent)

    async def close(self):
        self.hang_up()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self.hang_up()

    def _give_up(self):
        self.break_off(Close(CloseCode.INTERNAL_ERROR, "keepalive ping timeout"))

    def _finish(self, sent):
        if self._end is None:
            self._end = ConnectionClosedError(None, sent)
            self._inbox.put_nowait(_HANG_UP)


class Network:
    """`overhear` is told of each message. With `as_json`, the real reader checks it too."""

    def __init__(self, chance, overhear, *, multicast, as_json):
        self.chance, self.overhear, self.sockets = chance, overhear, {}
        self._multicast, self._as_json = multicast, as_json
        self._cuts, self._servers, self._adverts, self._names = [], {}, {}, count()

    @property
    def whole(self):
        return not self._cuts

    def joins(self, one, other):
        apart = any((one.address in side) != (other.address in side) for side in self._cuts)
        return one.alive and other.alive and not apart

    def cut(self, side, seconds):
        def mend():
            self._cuts.remove(side)
            self.stir()

        self._cuts.append(side)
        self.stir()
        asyncio.get_running_loop().call_later(seconds, mend)

    def stir(self):
        for socket in list(self.sockets):
            socket.flush()

    def stand_ins(self):
        """By the dotted name of what each replaces."""

        async def send(socket, message):
            socket.put(message)

        async def receive(reader, socket):
            message = await socket.get()
            return reader.read(msgspec.json.encode(message)) if self._as_json else message

        listener = SimpleNamespace(getsockname=lambda: ("", DEFAULT_PORT), admit=lambda _: None)
        return {
            "engine.net.transport.codec.send": send,
            "engine.net.transport.codec.Reader.receive": receive,
            "engine.net.transport.client.open_websocket": self._connect,
            "engine.net.transport.tls.guest_context": lambda: None,
            "engine.net.transport.certificate.host_context": lambda pem: pem,
            "engine.net.transport.server.open_listener": lambda _port: listener,
            "engine.net.transport.server.serve": self._serve,
            "engine.net.discovery.publish.advertise": self._advertise,
            "engine.net.discovery.browser.browse": self._browse,
        }

    async def _connect(self, _uri, *, host, **_):
        boot = BOOT.get()
        await asyncio.sleep(0.01)
        server = self._servers.get(boot.address if host == "127.0.0.1" else host)
        if server is None or not self.joins(boot, server.boot):
            await asyncio.sleep(60)
            raise TimeoutError
        if server.attend is None:
            raise ConnectionRefusedError
        ours, theirs = Socket(self, boot, server.certificate), Socket(self, server.boot, None)
        ours.other, theirs.other = theirs, ours

        async def attend(attend=server.attend):
            async with theirs:
                await attend(theirs)

        server.boot.start(attend())
        return ours

    @asynccontextmanager
    async def _serve(self, attend, *, ssl, **_):
        boot = BOOT.get()
        server = SimpleNamespace(boot=boot, attend=attend, certificate=_certificate_in(ssl))
        self._servers[boot.address] = server
        try:
            yield
        finally:
            server.attend = None

    async def _advertise(self, summary, port, pin, _trouble):
        boot, name = BOOT.get(), str(next(self._names))
        await asyncio.sleep(1.2)
        self._adverts[name] = boot, Advert(summary().id, Endpoint((boot.address,), port, pin))
        try:
            await asyncio.Event().wait()
        finally:
            if boot.alive:  # a dead host's advert stays
                self._adverts[name] = boot, None

    async def _browse(self, seen, _trouble):
        boot, heard = BOOT.get(), {}
        for second in count():
            heard = heard if second % 30 else {}  # a browser is renewed now and then
            for name, (origin, advert) in self._adverts.items():
                if self._multicast and self.joins(boot, origin) and heard.get(name) != advert:
                    heard[name] = advert
                    seen(name, advert)
            await asyncio.sleep(1)


def _certificate_in(pem):
    return ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER) :])
