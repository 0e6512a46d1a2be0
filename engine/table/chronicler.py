"""What a table remembers of its last game, and who is told of it."""

from collections.abc import Callable

from engine.table.effects import Archive, Effect, GuestId, Report, Send
from engine.table.match import Match
from engine.table.messages import Chronicle
from engine.table.records import in_parts, record_of
from engine.table.seating import Seating


class Chronicler:
    def __init__(
        self, title: str, seating: Seating, effects: list[Effect], calendar: Callable[[], float]
    ) -> None:
        self.finished = 0
        self._title = title
        self._seating = seating
        self._effects = effects
        self._calendar = calendar
        self._last: Match | None = None
        self._parts: list[Chronicle] = []

    def close(self, match: Match) -> None:
        record = record_of(match, self._title, self._calendar())
        self.finished, self._last, self._parts = self.finished + 1, match, in_parts(record)
        winners = [match.players[seat].name for seat in match.winners]
        self._effects += Archive(record), Report("finished", {"winners": winners})
        for guest in self._seating.everyone:
            self._send_record(guest)

    def show_ending(self, guest: GuestId, serial: int | None) -> None:
        """To one of the last game's players, who was away when it ended."""
        if (last := self._last) is not None and last.deal.serial == serial:
            for seat, player in enumerate(last.players):
                if player.key and player.key == self._seating.key_of(guest):
                    self._effects += (Send(guest, notice) for notice in last.so_far(seat))
                    self._send_record(guest)

    def _send_record(self, guest: GuestId) -> None:
        if guest in self._seating.collectors:
            self._effects += (Send(guest, part) for part in self._parts)
