"""What a guest has seen of a game, move by move: enough to carry it on without its host."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.known_state import KnownState
from engine.cards.model import Moved, Seat, Spot
from engine.cards.visibility import View, events_for
from engine.table import messages as m
from engine.table.last_seen import MOST_PLAYED, LastSeen, Played
from engine.table.progress import NO_GAME, branches_before, contains, fork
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
    def __init__(self, games: Games) -> None:
        self.begin: m.Begin | None = None
        self.progress = NO_GAME
        """It outlasts the game."""
        self._games = games
        self._announced: m.Begin | None = None  # it counts once its snapshot has come
        self._live = False  # whether the present connection has shown this game
        self._roster: m.Roster | None = None
        self._game_roster: m.Roster | None = None
        self._seen: list[Seen] = []
        self._known = KnownState(0)
        self._dealt_at = 0  # what came before lay under another host's deal
        self._events = 0
        self._hands: dict[Spot, Seat] = {}
        self._played: deque[Played] = deque()
        self._since = 0

    @property
    def number(self) -> int | None:
        """The number of the latest move, while a game is under way."""
        return None if self.begin is None or self.progress.over else self.progress.number

    def restore(self, progress: m.Progress, seen: LastSeen | None) -> None:
        """What this player saw before the program was last started."""
        self.progress = progress
        if seen is not None:
            self._roster = seen.roster
            self._take_up(seen.begin, m.Update(seen.number, None, (), seen.view, (), 0, False))
            self._live, self._since, self._played = False, seen.since, deque(seen.played)

    def hear(self, notice: m.Notice) -> LastSeen | None:
        """Gives the version that was seen so far, if the table turns out to lack some of it."""
        match notice:
            case m.Begin():
                self._announced = notice
            case m.Update() if self._announced is not None:
                return self._take_up(self._announced, notice)
            case m.Update() if self.begin is not None:
                self._note(notice, View((), notice.view.status))
            case m.Abandoned() if self._live:
                self._end(replace(self.progress, over=True))
            case m.Roster():
                return self._hear_roster(notice)
            case m.Disconnected():
                self._live, self._announced = False, None
        return None

    def last_seen(self) -> LastSeen | None:
        if self.begin is None or self.number is None or self._game_roster is None:
            return None
        view, played = self._known.snapshot(), tuple(self._played)
        return LastSeen(self._game_roster, self.begin, self.number, view, self._since, played)

    def known_at(self, number: int) -> KnownState | None:
        """None if this guest missed that move."""
        numbers = [seen.number for seen in self._seen]
        if self.begin is None or number not in numbers[self._dealt_at :]:
            return None
        last = len(numbers) - 1 - numbers[::-1].index(number)
        return known_after(self._seen[: last + 1], self.begin)

    def public_part(self, number: int) -> tuple[Seen, ...]:
        """Up to that move, as a watcher saw it."""

        def covered(view: View) -> View:
            piles = (replace(p, cards=()) if p.spot in self._hands else p for p in view.piles)
            return replace(view, piles=tuple(piles))

        return tuple(
            replace(seen, events=events_for(None, seen.events), view=covered(seen.view))
            for seen in self._seen
            if seen.number <= number
        )

    def _hear_roster(self, roster: m.Roster) -> LastSeen | None:
        self._roster = roster
        if roster.playing or self.begin is None:
            self._game_roster = roster if self._live else self._game_roster
            return None
        last = roster.last
        dropped = None if last is None else self._dropped_by(last)
        self._end(replace(self.progress, over=self.progress.over or last is None or last.over))
        return dropped

    def _dropped_by(self, table: m.Progress) -> LastSeen | None:
        later_game = table.serial > self.progress.serial
        return None if later_game or contains(table, self.progress) else self.last_seen()

    def _end(self, progress: m.Progress) -> None:
        self.begin, self.progress, self._seen, self._live = None, progress, [], False

    def _take_up(self, begin: m.Begin, snapshot: m.Update) -> LastSeen | None:
        before = self.progress
        if not begin.branches:
            known = before.branches if self.begin and before.serial == begin.serial else ()
            redeal = None if known and begin.redeal == before.redeal else begin.redeal
            begin = replace(begin, branches=branches_before(redeal, known))
        now = m.Progress(begin.serial, begin.branches, snapshot.number, begin.redeal)
        dropped, shared = self._dropped_by(now), fork(before, now)
        self._seen = [seen for seen in self._seen if seen.number <= shared]
        same_deal = shared >= 0 and before.redeal == now.redeal
        self._dealt_at = min(self._dealt_at, len(self._seen)) if same_deal else len(self._seen)
        if not (self._seen and same_deal and before.number == shared == now.number):
            self._since, self._played = now.number, deque()
        self._events = self._events if self._seen else 0
        game, seats = self._games.get(begin.game), range(len(begin.players))
        self._hands = {game.deck_spec.hand(seat): seat for seat in seats} if game else {}
        self.begin, self.progress, self._announced, self._live = begin, now, None, True
        self._game_roster = self._roster
        self._known = KnownState(begin.seat or 0, rules=begin.rules)
        self._note(snapshot, snapshot.view)
        return dropped

    def _note(self, update: m.Update, view: View) -> None:
        self._seen.append(Seen(update.number, update.mover, update.events, view))
        self._known.apply_events(update.events)
        self._known.apply_view(view)
        self.progress = replace(self.progress, number=update.number, over=bool(view.status.winners))
        for event in update.events:
            if isinstance(event, Moved) and (seat := self._hands.get(event.source)) is not None:
                self._played += ((update.number, seat, card) for card in event.cards)
        while len(self._played) > MOST_PLAYED:
            self._since = self._played.popleft()[0]
        self._events += 1 + len(update.events) + len(view.piles)
        if self._events > MOST_EVENTS:
            self._seen = [Seen(update.number, None, (), self._known.snapshot())]
            self._dealt_at = self._events = 0
