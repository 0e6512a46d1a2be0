"""Topper in the window: the least that a GameUi must say."""

from engine.cards.model import Spot
from engine.presentation.game_ui import GameUi, Pick, Plan, Slot
from qtclient.art import colours
from qtclient.art.cards import paint_blank
from qtclient.art.paint import font, write
from tests.support.topper import DECK, TOPPER


class TopperUi(GameUi):
    game = TOPPER
    emblem = (1, 5, 10)
    hand_size = 2

    def paint_face(self, painter, rect, card, chosen):
        paint_blank(painter, rect, colours.PAPER, chosen)
        write(painter, rect, str(card), font(rect.width() / 2), colours.INK)

    def centre_plan(self):
        return Plan(1, 1.5, {DECK: Slot(0, 0)})

    def seat_plans(self, seat, *, own):
        return [Plan(3, 1.5, {Spot("laid", seat): Slot(1, 0)})]

    def hand(self, seat):
        return Spot("hand", seat)

    def gesture(self, move):
        return Pick(move.source, move.card), Pick(move.target)

    def attempt(self, known, picks):
        return None

    def title(self):
        return "Topper"

    def blurb(self):
        return "Lay the highest card."

    def prompt(self, known, chosen, targets, names):
        return "Lay a card."

    def reasons(self):
        return {"not_now": "Not now."}

    def tell(self, update, names):
        return [] if update.mover is None else [f"{names[update.mover]} laid a card"]
