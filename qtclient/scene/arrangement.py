"""One way to arrange seats round the table: a row above, a row below, and a column each side."""

from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QRectF

from qtclient.art.felt import RAIL

Edge: TypeAlias = Literal["top", "bottom", "left", "right"]
Size: TypeAlias = tuple[float, float]

GAP = 9.0

_MARGIN = 4.0  # of floor, along an edge where nobody sits
_INSET = RAIL + 7
_WIDEST_GAP = 8 * GAP


class Row(NamedTuple):
    """`count_each` equal seats, half on either side of a `middle` one if there is one."""

    each: Size
    count_each: int
    middle: Size | None = None

    @property
    def sizes(self) -> list[Size]:
        sizes = [self.each] * self.count_each
        if self.middle is not None:
            sizes.insert((self.count_each + 1) // 2, self.middle)
        return sizes

    @property
    def width(self) -> float:
        return self.count_each * (self.each[0] + GAP) + (self.middle[0] if self.middle else -GAP)

    @property
    def depth(self) -> float:
        """Its height, with the gap after it."""
        each = self.each[1] + GAP if self.count_each else 0.0
        return max(each, self.middle[1] + GAP) if self.middle else each

    def depth_in_corners(self, between: float) -> float:
        """The columns use the corners that a row leaves free."""
        if self.width <= between:
            return 0.0
        return self.depth if self.middle and self.middle[0] > between else self.each[1] + GAP


class Arrangement:
    """`floor` is the room that the figures need outside the table. It is searched often, so
    nothing but `table` and `seats` makes a QRectF."""

    def __init__(
        self, room: Size, floor: float, top: Row, bottom: Row, side: Size, left: int, right: int
    ) -> None:
        self._rows, self._side, self._left, self._right = (top, bottom), side, left, right
        above, below = self._depths = top.depth, bottom.depth
        self._floor = [floor if seated else _MARGIN for seated in (left, above, below)]
        width = self._width = room[0] - 2 * (self._floor[0] + _INSET)
        height = self._height = room[1] - self._floor[1] - self._floor[2] - 2 * _INSET
        between = width - (2 * (side[0] + GAP) if left else 0)
        self.inside: Size = between, height - above - below
        """What is left for the middle."""
        self._corners = top.depth_in_corners(between), bottom.depth_in_corners(between)
        column = left * (side[1] + GAP) - GAP
        self.fits = max(top.width, bottom.width) <= width and column <= height - sum(self._corners)

    def table(self, room: QRectF) -> QRectF:
        side, above, below = self._floor
        return room.adjusted(side, above, -side, -below)

    def middle(self, room: QRectF) -> QRectF:
        felt = self._felt(room)
        left = felt.center().x() - self.inside[0] / 2
        return QRectF(left, felt.top() + self._depths[0], *self.inside)

    def seats(self, room: QRectF) -> list[tuple[QRectF, Edge]]:
        """Clockwise, from the right end of the bottom row."""
        felt, (width, height), rows = self._felt(room), self._side, []
        for row, corner in zip(self._rows, self._corners, strict=True):
            span = self._width if corner else self.inside[0]
            xs = _spread(felt.center().x() - span / 2, span, [size[0] for size in row.sizes])
            rows.append(list(zip(xs, row.sizes, strict=True)))
        start, span = felt.top() + self._corners[0], self._height - sum(self._corners)
        left, right = (_spread(start, span, [height] * n) for n in (self._left, self._right))
        seats: list[tuple[QRectF, Edge]] = []
        seats += ((QRectF(x, felt.bottom() - h, w, h), "bottom") for x, (w, h) in rows[1][::-1])
        seats += ((QRectF(felt.left(), y, width, height), "left") for y in left[::-1])
        seats += ((QRectF(x, felt.top(), w, h), "top") for x, (w, h) in rows[0])
        seats += ((QRectF(felt.right() - width, y, width, height), "right") for y in right)
        return seats

    def _felt(self, room: QRectF) -> QRectF:
        return self.table(room).adjusted(_INSET, _INSET, -_INSET, -_INSET)


def _spread(start: float, room: float, sizes: list[float]) -> list[float]:
    """Centred, with even gaps that do not grow so wide that the group falls apart."""
    spare = room - sum(sizes)
    gap = min(max(GAP, spare / (len(sizes) + 0.5)), _WIDEST_GAP)
    first = start + (spare - (len(sizes) - 1) * gap) / 2
    return [first + sum(sizes[:index]) + index * gap for index in range(len(sizes))]
