"""The guided first game of Skippy."""

from engine.games.skippy.cards import BUILDS, DISCARDS, DRAW, HANDS, NO_WILDS, STOCKS, WILD
from engine.games.skippy.rules import play
from engine.i18n import translate
from engine.presentation.game_ui import Step


def steps() -> list[Step]:
    stock, hand, spare, pile = STOCKS[0], HANDS[0], DISCARDS[0][0], BUILDS[0]
    from_stock = play(stock, None, pile)
    return [
        Step(
            from_stock,
            translate(
                "Skippy",
                "Welcome! You win by emptying your stock, on the gold mat. "
                "Click its 1, and then the marked build pile.",
            ),
        ),
        Step(
            play(hand, 2, pile),
            translate("Skippy", "Piles climb from 1 to 12. Build the 2 from your hand."),
        ),
        Step(play(hand, 3, pile), translate("Skippy", "You can drag a card too. Build your 3.")),
        Step(from_stock, translate("Skippy", "Now the 4 on your stock fits.")),
        Step(
            play(hand, WILD, pile),
            translate("Skippy", "You have no 5, but a Wild stands for any number. Build it."),
        ),
        Step(from_stock, translate("Skippy", "That makes way for the 6 on your stock.")),
        Step(
            play(hand, 9, spare),
            translate(
                "Skippy",
                "Nothing else fits. End your turn by discarding the 9. You can use it later.",
            ),
        ),
        Step(
            play(hand, DRAW, BUILDS[1]),
            translate(
                "Skippy",
                "Your hand is full again. Build the Draw card: it ends your turn, "
                "but every other stock grows by one.",
            ),
        ),
        Step(
            play(hand, 7, pile), translate("Skippy", "Head for your last stock card. Build the 7.")
        ),
        Step(
            play(hand, NO_WILDS, pile),
            translate("Skippy", "No Wilds stands for the 8, and only a real 9 may follow it."),
        ),
        Step(
            play(spare, None, pile),
            translate("Skippy", "You saved a 9 on your discard pile. Build it."),
        ),
        Step(from_stock, translate("Skippy", "Build your last stock card, and win!")),
    ]
