"""Where the table, its seats and its middle go, with cards as large as the room allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from engine.cards.model import Seat
from engine.presentation.game_ui import GameUi
from engine.presentation.layout import Plan
from qtclient.art.felt import RAIL
from qtclient.art.paint import around
from qtclient.scene.arrangement import GAP, Arrangement, Edge, Row, Size

_OWN_WIDTHS = range(92, 35, -4)
_EVEN_WIDTHS = range(104, 17, -2)
_NARROWEST, _READABLE = 18, 40
_PARTNERS_SHARE = 0.85
"""A partner's card, beside one's own. A rival's is no larger, unless there is only one rival."""
_BADGES = 62.0, 42.0
_NARROWEST_CAPTION = 330


class _Scale(NamedTuple):
    figure: float
    header: float
    caption: float

    @property
    def floor(self) -> float:
        return self.figure - RAIL + 2


_NEAR, _FROM_AFAR = _Scale(66, 36, 32), _Scale(72, 44, 62)


@dataclass(frozen=True)
class Place:
    """A plan at its size on the table. `unit` is the width of a card."""

    plan: Plan
    unit: float
    rect: QRectF
    header: float = 0.0

    def scaled(self, rect: QRectF) -> QRectF:
        """A rectangle in the plan's card widths, in the table's units."""
        inset = _padding(self.unit) if self.header else 0
        origin = self.rect.topLeft() + QPointF(inset, self.header)
        return QRectF(origin + rect.topLeft() * self.unit, rect.size() * self.unit)


class SeatPlace(NamedTuple):
    """The cards are on the felt, and the figure and its badges on the floor behind them."""

    cards: Place
    figure: QRectF
    badges: QRectF


class Layout(NamedTuple):
    table: QRectF
    middle: QRectF
    """All that the seats leave free."""
    centre: Place
    caption: QRectF
    seats: Sequence[SeatPlace]


class _Cards(NamedTuple):
    """Which of a seat's plans, and how wide its cards are."""

    plan: int
    unit: float


class _Choice(NamedTuple):
    appeal: float
    arrangement: Arrangement
    centre: tuple[Plan, float]
    rivals: _Cards
    own: _Cards | None = None
    partner: _Cards | None = None
    before_own: int = 0
    """How many seats of the bottom row are to the right of one's own."""


def lay_out(
    room: QRectF, ui: GameUi, seats: int, own_seat: Seat, partner: Seat | None = None
) -> Layout:
    """One's own seat is at the bottom, and the others follow clockwise from its left."""
    best = _Search(room, ui, seats, _NEAR).for_a_player(partnered=partner is not None)
    special = {own_seat: best.own, partner: best.partner}
    cards = [special.get(seat) or best.rivals for seat in range(seats)]
    return _layout(room, ui, best, cards, own_seat, _NEAR)


def lay_out_evenly(room: QRectF, ui: GameUi, seats: int) -> Layout:
    """For a watcher: equal seats clockwise round the table, with larger words."""
    best = _Search(room, ui, seats, _FROM_AFAR).for_a_watcher()
    return _layout(room, ui, best, [best.rivals] * seats, None, _FROM_AFAR)


class _Search:
    """Large cards count most, then the roomy plans, which come first, and an even spread."""

    def __init__(self, room: QRectF, ui: GameUi, seats: int, scale: _Scale) -> None:
        self._room = room.width(), room.height()
        self._seats = seats
        self._scale = scale
        self._centres = ui.layout.centre_plans()
        self._own_plans = ui.layout.seat_plans(0, own=True)
        self._plans = ui.layout.seat_plans(0, own=False)
        self._weight = 0.9 + seats / 8  # of the rivals' cards, which are the more easily too small
        self._best: _Choice | None = None

    def for_a_player(self, *, partnered: bool) -> _Choice:
        plans = product(range(len(self._own_plans)), range(len(self._plans)))
        for (own_plan, plan), counts in product(plans, self._counts(partnered=partnered)):
            for unit in _OWN_WIDTHS if self._has_room(own_plan, plan, counts) else ():
                self._try_rivals(_Cards(own_plan, unit), plan, counts, partnered=partnered)
        assert self._best is not None, "the smallest room has space for every seat"
        return self._best

    def for_a_watcher(self) -> _Choice:
        for index, each_side in product(range(len(self._plans)), range(self._seats // 2 + 1)):
            in_rows = self._seats - 2 * each_side
            for unit, below in product(_EVEN_WIDTHS, {in_rows // 2, 0}):
                self._try_evenly(_Cards(index, unit), in_rows - below, below, each_side)
        assert self._best is not None, "the smallest room has space for every seat"
        return self._best

    def _counts(self, *, partnered: bool) -> Iterator[tuple[int, int, int, int, float]]:
        """The rivals below, left, above and right, and how well that sits round a table."""
        rivals = self._seats - 1 - partnered
        wide = self._plans[0].width > 1.5 * self._plans[0].height
        beside = 0.45 if wide else 0.85  # wide seats are better opposite each other
        for below in (0, 1) if rivals == 1 else range(0, min(rivals, 4) + 1, 2):
            rest, low = rivals - below, beside if below else 1
            for each_side in range(rest // 2 + 1):
                yield below, each_side, rest - 2 * each_side, each_side, low
            if rest % 2 and rest > 1:
                yield below, (rest + 1) // 2, 0, rest // 2, 0.86 * low

    def _has_room(self, own: int, index: int, counts: tuple[int, int, int, int, float]) -> bool:
        """With the smallest cards. Most ways to seat a large table fail even so."""
        (below, left, above, right, _), plan = counts, self._plans[index]
        size = self._size(plan, max(plan.smallest, _NARROWEST))
        rows = Row(size, above), Row(size, below, self._size(self._own_plans[own], _OWN_WIDTHS[-1]))
        return Arrangement(self._room, self._scale.floor, *rows, size, left, right).fits

    def _try_rivals(
        self, own: _Cards, index: int, counts: tuple[int, int, int, int, float], *, partnered: bool
    ) -> None:
        below, left, above, right, appeal = counts
        plan, own_size = self._plans[index], self._size(self._own_plans[own.plan], own.unit)
        appeal *= own.unit**1.1 * _roominess(self._own_plans, own.plan) ** 2.4
        appeal *= _roominess(self._plans, index)
        share = 1 if self._seats == 2 else _PARTNERS_SHARE
        partner = _Cards(index, _PARTNERS_SHARE * own.unit) if partnered else None
        opposite = self._size(plan, partner.unit) if partner else None
        record = self._best.appeal if self._best else 0
        could_win_from = int((record / appeal / (1.1 * own.unit) ** 0.7) ** (1 / self._weight)) + 1
        least = max(plan.smallest, _NARROWEST, could_win_from)
        for unit in range(least, int(share * own.unit) + 1):
            size = self._size(plan, unit)
            rows = Row(size, above, opposite), Row(size, below, own_size)
            ring = Arrangement(self._room, self._scale.floor, *rows, size, left, right)
            centre = ring.fits and self._centre(ring, max(0.7 * own.unit, unit), 1.1 * own.unit)
            if not centre:
                return
            total, rivals = appeal * unit**self._weight * centre[1] ** 0.7, _Cards(index, unit)
            total *= min(1, unit / _READABLE) ** 1.6
            self._consider(_Choice(total, ring, centre, rivals, own, partner, below // 2))

    def _try_evenly(self, cards: _Cards, above: int, below: int, each_side: int) -> None:
        plan, unit = self._plans[cards.plan], cards.unit
        size = self._size(plan, unit)
        rows = Row(size, above), Row(size, below)
        ring = Arrangement(self._room, self._scale.floor, *rows, size, each_side, each_side)
        if unit < plan.smallest or not ring.fits:
            return
        if centre := self._centre(ring, 0.9 * unit, min(2 * unit, 110)):
            appeal = unit**1.6 * centre[1] ** 0.6 * _roominess(self._plans, cards.plan)
            self._consider(
                _Choice(appeal * (0.85 if above - below > 1 else 1), ring, centre, cards)
            )

    def _centre(self, ring: Arrangement, least: float, most: float) -> tuple[Plan, float] | None:
        width, height = ring.inside[0] - GAP, ring.inside[1] - self._scale.caption
        best = None
        for plan in self._centres if width >= _NARROWEST_CAPTION else ():
            if (unit := min(width / plan.width, height / plan.height, most)) >= least:
                best, least = (plan, unit), unit + 1
        return best

    def _size(self, plan: Plan, unit: float) -> Size:
        padding = _padding(unit)
        return plan.width * unit + 2 * padding, plan.height * unit + padding + self._scale.header

    def _consider(self, choice: _Choice) -> None:
        if self._best is None or choice.appeal > self._best.appeal:
            self._best = choice


def _layout(
    room: QRectF, ui: GameUi, best: _Choice, cards: list[_Cards], own: Seat | None, scale: _Scale
) -> Layout:
    table, middle = best.arrangement.table(room), best.arrangement.middle(room)
    rects, seats = best.arrangement.seats(room), []
    for seat, (index, unit) in enumerate(cards):
        rect, edge = rects[(seat - (own or 0) + best.before_own) % len(cards)]
        place = Place(ui.layout.seat_plans(seat, own=seat == own)[index], unit, rect, scale.header)
        seats.append(SeatPlace(place, *_behind(rect, edge, table, scale.figure)))
    plan, unit = best.centre
    at = middle.center() - QPointF(0, scale.caption / 2)
    centre = around(at, plan.width * unit, plan.height * unit)
    caption = QRectF(middle.left(), centre.bottom(), middle.width(), scale.caption)
    return Layout(table, middle, Place(plan, unit, centre), caption, seats)


def _behind(seat: QRectF, edge: Edge, table: QRectF, size: float) -> tuple[QRectF, QRectF]:
    """The figure reaches over the rail, but not onto the felt."""
    width, height = _BADGES
    if edge in ("top", "bottom"):
        top = table.top() + RAIL - 2 - size if edge == "top" else table.bottom() - RAIL + 2
        left = min(seat.center().x() - size / 2, seat.right() - size - width + GAP)
        figure = QRectF(left, top, size, size)
        beside = top + 6 if edge == "top" else table.bottom() + 6
        return figure, QRectF(figure.right() - 2, beside, width, height)
    left = table.left() + RAIL - 2 - size if edge == "left" else table.right() - RAIL + 2
    figure = QRectF(left, seat.center().y() - (size + height) / 2, size, size)
    floor = size - RAIL + 2
    beside = table.left() - floor if edge == "left" else table.right()
    return figure, QRectF(beside, figure.bottom(), floor, height)


def _padding(unit: float) -> float:
    return min(12.0, max(6.0, unit * 0.18))


def _roominess(plans: Sequence[Plan], index: int) -> float:
    return float((plans[index].height / plans[0].height) ** 0.62)
