"""Why a guest did not get to a table. Each has a Reason, which the window or command words."""

from engine.cards.model import Reason


class NotJoined(Exception):
    def __init__(self, key: str, *values: int | str) -> None:
        super().__init__(key, *values)
        self.reason = Reason(key, values)


class Unreachable(NotJoined):
    """No table answered."""


class TurnedAway(NotJoined):
    """A table answered, and said no."""


class Ambiguous(NotJoined):
    """Several tables have the title."""


class Malformed(Exception):
    """The peer, not this program, broke the protocol."""

    def in_brief(self) -> str:
        """Safe to show, although it may quote what the peer sent."""
        return ascii(str(self))[1:-1][:200]
