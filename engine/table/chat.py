"""What guests say to each other, within limits."""

from collections.abc import Callable

from engine.table.effects import GuestId, Refusal
from engine.table.messages import Said
from engine.table.rate_limit import TokenBucket
from engine.table.text import LONGEST_REMARK, one_line

BURST = 5
REMARKS_A_SECOND = 0.5


class Chat:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._buckets: dict[GuestId, TokenBucket] = {}

    def remark(self, guest: GuestId, name: str, text: str) -> Said:
        text = one_line(text)
        if not 0 < len(text) <= LONGEST_REMARK:
            raise Refusal("bad_remark", LONGEST_REMARK)
        fresh = TokenBucket(BURST, REMARKS_A_SECOND, self._clock)
        if not self._buckets.setdefault(guest, fresh).spend():
            raise Refusal("chat_too_fast")
        return Said(name, text)

    def forget(self, guest: GuestId) -> None:
        self._buckets.pop(guest, None)
