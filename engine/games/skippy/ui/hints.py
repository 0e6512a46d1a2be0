"""What a hint says about the move that it marks."""

from engine.cards.model import Reason
from engine.games.skippy.ui.words import name_of
from engine.i18n import translate


def justification(reason: Reason) -> str:
    sentence = sentences().get(reason.key, translate("Skippy", "This looks like your best move."))
    return sentence.format(*(name_of(int(card)) for card in reason.values))


def sentences() -> dict[str, str]:
    return {
        "wins": translate("Skippy", "This is your last stock card: build it and win!"),
        "stock": translate("Skippy", "Your stock card fits, and each one brings the win nearer."),
        "frees_stock": translate("Skippy", "This makes way for the {0} on your stock."),
        "before_stock": translate("Skippy", "Build this first, and the {0} on your stock later."),
        "draw": translate("Skippy", "Draw makes other stocks longer, and saves you a discard."),
        "reverse": translate("Skippy", "Reverse ends your turn without a discard."),
        "new_hand": translate("Skippy", "You can build your whole hand and get five new cards."),
        "blocks": translate("Skippy", "You can take this pile past the next player’s {0}."),
        "locks": translate("Skippy", "After No Wilds, this pile takes only a real {0}."),
        "nearer": translate("Skippy", "This brings a pile nearer to the {0} on your stock."),
        "makes_room": translate("Skippy", "This makes room in your hand for a new card."),
        "uncovers": translate("Skippy", "This uncovers the {0} on your discard pile."),
        "tidies": translate("Skippy", "This makes room on your discard piles."),
        "holds_back": translate(
            "Skippy", "Discard, rather than build up to the next player’s {0}."
        ),
        "empty_pile": translate("Skippy", "On an empty pile, this card buries nothing."),
        "pairs": translate("Skippy", "On another {0}, this card hides nothing new."),
        "falling_run": translate("Skippy", "With the {0} on the {1}, they will come off in order."),
        "spare": translate("Skippy", "Discarding the {0} here leaves your cards best placed."),
        "partner_stock": translate(
            "Skippy", "Your partner’s stock card fits, and it counts as much as yours."
        ),
        "partner_frees_stock": translate(
            "Skippy", "This makes way for the {0} on your partner’s stock."
        ),
        "partner_before_stock": translate(
            "Skippy", "Build this first, and the {0} on your partner’s stock later."
        ),
        "partner_nearer": translate(
            "Skippy", "This brings a pile nearer to the {0} on your partner’s stock."
        ),
        "partner_uncovers": translate(
            "Skippy", "This uncovers the {0} on your partner’s discard pile."
        ),
        "partner_tidies": translate("Skippy", "This makes room on your partner’s discard piles."),
        "pair_wins": translate("Skippy", "This is your pair’s last stock card: build it and win!"),
        "pair_draw": translate(
            "Skippy", "Draw makes your opponents’ stocks longer, and spares your partner’s."
        ),
        "pair_blocks": translate("Skippy", "You can take this pile past your opponents’ {0}."),
        "pair_holds_back": translate(
            "Skippy", "Discard, rather than build up to your opponents’ {0}."
        ),
        "last_draw": translate(
            "Skippy", "The smallest stock wins now, and Draw makes others longer."
        ),
        "last_move": translate(
            "Skippy", "No more stock cards are within reach, so end your last turn."
        ),
    }
