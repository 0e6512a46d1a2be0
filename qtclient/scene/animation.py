"""One update's events, played out on the board. It can be cut short at any moment."""

from collections import deque
from collections.abc import Callable, Sequence
from math import isfinite

from PySide6.QtCore import QRectF

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Event, Face, Moved, Note, Shuffled, Spot, Turned
from engine.presentation.highlights import Highlight
from engine.presentation.timeline import TimedEvent, faces_of, moments, schedule, spots_of
from qtclient.scene import timing
from qtclient.scene.board import Board
from qtclient.scene.sprite import Sprite
from qtclient.scene.table import TableScene, discard

_RIFFLE = (-0.55, 0.55, -0.3, 0.3)
_MANY = 30


class UpdateAnimation:
    """`started` hears each event and highlight as it begins, and `changed` each changed spot."""

    def __init__(
        self,
        scene: TableScene,
        events: Sequence[Event],
        started: Callable[[Event, Highlight | None], None],
        changed: Callable[[Spot], None],
    ) -> None:
        assert scene.board is not None
        self._scene = scene
        self._board = scene.board
        self._known: KnownState = scene.board.viewer.known
        self._started = started
        self._changed = changed
        self._timed = schedule(events, scene.board.ui.layout.pause)
        if scene.still:  # each card is simply in its new place
            self._timed = [timed._replace(end=timed.start) for timed in self._timed]
        self._moments = deque(moments(self._timed))
        self._sprites: dict[int, list[Sprite]] = {}
        self._on_landing: dict[int, Highlight] = {}
        self._time = 0.0

    @property
    def over(self) -> bool:
        return not self._moments

    def advance(self, seconds: float) -> None:
        self._time += seconds
        touched: set[Spot] = set()
        while self._moments and self._moments[0][0] <= self._time:
            _, index, ending = self._moments.popleft()
            timed = self._timed[index]
            touched.update(spots_of(timed.event))
            if ending:
                self._end(index, timed)
            else:
                self._start(index, timed)
        for index, sprites in self._sprites.items():
            start, end, _ = self._timed[index]
            for sprite in sprites:
                sprite.advance_to((self._time - start) / (end - start))
        self._scene.dealing = len(self._moments) > _MANY
        self._board.show_share_of_seats(1 if self.over else self._time / timing.SEATS_APPEAR)
        if touched:
            self._board.show_piles(touched)
        for spot in touched:
            self._changed(spot)

    def move_to(self, board: Board) -> None:
        """Go on at a table that was laid out anew. The old one took its sprites with it."""
        self._board = board
        self._sprites.clear()

    def finish(self) -> None:
        self.advance(float("inf"))

    def _start(self, index: int, timed: TimedEvent) -> None:
        if isinstance(timed.event, Note) or isfinite(self._time):
            skipped = not isfinite(self._time)
            highlight = None if skipped else self._board.ui.highlight(timed.event, self._known)
            if highlight is not None and highlight.on_landing:
                self._on_landing[index], highlight = highlight, None
            self._started(timed.event, highlight)
        if not isinstance(timed.event, Note) and timed.end > self._time:
            self._sprites[index] = self._sprites_for(timed.event)
        if isinstance(timed.event, Turned):
            self._board.flipping.add(timed.event.spot)
        self._known.lift(timed.event)

    def _end(self, index: int, timed: TimedEvent) -> None:
        for sprite in self._sprites.pop(index, ()):
            discard(sprite)
        if isinstance(timed.event, Turned):
            self._board.flipping.discard(timed.event.spot)
        self._known.land(timed.event)
        if index in self._on_landing:
            self._started(timed.event, self._on_landing.pop(index))

    def _sprites_for(self, event: Moved | Turned | Shuffled) -> list[Sprite]:
        known = self._known
        match event:
            case Turned(spot, face):
                return [self._sprite((self._rect(spot),) * 2, (None, face))]
            case Shuffled(spot, _, source):
                route = self._rect(source or spot), self._rect(spot)
                return [self._sprite(route, (None, None), swing) for swing in _RIFFLE]
            case Moved(source, target, cards):
                was, card = faces_of(event, known)
                if self._board.viewer.covered and event.face is Face.HELD:
                    was, card = known.top(source), None
                start = self._scene.take_drop(source) or self._rect(source, card)
                end = self._rect(target, card, len(cards))
                return [self._sprite((start, end), (was, card))]

    def _rect(self, spot: Spot, card: Card | None = None, arriving: int = 0) -> QRectF:
        own = spot == self._board.ui.hand(self._known.seat) and self._board.held is None
        if own and (rect := self._scene.hud_rect(card)):
            return rect
        return self._board.card_rect(spot, self._known.count(spot) + arriving)

    def _sprite(
        self, route: tuple[QRectF, QRectF], faces: tuple[Card | None, Card | None], swing: float = 0
    ) -> Sprite:
        return Sprite(self._board, self._board.ui, self._scene.density, route, faces, swing)
