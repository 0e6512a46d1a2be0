"""Where the seats and the middle of the table go, with cards as large as the felt allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF

from engine.presentation.game_ui import GameUi
from engine.presentation.layout import Plan
from qtclient.art.paint import around

GAP = 10.0

_OWN_WIDTHS = range(86, 29, -2)
_EVEN_WIDTHS = range(86, 19, -2)
_CAPTION = QSizeF(440, 68)
_RIVALS_SHARE = 0.8
"""The largest that an opponent's card may be, beside one's own."""
_ROOMY_BONUS = 1.22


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


@dataclass(frozen=True)
class Layout:
    centre: Place
    seats: Sequence[Place]
    caption: QRectF | None = None


def lay_out(felt: QRectF, ui: GameUi, seats: int, own_seat: int) -> Layout:
    """One's own seat is at the bottom, and the others follow clockwise from its left."""
    centre = ui.layout.centre_plan()
    own_plans = ui.layout.seat_plans(own_seat, own=True)
    rival_plans = ui.layout.seat_plans(own_seat, own=False)
    fit = _best_fit(felt.size(), centre, own_plans, rival_plans, seats - 1)

    rects = [rect.translated(felt.topLeft()) for rect in fit.rects()]
    places = {own_seat: Place(fit.own_plan, fit.own_unit, rects[1], _header(fit.own_unit))}
    for step, rect in enumerate(rects[2:], 1):
        seat = (own_seat + step) % seats
        plan = ui.layout.seat_plans(seat, own=False)[rival_plans.index(fit.rival_plan)]
        places[seat] = Place(plan, fit.rival_unit, rect, _header(fit.rival_unit))
    return Layout(Place(centre, fit.own_unit, rects[0]), [places[seat] for seat in range(seats)])


def lay_out_evenly(felt: QRectF, ui: GameUi, seats: int) -> Layout:
    """For a watcher: equal seats clockwise round the table, and a caption under the middle."""
    centre, plans = ui.layout.centre_plan(), ui.layout.seat_plans(0, own=False)
    fits = (
        _EvenFit(felt.size(), centre, plan, unit, seats, each_side)
        for unit in _EVEN_WIDTHS
        for plan in plans
        for each_side in range(seats // 2 + 1)
        if unit >= plan.smallest
    )
    fit = max((fit for fit in fits if fit.holds()), key=lambda fit: fit.appeal(plans))
    middle, caption, *rects = (rect.translated(felt.topLeft()) for rect in fit.rects())
    index = plans.index(fit.plan)
    places = [
        Place(ui.layout.seat_plans(seat, own=False)[index], fit.unit, rect, fit.header)
        for seat, rect in enumerate(rects)
    ]
    return Layout(Place(centre, fit.centre_unit, middle), places, caption)


def _header(unit: float) -> float:
    return min(52.0, max(40.0, unit * 0.5 + 20))


def _padding(unit: float) -> float:
    return min(13.0, max(7.0, unit * 0.2))


def _panel(plan: Plan, unit: float) -> tuple[float, float]:
    padding = _padding(unit)
    return plan.width * unit + 2 * padding, plan.height * unit + padding + _header(unit)


class _Fit:
    """One way to fill the felt: `each_side` rivals left and right, and the rest along the top."""

    def __init__(
        self,
        felt: QSizeF,
        centre: Plan,
        own: tuple[Plan, float],
        rival: tuple[Plan, float],
        rivals: int,
        each_side: int,
    ) -> None:
        (self.own_plan, self.own_unit), (self.rival_plan, self.rival_unit) = own, rival
        self._width, self._height = felt.width(), felt.height()
        self._centre = centre.width * self.own_unit, centre.height * self.own_unit
        self._own, self._rival = _panel(*own), _panel(*rival)
        self._each_side, self._on_top = each_side, rivals - 2 * each_side
        width, height = self._rival
        self._between = self._width - (2 * (width + GAP) if each_side else 0)
        self._row = self._on_top * (width + GAP) - GAP
        self._row_end = height + GAP if self._on_top else 0
        # The sides use the corners when the top row and one's own seat leave them free.
        self._side_top = 0 if self._row <= self._between else self._row_end
        beside = self._own[0] <= self._between
        self._side_end = self._height - (0 if beside else self._own[1] + GAP)

    def holds(self) -> bool:
        return (
            max(self._row, self._own[0]) <= self._width
            and self._centre[0] + 2 * GAP <= self._between
            and self._row_end + self._centre[1] + self._own[1] + 2.4 * GAP <= self._height
            and self._each_side * (self._rival[1] + GAP) - GAP <= self._side_end - self._side_top
        )

    def rects(self) -> list[QRectF]:
        """The middle, one's own seat, and the rivals clockwise."""
        (width, height), (own_width, own_height) = self._rival, self._own
        own = QRectF((self._width - own_width) / 2, self._height - own_height, *self._own)
        middle = QPointF(self._width / 2, (self._row_end - GAP + own.top()) / 2 + 2)
        span = self._between if self._side_top == 0 else self._width
        xs = _spread((self._width - span) / 2, span, width, self._on_top)
        ys = _spread(self._side_top, self._side_end - self._side_top, height, self._each_side)
        corners = [(0.0, y) for y in reversed(ys)] + [(x, 0.0) for x in xs]
        corners += [(self._width - width, y) for y in ys]
        return [around(middle, *self._centre), own, *(QRectF(*at, *self._rival) for at in corners)]


class _EvenFit:
    """Equal seats: `each_side` left and right, and the rest along the top and the bottom."""

    def __init__(
        self, felt: QSizeF, centre: Plan, plan: Plan, unit: float, seats: int, each_side: int
    ) -> None:
        self.plan, self.unit, self.header = plan, unit, _header(unit) * 1.3
        self._felt, self._each_side = felt, each_side
        self._below = (seats - 2 * each_side) // 2
        self._above = seats - 2 * each_side - self._below
        width, height = _panel(plan, unit)
        self._seat = QSizeF(width, height + self.header - _header(unit))
        side, row = (width + GAP if each_side else 0), self._seat.height() + GAP
        self._inside = QRectF(QPointF(), felt).adjusted(
            side, row if self._above else 0, -side, -row if self._below else 0
        )
        # The sides use the corners when the rows leave them free.
        self._row = self._above * (width + GAP) - GAP
        self._sides = self._inside if self._row > self._inside.width() else QRectF(QPointF(), felt)
        room = self._inside.size() - QSizeF(2 * GAP, _CAPTION.height() + GAP)
        fitting = min(room.width() / centre.width, room.height() / centre.height)
        self.centre_unit = min(fitting, 1.5 * unit, 100)
        self._centre = QSizeF(centre.width, centre.height) * self.centre_unit

    def holds(self) -> bool:
        return (
            self._row <= self._felt.width()
            and self._each_side * (self._seat.height() + GAP) - GAP <= self._sides.height()
            and self._inside.width() >= _CAPTION.width()
            and self.centre_unit >= min(1.1 * self.unit, 64)
        )

    def appeal(self, plans: Sequence[Plan]) -> float:
        roomy = _ROOMY_BONUS if self.plan is plans[0] else 1
        return float(self.unit * roomy * self.centre_unit**0.3)

    def rects(self) -> list[QRectF]:
        """The middle, the caption, and the seats clockwise from the bottom right."""
        felt, seat, inside, sides = self._felt, self._seat, self._inside, self._sides
        row = QRectF(QPointF(), felt) if sides is inside else inside
        above, below = (
            _spread(row.left(), row.width(), seat.width(), count)
            for count in (self._above, self._below)
        )
        ys = _spread(sides.top(), sides.height(), seat.height(), self._each_side)
        corners = [(x, felt.height() - seat.height()) for x in reversed(below)]
        corners += [(0.0, y) for y in reversed(ys)] + [(x, 0.0) for x in above]
        corners += [(felt.width() - seat.width(), y) for y in ys]
        middle = inside.center() - QPointF(0, _CAPTION.height() / 2)
        centre = around(middle, self._centre.width(), self._centre.height())
        caption = QRectF(inside.left(), centre.bottom(), inside.width(), _CAPTION.height())
        return [centre, caption, *(QRectF(QPointF(*at), seat) for at in corners)]


def _best_fit(
    felt: QSizeF, centre: Plan, own_plans: Sequence[Plan], plans: Sequence[Plan], rivals: int
) -> _Fit:
    """Large cards count most, then the roomy plans, which come first, and an even spread."""
    best, record, sides = None, 0.0, range(rivals // 2 + 1)
    for own_plan, unit, plan, each_side in product(own_plans, _OWN_WIDTHS, plans, sides):
        appeal = unit * sqrt(own_plan.height / own_plans[0].height)
        appeal *= _ROOMY_BONUS if plan is plans[0] else 1
        appeal *= 1 - 0.07 * abs(each_side - rivals / 3.6)
        better_from = max(plan.smallest, int(record / appeal) + 1)
        for rival_unit in range(better_from, int(unit * _RIVALS_SHARE) + 1):
            fit = _Fit(felt, centre, (own_plan, unit), (plan, rival_unit), rivals, each_side)
            if not fit.holds():
                break
            best, record = fit, rival_unit * appeal
    assert best is not None, "the smallest table has room for every seat"
    return best


def _spread(start: float, room: float, size: float, count: int) -> list[float]:
    """Centred, with even gaps that do not grow so wide that the group falls apart."""
    gap = min(max(GAP, (room - count * size) / (count + 0.5)), 7 * GAP)
    first = start + (room - count * size - (count - 1) * gap) / 2
    return [first + index * (size + gap) for index in range(count)]
