"""Why a move in Skippy is not legal."""

from engine.cards.known_state import KnownState
from engine.cards.model import Move, Reason
from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, STOCKS, is_action, needs, takes_wilds
from engine.games.skippy.position import own_side


def explain(known: KnownState, move: Move) -> Reason:
    seat, source, target = known.seat, move.source, move.target
    if known.status.winners:
        return Reason("game_over")
    if seat not in known.status.acting:
        return Reason("not_your_turn")
    own = [spot for owner in own_side(known) for spot in (STOCKS[owner], *DISCARDS[owner])]
    if source is None or source not in (HANDS[seat], *own):
        return Reason("not_your_card")
    card = move.card if source == HANDS[seat] else known.top(source)
    if card is None or card not in known.visible(source):
        return Reason("no_such_card")
    if target in DISCARDS[seat] and source != HANDS[seat]:
        return Reason("stock_discarded" if source in STOCKS else "discard_moved")
    if target in BUILDS:
        pile = known.piles[target]
        if is_action(card) and not takes_wilds(pile):
            return Reason("no_wilds", (needs(pile),))
        if not is_action(card) and card != needs(pile):
            return Reason("needs", (needs(pile),))
    return Reason("no_such_target")
