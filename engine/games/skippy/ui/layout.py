"""Where Skippy's piles lie, and the faces of its cards."""

from collections.abc import Sequence

from engine.cards.model import Card, Note, Seat
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DISCARDS,
    DRAW,
    DRAW_PILE,
    FULL_HAND,
    NAMES,
    NO_WILDS,
    REVERSE,
    STOCKS,
    WILD,
    is_action,
)
from engine.games.skippy.ui.words import name_of
from engine.presentation.layout import (
    DETAILED_FROM,
    LIGHT_PAPER,
    CardFace,
    GameLayout,
    Plan,
    Slot,
)

_NUMBER_INKS = "#2260c9", "#157a48", "#c62f2b"  # for 1 to 4, 5 to 8, and 9 to 12
_ACTION_PAPER = "#1b1d29"
_ACTION_INKS_AND_ICONS = {
    WILD: ("#f6d365", "star"),
    NO_WILDS: ("#ff9d8f", "forbidden"),
    REVERSE: ("#7fdcff", "reverse"),
    DRAW: ("#c9b0ff", "plus"),
}
_PAUSES = {"reversed": 0.5, "fed_stocks": 0.3}


class SkippyLayout(GameLayout):
    hand_size = FULL_HAND
    emblem = (3, 7, WILD)

    def face(self, card: Card) -> CardFace:
        text = NAMES[card]
        if not is_action(card):
            return CardFace(
                text, LIGHT_PAPER, _NUMBER_INKS[(card - 1) // 4], text, trim="underline"
            )
        ink, icon = _ACTION_INKS_AND_ICONS[card]
        return CardFace(text, _ACTION_PAPER, ink, text, name_of(card).upper(), icon, "outline")

    def centre_plan(self) -> Plan:
        slots = {spot: Slot(1.15 + 1.16 * spot.index, 0, captioned=True) for spot in BUILDS}
        slots[DRAW_PILE] = Slot(0, 0.28, 0.8, captioned=True)
        slots[CLEARED] = Slot(5.98, 0.28, 0.8, captioned=True, out_of_play=True)
        return Plan(6.78, 1.8, slots)

    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        return [
            self._seat_plan(seat, fan, own) for fan in ((0.84, 0.56, 0) if own else (0.84, 0.28, 0))
        ]

    def pause(self, note: Note) -> float:
        return _PAUSES.get(note.key, 0.0)

    def _seat_plan(self, seat: Seat, fan: float, own: bool) -> Plan:
        stock, step = (1.14, 1.14) if own else (1.2, 1.08)
        left = stock + 0.42
        slots = {
            spot: Slot(left + step * spot.index, 0.1, fan=fan, browsable=True)
            for spot in DISCARDS[seat]
        }
        slots[STOCKS[seat]] = Slot(0.1, 0.1, stock, counted=True, mat=True)
        height = 0.1 + max(self.aspect + fan, stock * self.aspect + (0.26 if own else 0.36))
        return Plan(left + step * 3 + 1, height, slots, smallest=DETAILED_FROM if fan else 14)
