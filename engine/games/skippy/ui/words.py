"""What is said about a game of Skippy."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Event, Move, Moved, Note, Seat, Spot
from engine.cards.partners import side_of
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DRAW,
    DRAW_PILE,
    FULL_PILE,
    HANDS,
    NO_WILDS,
    REVERSE,
    STOCKS,
    WILD,
    is_action,
    needs,
    takes_wilds,
)
from engine.games.skippy.position import in_pairs, own_side, stock_left
from engine.games.skippy.ui.highlights import LOW_STOCK
from engine.i18n import listed, translate
from engine.presentation.gestures import Gesture
from engine.presentation.words import GameWords, Names, TurnCard
from engine.table.messages import Update


class SkippyWords(GameWords):
    def title(self) -> str:
        return translate("Skippy", "Skippy")

    def blurb(self) -> str:
        return translate("Skippy", "Race to empty your stock onto four shared piles.")

    def card_name(self, card: Card) -> str:
        return name_of(card)

    def spot_name(self, spot: Spot, names: Names) -> str:
        text = {
            "draw": translate("Skippy", "Draw pile"),
            "cleared": translate("Skippy", "Cleared cards"),
            "build": translate("Skippy", "Build pile {1}"),
            "stock": translate("Skippy", "{0}’s stock"),
            "discard": translate("Skippy", "{0}’s discard pile {1}"),
        }[spot.zone]
        return text.format("" if spot.seat is None else names[spot.seat], spot.index + 1)

    def caption(self, known: KnownState, spot: Spot) -> str:
        if spot == DRAW_PILE:
            return translate("Skippy", "draw pile")
        if spot == CLEARED:
            return translate("Skippy", "cleared")
        if spot not in BUILDS:
            return ""
        pile = known.piles[spot]
        if len(pile) == FULL_PILE:
            return translate("Skippy", "complete")
        if takes_wilds(pile):
            return translate("Skippy", "needs {0}").format(needs(pile))
        return translate("Skippy", "{0} only").format(needs(pile))

    def stands_for(self, known: KnownState, spot: Spot) -> str:
        top = known.top(spot)
        return f"= {known.count(spot)}" if spot in BUILDS and top and is_action(top) else ""

    def detail(self, known: KnownState, seat: Seat) -> str:
        held = known.count(HANDS[seat])
        return translate("Skippy", "%n in hand", "", held)

    def is_urgent(self, known: KnownState, spot: Spot) -> bool:
        return (
            spot.zone == "stock"
            and 0 < known.count(spot) <= LOW_STOCK
            and bool(known.status.acting)
        )

    def next_up(self, known: KnownState) -> Seat | None:
        if not known.status.finishing:
            return super().next_up(known)
        owed = known.status.facts.get("last_turns", ()) if known.status.acting else ()
        return owed[0] % known.status.seats if owed else None

    def inscription(self, known: KnownState) -> tuple[str, bool]:
        finishing = known.status.finishing and not known.status.winners
        return (translate("Skippy", "Last turns"), True) if finishing else ("", False)

    def prompt(self, known: KnownState, chosen: Gesture, targets: set[Spot], names: Names) -> str:
        if known.seat not in known.status.acting:
            playing = listed([names[seat] for seat in known.status.acting])
            return translate("Skippy", "{0} is playing.").format(playing) if playing else ""
        if not chosen and known.status.finishing:
            return translate("Skippy", "Your last turn! The smallest stock wins.")
        if not chosen and len(own_side(known)) > 1:
            return translate("Skippy", "Choose one of your cards, or one of your partner’s piles.")
        if not chosen:
            return translate(
                "Skippy", "Choose a card from your hand, your stock or a discard pile."
            )
        zones = {spot.zone for spot in targets}
        if zones == {"build", "discard"}:
            text = translate(
                "Skippy", "Put the {0} on a build pile, or discard it to end your turn."
            )
        elif zones == {"build"}:
            text = translate("Skippy", "Put the {0} on a marked build pile.")
        elif zones:
            text = translate("Skippy", "The {0} fits no build pile. Discarding it ends your turn.")
        else:
            text = translate("Skippy", "The {0} fits no build pile yet. Choose another card.")
        return text.format(name_of(chosen[0].card_in(known) or 0))

    def reasons(self) -> dict[str, str]:
        return {
            "not_your_card": translate("Skippy", "Choose one of your own cards first."),
            "no_such_card": translate("Skippy", "That pile is empty. Choose a card first."),
            "stock_discarded": translate("Skippy", "A stock card can only go on a build pile."),
            "discard_moved": translate("Skippy", "A discard can only go on a build pile."),
            "no_wilds": translate("Skippy", "After No Wilds, this pile takes only a real {0}."),
            "needs": translate("Skippy", "This pile needs the number {0}."),
            "no_such_target": translate(
                "Skippy", "Cards go on a build pile or on your own discards."
            ),
        }

    def warning(self, known: KnownState, legal: Sequence[Move], move: Move) -> str:
        stock_fits = any(other.source in STOCKS for other in legal)
        if stock_fits and move.target not in BUILDS:
            return translate("Skippy", "Your stock card still fits, and discarding ends your turn.")
        return ""

    def tell(self, update: Update, names: Names) -> list[str]:
        lines = (_tell_event(event, update.mover or 0, names) for event in update.events)
        return [line for line in lines if line]

    def turn_cards(self, update: Update) -> list[TurnCard]:
        for event in update.events:
            match event:
                case Moved(source, target, (int(card),), "up") if target in BUILDS:
                    return [TurnCard(card, "prized" if source in STOCKS else "played")]
                case Moved(_, _, (int(card),), "up"):
                    return [TurnCard(card, "discarded")]
        return []

    def announce(self, note: Note, names: Names) -> str:
        match note:
            case Note("dealer", int(seat)):
                return translate("Skippy", "{0} deals").format(names[seat])
            case Note("reversed", int(seat)):
                return translate("Skippy", "{0} reverses the direction of play").format(names[seat])
            case Note("fed_stocks", _, reached) if (
                len(reached) < len(names) - 1 or len(reached) == 1
            ):
                text = translate("Skippy", "Draw: one more stock card for {0}")
                return text.format(listed([names[seat] for seat in reached]))
            case Note("fed_stocks", int(seat)):
                text = translate("Skippy", "Draw: one more stock card for everyone but {0}")
                return text.format(names[seat])
            case Note("recycled"):
                return translate("Skippy", "The cleared cards are shuffled into a new draw pile")
            case Note("last_turns"):
                return translate("Skippy", "One last turn each, and the smallest stock wins")
            case Note("new_deck"):
                return translate("Skippy", "A new deck is shuffled in")
        return ""

    def standing(self, score: int) -> str:
        return translate("Skippy", "%n left", "", score)

    def facts(self, known: KnownState, names: Names) -> list[str]:
        seats, pairs = known.status.seats, in_pairs(known.rules)
        left = [
            sum(stock_left(known, s) for s in side_of(seat, seats, pairs)) for seat in range(seats)
        ]
        margin = min((cards - min(left) for cards in left if cards > min(left)), default=0)
        if margin > 1:
            return [translate("Skippy", "Won by {0} cards").format(margin)]
        return [translate("Skippy", "Won by a single card")] if margin else []


def _tell_event(event: Event, mover: Seat, names: Names) -> str:
    match event:
        case Moved(Spot(zone, int(owner)), target, (int(card),)):
            if target not in BUILDS:
                text = translate("Skippy", "{0} discarded {1}")
            elif owner != mover:
                text = translate("Skippy", "{0} built {1} from {2}’s piles")
            else:
                text = {
                    "stock": translate("Skippy", "{0} built {1} from the stock"),
                    "discard": translate("Skippy", "{0} built {1} from the discards"),
                }.get(zone, translate("Skippy", "{0} built {1}"))
            return text.format(names[mover], name_of(card), names[owner])
        case Moved(target=target) if target == CLEARED:
            return translate("Skippy", "A pile reached 12 and was cleared")
    return ""


def name_of(card: Card) -> str:
    return {
        WILD: translate("Skippy", "Wild"),
        NO_WILDS: translate("Skippy", "No Wilds"),
        REVERSE: translate("Skippy", "Reverse"),
        DRAW: translate("Skippy", "Draw"),
    }.get(card, str(card))
