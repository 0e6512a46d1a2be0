"""Why a move in Skippy is not legal."""

from engine.cards.known_state import Picture
from engine.cards.model import Move, Reason
from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, STOCKS, is_action, needs, takes_wilds


def explain(picture: Picture, move: Move) -> Reason:
    seat, source, target = picture.seat, move.source, move.target
    if picture.status.winners:
        return Reason("game_over")
    if seat not in picture.status.acting:
        return Reason("not_your_turn")
    if source is None or source not in (STOCKS[seat], HANDS[seat], *DISCARDS[seat]):
        return Reason("not_your_card")
    card = move.card if source == HANDS[seat] else picture.top(source)
    if card is None or card not in picture.known(source):
        return Reason("no_such_card")
    if target in DISCARDS[seat] and source != HANDS[seat]:
        return Reason("stock_discarded" if source == STOCKS[seat] else "discard_moved")
    if target in BUILDS:
        pile = picture.piles[target]
        if is_action(card) and not takes_wilds(pile):
            return Reason("no_wilds", (needs(pile),))
        if not is_action(card) and card != needs(pile):
            return Reason("needs", (needs(pile),))
    return Reason("no_such_target")
