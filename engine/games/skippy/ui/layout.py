"""Where Skippy's piles lie, and which clicks make its moves."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Move, Seat, Spot
from engine.games.skippy import SKIPPY
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DISCARDS,
    DRAW_PILE,
    FULL_HAND,
    HANDS,
    STOCKS,
    WILD,
)
from engine.games.skippy.rules import play
from engine.games.skippy.ui import faces, guide, hints, lessons, words
from engine.presentation.game_ui import GameUi, Gesture, Names, Pick, Plan, Slot
from engine.presentation.texts import translate
from engine.table.messages import Update


class SkippyUi(GameUi):
    game = SKIPPY
    hand_size = FULL_HAND
    emblem = (3, 7, WILD)

    paint_face = staticmethod(faces.paint_face)
    caption = staticmethod(words.caption)
    stands_for = staticmethod(words.stands_for)
    prompt = staticmethod(words.prompt)
    reasons = staticmethod(words.reasons)
    justification = staticmethod(hints.justification)
    announce = staticmethod(words.announce)
    option = staticmethod(words.option)
    value = staticmethod(words.value)
    rules_in_brief = staticmethod(words.rules_in_brief)
    card_name = staticmethod(words.card_name)
    spot_name = staticmethod(words.spot_name)
    advice = staticmethod(words.advice)
    lessons = staticmethod(lessons.lessons)
    guide = staticmethod(guide.steps)

    def title(self) -> str:
        return translate("Skippy", "Skippy")

    def blurb(self) -> str:
        return translate("Skippy", "Race to empty your stock onto four shared piles.")

    def centre_plan(self) -> Plan:
        slots = {spot: Slot(1.15 + 1.16 * spot.index, 0, captioned=True) for spot in BUILDS}
        slots[DRAW_PILE] = Slot(0, 0.28, 0.8, captioned=True)
        slots[CLEARED] = Slot(5.98, 0.28, 0.8, captioned=True, out_of_play=True)
        return Plan(6.78, 1.8, slots)

    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        return [self._seat_plan(seat, fan, own) for fan in ((0.84, 0.56, 0) if own else (0.84, 0))]

    def _seat_plan(self, seat: Seat, fan: float, own: bool) -> Plan:
        stock, step = (1.14, 1.14) if own else (1.2, 1.08)
        left = stock + 0.42
        slots = {
            spot: Slot(left + step * spot.index, 0.1, fan=fan, browsable=True)
            for spot in DISCARDS[seat]
        }
        slots[STOCKS[seat]] = Slot(0.1, 0.1, stock, counted=True, mat=True)
        height = 0.1 + max(self.aspect + fan, stock * self.aspect + (0.26 if own else 0.36))
        return Plan(left + step * 3 + 1, height, slots, smallest=faces.INDEXED_FROM if fan else 14)

    def hand(self, seat: Seat) -> Spot:
        return HANDS[seat]

    def detail(self, known: KnownState, seat: Seat) -> str:
        return translate("Skippy", "%n in hand", "", known.count(HANDS[seat]))

    def gesture(self, move: Move) -> Gesture:
        if move.source is None or move.target is None:
            return ()
        return Pick(move.source, move.card), Pick(move.target)

    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        source, last = picks[0], picks[-1].spot
        if len(picks) == 1:
            return play(source.spot, source.card, BUILDS[0])
        return play(source.spot, source.card, last) if last.zone in ("build", "discard") else None

    def liftable(self, known: KnownState, pick: Pick) -> bool:
        return pick.spot.seat == known.seat and known.count(pick.spot) > 0

    def obvious(self, known: KnownState, moves: Sequence[Move]) -> Move | None:
        """Never a discard. Build piles that need the same number are as good as each other."""
        builds = {
            known.count(m.target): m for m in reversed(moves) if m.target and m.target in BUILDS
        }
        return super().obvious(known, list(builds.values()))

    def warning(self, known: KnownState, legal: Sequence[Move], move: Move) -> str:
        stock_fits = any(other.source == STOCKS[known.seat] for other in legal)
        if stock_fits and move.target not in BUILDS:
            return translate("Skippy", "Your stock card still fits, and discarding ends your turn.")
        return ""

    def tell(self, update: Update, names: Names) -> list[str]:
        return [line for event in update.events if (line := words.tell(event, names))]

    def standing(self, score: int) -> str:
        return translate("Skippy", "%n left", "", score)
