"""Who may come in from a browser: the invited, the seated, and watchers whom the host allows."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from itertools import count

from engine.web.status import WatchRequest

MOST_ASKING = 3
ANSWER_TIMEOUT = 120.0


def new_token() -> str:
    return secrets.token_urlsafe(16)


def key_of_token(token: str) -> str:
    """The prefix keeps a token from ever hashing to a desktop's key."""
    return sha256(f"tableside phone {token}".encode()).hexdigest()[:32]


class Access:
    """`changed` is called after each change to the public attributes."""

    def __init__(self, invitation: str | None, changed: Callable[[], None]) -> None:
        self.invitation = invitation
        self.seat_codes: dict[str, str] = {}
        """By a player's name, the token that gives one phone their seat."""
        self.asking: dict[WatchRequest, asyncio.Future[bool]] = {}
        self.allowed_to_watch: set[str] = set()
        self._changed = changed
        self._numbers = count(1)

    def invite(self) -> None:
        self.invitation = self.invitation or new_token()
        self._changed()

    def withdraw(self) -> None:
        self.invitation = None
        self.seat_codes.clear()
        self._changed()

    def offer_seat(self, name: str) -> None:
        self.seat_codes.setdefault(name, new_token())
        self._changed()

    def is_invited(self, token: str) -> bool:
        return self.invitation is not None and _same(token, self.invitation)

    def redeem(self, token: str) -> str | None:
        """The name whose seat this code gives. It works once."""
        name = next((name for name, code in self.seat_codes.items() if _same(token, code)), None)
        if name is not None:
            del self.seat_codes[name]
            self._changed()
        return name

    async def ask_to_watch(self, key: str, name: str, address: str) -> bool:
        """One address may ask only once at a time, so that it cannot crowd out the others."""
        if len(self.asking) >= MOST_ASKING or any(r.address == address for r in self.asking):
            return False
        request = WatchRequest(next(self._numbers), name, address)
        answer = self.asking[request] = asyncio.get_running_loop().create_future()
        self._changed()
        try:
            with suppress(TimeoutError):
                if await asyncio.wait_for(answer, ANSWER_TIMEOUT):
                    self.allowed_to_watch.add(key)
        finally:
            del self.asking[request]
            self._changed()
        return key in self.allowed_to_watch

    def answer(self, number: int, allow: bool) -> None:
        for request, answer in self.asking.items():
            if request.number == number and not answer.done():
                answer.set_result(allow)


def _same(token: str, secret: str) -> bool:
    return compare_digest(token.encode(errors="replace"), secret.encode())
