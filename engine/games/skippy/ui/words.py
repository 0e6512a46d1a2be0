"""What the window says about a game of Skippy."""

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Event, Moved, Note, Spot
from engine.cards.options import Rules, Value
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DRAW,
    DRAW_PILE,
    FULL_PILE,
    NO_WILDS,
    REVERSE,
    WILD,
    is_action,
    needs,
    takes_wilds,
)
from engine.games.skippy.lengths import likely_turns
from engine.presentation.game_ui import Advice, Gesture, Names
from engine.presentation.texts import listed, translate

_MINUTES_A_TURN = 0.25


def card_name(card: Card) -> str:
    return {
        WILD: translate("Skippy", "Wild"),
        NO_WILDS: translate("Skippy", "No Wilds"),
        REVERSE: translate("Skippy", "Reverse"),
        DRAW: translate("Skippy", "Draw"),
    }.get(card, str(card))


def spot_name(spot: Spot, names: Names) -> str:
    text = {
        "draw": translate("Skippy", "Draw pile"),
        "cleared": translate("Skippy", "Cleared cards"),
        "build": translate("Skippy", "Build pile {1}"),
        "stock": translate("Skippy", "{0}’s stock"),
        "discard": translate("Skippy", "{0}’s discard pile {1}"),
    }[spot.zone]
    return text.format("" if spot.seat is None else names[spot.seat], spot.index + 1)


def caption(known: KnownState, spot: Spot) -> str:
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


def stands_for(known: KnownState, spot: Spot) -> str:
    top = known.top(spot)
    return f"= {known.count(spot)}" if spot in BUILDS and top and is_action(top) else ""


def prompt(known: KnownState, chosen: Gesture, targets: set[Spot], names: Names) -> str:
    if known.seat not in known.status.acting:
        playing = listed([names[seat] for seat in known.status.acting])
        return translate("Skippy", "{0} is playing.").format(playing) if playing else ""
    if not chosen:
        return translate("Skippy", "Choose a card from your hand, your stock or a discard pile.")
    zones = {spot.zone for spot in targets}
    if zones == {"build", "discard"}:
        text = translate("Skippy", "Put the {0} on a build pile, or discard it to end your turn.")
    elif zones == {"build"}:
        text = translate("Skippy", "Put the {0} on a marked build pile.")
    elif zones:
        text = translate("Skippy", "The {0} fits no build pile. Discarding it ends your turn.")
    else:
        text = translate("Skippy", "The {0} fits no build pile yet. Choose another card.")
    return text.format(card_name(chosen[0].card_in(known) or 0))


def reasons() -> dict[str, str]:
    return {
        "not_your_card": translate("Skippy", "Choose one of your own cards first."),
        "no_such_card": translate("Skippy", "That pile is empty. Choose a card first."),
        "stock_discarded": translate("Skippy", "A stock card can only go on a build pile."),
        "discard_moved": translate("Skippy", "A discard can only go on a build pile."),
        "no_wilds": translate("Skippy", "After No Wilds, this pile takes only a real {0}."),
        "needs": translate("Skippy", "This pile needs the number {0}."),
        "no_such_target": translate("Skippy", "Cards go on a build pile or on your own discards."),
    }


def tell(event: Event, names: Names) -> str:
    match event:
        case Moved(Spot(zone, int(seat)), target, (int(card),)):
            text = {
                "stock": translate("Skippy", "{0} built {1} from the stock"),
                "discard": translate("Skippy", "{0} built {1} from the discards"),
            }.get(zone, translate("Skippy", "{0} built {1}"))
            if target not in BUILDS:
                text = translate("Skippy", "{0} discarded {1}")
            return text.format(names[seat], card_name(card))
        case Moved(target=target) if target == CLEARED:
            return translate("Skippy", "A pile reached 12 and was cleared")
        case Note():
            return announce(event, names)
    return ""


def announce(note: Note, names: Names) -> str:
    match note:
        case Note("dealer", int(seat)):
            return translate("Skippy", "{0} deals").format(names[seat])
        case Note("reversed", int(seat)):
            return translate("Skippy", "{0} reverses the direction of play").format(names[seat])
        case Note("fed_stocks", _, reached) if len(reached) < len(names) - 1 or len(reached) == 1:
            text = translate("Skippy", "Draw: one more stock card for {0}")
            return text.format(listed([names[seat] for seat in reached]))
        case Note("fed_stocks", int(seat)):
            text = translate("Skippy", "Draw: one more stock card for everyone but {0}")
            return text.format(names[seat])
        case Note("new_deck"):
            return translate("Skippy", "A new deck is shuffled in")
    return ""


def option(name: str) -> str:
    return {
        "stock": translate("Skippy", "Game length"),
        "draw_reach": translate("Skippy", "Draw hits"),
        "deck": translate("Skippy", "Deck"),
    }.get(name, name)


def value(name: str, choice: Value) -> str:
    if name == "stock":
        return translate("Skippy", "Stocks of {0}").format(choice)
    labels: dict[Value, str] = {
        None: translate("Skippy", "Everyone else"),
        3: translate("Skippy", "The next three"),
        "skippy": translate("Skippy", "All action cards"),
        "classic": translate("Skippy", "Classic, Wilds only"),
    }
    return labels.get(choice, str(choice))


def rules_in_brief(rules: Rules) -> list[str]:
    brief = [value("stock", rules.get("stock"))]
    if rules.get("deck") == "classic":
        brief.append(translate("Skippy", "Classic deck"))
    elif rules.get("draw_reach"):
        brief.append(translate("Skippy", "Draw hits the next three"))
    return brief


def advice(rules: Rules, seats: int) -> Advice | None:
    turns = likely_turns(rules, seats)
    if turns is None:
        return None
    text = translate("Skippy", "With {0} players, expect about {1} turns, or {2} minutes.")
    text = text.format(seats, _roughly(turns), _roughly(turns * _MINUTES_A_TURN))
    shorter = rules | {"draw_reach": 3}
    if shorter == rules:
        return Advice(text)
    more = translate("Skippy", "If Draw hits only the next three, it is about {0} minutes.")
    more = more.format(_roughly((likely_turns(shorter, seats) or 0) * _MINUTES_A_TURN))
    return Advice(f"{text} {more}", translate("Skippy", "Use the Shorter Rule"), shorter)


def _roughly(number: float) -> int:
    return 5 * round(number / 5)
