"""A table's code, checked with SPAKE2: neither side learns it, and each try tests one guess."""

import hmac
from collections.abc import Callable

from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve
from websockets.asyncio.connection import Connection

from engine.net.errors import Malformed, TurnedAway
from engine.net.transport import codec
from engine.net.transport.handshake import CODE_CHANGED, Code
from engine.table.messages import Farewell
from engine.table.rate_limit import TokenBucket
from engine.table.text import plain_code

TRIES_AN_ADDRESS = 5, 1 / 60
TRIES_A_TABLE = 20, 1 / 20
"""So many wrong codes at once, and then so many a second."""

_MOST_ADDRESSES = 256


class CodeVerifier:
    """The host's side."""

    def __init__(
        self, code: str, pin: str, clock: Callable[[], float], former: str | None = None
    ) -> None:
        self._code = code
        self._former = former
        self._due_the_new_code: set[str | None] = set()
        self._pin = pin
        self._clock = clock
        self._tries = TokenBucket(*TRIES_A_TABLE, clock)
        self._tries_from: dict[str, TokenBucket] = {}

    async def check(
        self, peer: Connection, first: Code, nonce: str, address: str, seated: str | None
    ) -> None:
        """Raises TurnedAway. `seated` is the key of a player with a seat, whom nobody can lock out.

        Such a player may know only the former code. A try tests one code, so the two take turns.
        """
        buckets = [] if seated else [self._bucket(address), self._tries]
        if not all(bucket.spend() for bucket in buckets):
            raise TurnedAway("too_many_tries")
        either = seated is not None and self._former is not None
        former = self._former if either and seated not in self._due_the_new_code else None
        exchange = _Exchange(SPAKE2_B, former or self._code, self._pin, nonce)
        exchange.finish(first)
        await codec.send(peer, exchange.opening)
        try:
            exchange.verify(b"guest", await _receive(peer))
        except TurnedAway:
            if not either:
                raise
            self._due_the_new_code ^= {seated}
            raise TurnedAway(CODE_CHANGED.key, *CODE_CHANGED.values) from None
        await codec.send(peer, exchange.confirmation(b"host"))
        for bucket in buckets:
            bucket.refund()

    def _bucket(self, address: str) -> TokenBucket:
        if len(self._tries_from) >= _MOST_ADDRESSES and address not in self._tries_from:
            del self._tries_from[next(iter(self._tries_from))]
        return self._tries_from.setdefault(address, TokenBucket(*TRIES_AN_ADDRESS, self._clock))


async def unlock(host: Connection, code: str, pin: str, nonce: str) -> None:
    """The guest's side. Raises TurnedAway, also if the host only pretends to know the code."""
    exchange = _Exchange(SPAKE2_A, code, pin, nonce)
    await codec.send(host, exchange.opening)
    exchange.finish(await _receive(host))
    await codec.send(host, exchange.confirmation(b"guest"))
    exchange.verify(b"host", await _receive(host))


class _Exchange:
    """With the pin in it, someone in the middle cannot pass it on to the real table."""

    def __init__(self, side: type, code: str, pin: str, nonce: str) -> None:
        self._spake = side(plain_code(code).encode(), idA=nonce.encode(), idB=pin.encode())
        self.opening = Code(self._spake.start())
        self._key = b""

    def finish(self, theirs: Code) -> None:
        try:
            self._key = self._spake.finish(theirs.data)
        except (SPAKEError, NotOnCurve, ValueError, AssertionError) as error:
            raise Malformed("the code's exchange is not SPAKE2") from error

    def confirmation(self, side: bytes) -> Code:
        return Code(hmac.digest(self._key, side, "sha256"))

    def verify(self, side: bytes, theirs: Code) -> None:
        if not hmac.compare_digest(theirs.data, self.confirmation(side).data):
            raise TurnedAway("wrong_code")


async def _receive(peer: Connection) -> Code:
    answer = await codec.CODES.receive(peer)
    if isinstance(answer, Farewell):
        raise TurnedAway(answer.reason.key, *answer.reason.values)
    return answer
