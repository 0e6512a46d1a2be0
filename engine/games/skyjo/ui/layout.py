"""Where Skyjo's cards lie, and their faces: one numeral, on one of five colours."""

from collections.abc import Sequence

from engine.cards.model import Card, Note, Seat
from engine.games.skyjo.cards import COLUMNS, DISCARD_PILE, DRAW_PILE, END_ROUND, GRIDS, ROWS
from engine.presentation.gestures import COUNT, START
from engine.presentation.layout import DARK_INK, CardFace, GameLayout, Plan, Rect, Slot
from engine.presentation.texts import signed

# The highest card of each band, its paper and its ink.
_BANDS = (
    (-1, "#5b52d9", "#ffffff"),
    (0, "#92d5f7", DARK_INK),
    (4, "#84d28f", DARK_INK),
    (8, "#f8d862", DARK_INK),
    (12, "#d63f39", "#ffffff"),
)
_PAUSES = {"column": 0.8, "closed": 0.3, "reveal": 0.45, "doubled": 2.2, "scored": 0.1}


class SkyjoLayout(GameLayout):
    aspect = 1.3
    emblem = (-2, 5, 12)

    def face(self, card: Card) -> CardFace:
        _, paper, ink = next(band for band in _BANDS if card <= band[0])
        return CardFace(signed(card), paper, ink, trim="frame")

    def centre_plan(self) -> Plan:
        slots = {DRAW_PILE: Slot(2.2, 0.2, 1.05), DISCARD_PILE: Slot(4.95, 0.2, 1.05)}
        legends = {
            COUNT: Rect(0, 0.98, 2, 0.6),
            END_ROUND.verb: Rect(6.2, 0.2, 2, 0.6),
            START: Rect(6.2, 0.98, 2, 0.6),
        }
        return Plan(8.2, 1.8, slots, legends, Rect(0, 0.2, 2, 0.6), held=Slot(3.42, 0, 1.36))

    def centre_plans(self) -> Sequence[Plan]:
        slots = {DRAW_PILE: Slot(0.45, 0.2, 1.05), DISCARD_PILE: Slot(3.2, 0.2, 1.05)}
        keys = COUNT, END_ROUND.verb, START
        legends = {key: Rect(1.6 * place, 1.92, 1.5, 0.46) for place, key in enumerate(keys)}
        return [self.centre_plan(), Plan(4.7, 2.42, slots, legends, held=Slot(1.67, 0, 1.36))]

    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        gap = 0.14 if own else 0.09
        across, down = 1 + gap, self.aspect + gap
        slots = {
            spot: Slot(spot.index // ROWS * across, spot.index % ROWS * down)
            for spot in GRIDS[seat]
        }
        return [Plan(COLUMNS * across - gap, ROWS * down - gap + 0.06, slots)]

    def pause(self, note: Note) -> float:
        return _PAUSES.get(note.key, 0.0)
