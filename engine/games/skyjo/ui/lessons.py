"""How to play Skyjo."""

from engine.i18n import translate
from engine.presentation.game_ui import Lesson


def lessons() -> list[Lesson]:
    return [
        Lesson(
            translate("Skyjo", "Keep your sum low"),
            translate(
                "Skyjo",
                "You have twelve cards, worth −2 to 12, in four columns. They start face down, "
                "and not even you know them. To begin, everyone turns up two.",
            ),
            (-2, 0, None),
        ),
        Lesson(
            translate("Skyjo", "Draw, or take the discard"),
            translate(
                "Skyjo",
                "In your turn, pick the draw pile or the discard pile. Then pick any card of "
                "your grid to swap it out. The old card goes face up on the discard pile.",
            ),
            (None, 3),
        ),
        Lesson(
            translate("Skyjo", "Or throw it back"),
            translate(
                "Skyjo",
                "If you drew a card that you do not want, put it on the discard pile and turn "
                "up one of your face-down cards. A card taken from the discards must be placed.",
            ),
            (11, None),
        ),
        Lesson(
            translate("Skyjo", "Three in a column"),
            translate(
                "Skyjo",
                "Three equal cards, face up in one column, leave your grid and count for "
                "nothing. That goes for negative cards too. Rows never leave.",
            ),
            (8, 8, 8),
        ),
        Lesson(
            translate("Skyjo", "Closing the round"),
            translate(
                "Skyjo",
                "The first player with no face-down card closes the round, and everyone else "
                "gets one last turn. Then all cards are turned up and added. Under the Boxed "
                "Game rules, a closer who is not strictly lowest doubles a positive score.",
            ),
            (-1, 2, 4),
        ),
        Lesson(
            translate("Skyjo", "Count, End Round and Start"),
            translate(
                "Skyjo",
                "Count shows what everyone’s face-up cards add up to. End Round writes the "
                "scores on the sheet, and Start deals again. Once a total reaches 100, or the "
                "target that your table chose, the lowest total wins.",
            ),
        ),
        Lesson(
            translate("Skyjo", "Tips"),
            translate(
                "Skyjo",
                "A face-down card is worth about 5, so swapping one for a 4 gains little. Put "
                "equal cards in the same column. Mind what you discard: the next player may "
                "need it. Close only when you are well ahead.",
            ),
        ),
    ]
