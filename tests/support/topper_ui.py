"""Topper on a screen: the least that a GameUi must say."""

from engine.cards.model import Spot
from engine.games.uis import UIS
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import GameInput, Pick
from engine.presentation.layout import DARK_INK, LIGHT_PAPER, CardFace, GameLayout, Plan, Slot
from engine.presentation.words import GameWords
from tests.support.topper import DECK, TOPPER


class TopperLayout(GameLayout):
    emblem = (1, 5, 10)
    hand_size = 2

    def face(self, card):
        return CardFace(str(card), LIGHT_PAPER, DARK_INK)

    def centre_plan(self):
        return Plan(1, 1.5, {DECK: Slot(0, 0)})

    def seat_plans(self, seat, *, own):
        return [Plan(3, 1.5, {Spot("laid", seat): Slot(1, 0)})]


class TopperInput(GameInput):
    def gesture(self, move):
        return Pick(move.source, move.card), Pick(move.target)

    def attempt(self, known, picks):
        return None


class TopperWords(GameWords):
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


ALL_UIS = {**UIS, "topper": GameUi(TOPPER, TopperLayout(), TopperInput(), TopperWords())}
