"""How to play Skippy."""

from engine.games.skippy.cards import DRAW, NO_WILDS, REVERSE, WILD
from engine.i18n import translate
from engine.presentation.game_ui import Lesson


def lessons() -> list[Lesson]:
    return [
        Lesson(
            translate("Skippy", "Empty your stock"),
            translate(
                "Skippy",
                "Your stock is the pile on the gold mat. Only its top card shows. "
                "The first player to get rid of their whole stock wins.",
            ),
            (None, 7),
        ),
        Lesson(
            translate("Skippy", "Build from 1 to 12"),
            translate(
                "Skippy",
                "The four build piles in the middle belong to everyone. Each starts at 1 and "
                "climbs by one. At 12 it is cleared away, and its place is free again.",
            ),
            (1, 2, 3),
        ),
        Lesson(
            translate("Skippy", "Your turn"),
            translate(
                "Skippy",
                "Your hand is filled up to five. Build as many cards as you like, from your "
                "hand, your stock and the tops of your four discard piles: pick a card and then "
                "a pile, or drag it there. If you build your whole hand, you get five more.",
            ),
            (4, 9, 11),
        ),
        Lesson(
            translate("Skippy", "Discard to finish"),
            translate(
                "Skippy",
                "End your turn by putting a card from your hand on one of your discard piles, "
                "in any order. You may look through anyone’s discard pile.",
            ),
            (12, 11, 10),
        ),
        Lesson(
            translate("Skippy", "Wild and No Wilds"),
            translate(
                "Skippy",
                "Every action card stands for the number that a pile needs. A Wild does nothing "
                "more. On top of No Wilds, only the real next number may follow.",
            ),
            (WILD, NO_WILDS),
        ),
        Lesson(
            translate("Skippy", "Reverse and Draw"),
            translate(
                "Skippy",
                "Building either one ends your turn. Reverse turns the direction of play round. "
                "Draw slips one more card under every other stock. Discarded, they do nothing.",
            ),
            (REVERSE, DRAW),
        ),
        Lesson(
            translate("Skippy", "Tips"),
            translate(
                "Skippy",
                "Save your Wilds for reaching your stock card. Discard in falling runs or in "
                "pairs, so that they come off in order. Before you build, look at the next "
                "player’s stock, and stop short of it.",
            ),
        ),
    ]
