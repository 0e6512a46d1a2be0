"""Waiting for players who have dropped out of a game, and stopping if all of them have."""

from collections.abc import Callable

from engine.table import messages as m
from engine.table.effects import GuestId, Refusal
from engine.table.seating import Seating
from engine.table.timers import Timer

GRACE = 60.0


class DisconnectTimers:
    def __init__(self, seating: Seating, clock: Callable[[], float]) -> None:
        self.stranded = False
        """It may be the host that is cut off, while its guests carry on elsewhere."""
        self.waits: dict[GuestId, Timer] = {}
        self._seating = seating
        self._sitters = seating.sitters
        self._clock = clock

    def suspect_own_network(self, roster: m.Roster, *, silent: bool) -> None:
        """One guest who hangs up shows that the network works. Silence, or several, does not."""
        self.stranded |= silent or len({guest.desktop for guest in roster.guests}) > 1

    def wait_for(self, guest: GuestId | None, seconds: float) -> None:
        if guest is None or not self._sitters[guest].away:
            raise Refusal("not_away")
        self.stranded = False
        self.waits[guest] = Timer(self._clock)
        self.waits[guest].keep(seconds)

    def overdue(self) -> list[GuestId]:
        return [guest for guest, wait in self.waits.items() if wait.due]

    @property
    def deserted(self) -> bool:
        """Whether the last wait is over, with nobody but the host's own bots left to play."""
        guests = [sitter for sitter in self._sitters.values() if sitter.level is None]
        over = bool(self.waits) and all(wait.due for wait in self.waits.values())
        return over and self._seating.owner is None and all(guest.away for guest in guests)

    def settle(self, roster: Callable[[], m.Roster], holds_up: Callable[[GuestId], bool]) -> None:
        """After every change. A phone is waited for only while it holds up play.

        A stranded table waits without end only if someone is there who could end the wait.
        """
        if self.stranded:
            guests = roster().guests
            self.stranded = bool(guests) and all(guest.away for guest in guests)
        endless = self.stranded and self._seating.attended
        away = [] if endless else [g for g, sitter in self._sitters.items() if sitter.away]
        away = [guest for guest in away if not self._sitters[guest].web or holds_up(guest)]
        self.waits = {guest: self.waits.get(guest) or Timer(self._clock) for guest in away}
        for wait in self.waits.values():
            wait.keep(GRACE)
