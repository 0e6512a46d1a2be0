"""What a guest has seen of a game, move by move: enough to carry it on without its host."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards.known_state import KnownState
from engine.cards.model import Spot
from engine.cards.visibility import View, events_for
from engine.table import messages as m
from engine.table.saved import Seen

MOST_EVENTS = 100_000
"""Past this, the game so far is remembered only as it stands."""


def known_after(seen: Sequence[Seen], begin: m.Begin) -> KnownState:
    first = max(index for index, step in enumerate(seen) if step.view.piles or not index)
    known = KnownState(begin.seat or 0, rules=begin.rules)
    for step in seen[first:]:
        known.apply_events(step.events)
        known.apply_view(step.view)
    return known


class UpdateLog:
    def __init__(self) -> None:
        self.begin: m.Begin | None = None
        self._announced: m.Begin | None = None  # it counts once its snapshot has come
        self._seen: list[Seen] = []
        self._dealt_at = 0  # what came before lay under another host's deal
        self._events = 0

    @property
    def number(self) -> int | None:
        """Of the latest move, while a game is under way."""
        over = not self._seen or self._seen[-1].view.status.winners
        return None if over else self._seen[-1].number

    def hear(self, notice: m.Notice) -> None:
        match notice:
            case m.Begin():
                self._announced = notice
            case m.Update() if self._announced is not None:
                self._take_up(self._announced)
                self._note(notice, notice.view)
            case m.Update() if self.begin is not None:
                self._note(notice, View((), notice.view.status))
            case m.Abandoned() | m.Roster(playing=False):
                self.begin, self._seen = None, []

    def known_at(self, number: int) -> KnownState | None:
        """None if this guest missed that move."""
        numbers = [seen.number for seen in self._seen]
        if self.begin is None or number not in numbers[self._dealt_at :]:
            return None
        last = len(numbers) - 1 - numbers[::-1].index(number)
        return known_after(self._seen[: last + 1], self.begin)

    def public_part(self, number: int, hand: Spot) -> tuple[Seen, ...]:
        """Up to that move, as a watcher saw it."""

        def covered(view: View) -> View:
            piles = (replace(p, cards=()) if p.spot == hand else p for p in view.piles)
            return replace(view, piles=tuple(piles))

        return tuple(
            replace(seen, events=events_for(None, seen.events), view=covered(seen.view))
            for seen in self._seen
            if seen.number <= number
        )

    def _take_up(self, begin: m.Begin) -> None:
        before, self.begin, self._announced = self.begin, begin, None
        if before is None or before.serial != begin.serial:
            self._seen, self._dealt_at, self._events = [], 0, 0
        elif before.redeal != begin.redeal:
            kept = (begin.redeal or before.redeal or m.Redeal(0, 0, 0)).number
            self._seen = [seen for seen in self._seen if seen.number <= kept]
            self._dealt_at = len(self._seen)

    def _note(self, update: m.Update, view: View) -> None:
        self._seen.append(Seen(update.number, update.mover, update.events, view))
        self._events += 1 + len(update.events) + len(view.piles)
        if self._events > MOST_EVENTS and (known := self.known_at(update.number)):
            self._seen = [Seen(update.number, None, (), known.snapshot())]
            self._dealt_at = self._events = 0
