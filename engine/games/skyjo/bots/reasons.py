"""Why the hard bot makes a move: the most telling thing that the move achieves."""

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Reason
from engine.games.skyjo.bots.columns import pair_in, with_card, worth
from engine.games.skyjo.bots.hard import prospects_of
from engine.games.skyjo.bots.outlook import Outlook, Slot
from engine.games.skyjo.cards import ROWS


def justify(known: KnownState, move: Move) -> Reason:
    """A take is explained by where its card will go."""
    if move.verb == "turn_up":
        return Reason("opening")
    outlook = Outlook(known)
    card = outlook.discard if outlook.held is None else outlook.held
    if card is None or move.is_legend:
        return Reason("best")
    if move.verb == "draw":
        return Reason("draw", (card,))
    if move.target is None:
        slot = prospects_of(outlook).best_use(card, drawn=False).slot
    else:
        here = move.target.index // ROWS, known.top(move.target)
        slot = next(slot for slot in outlook.slots if (slot.column, slot.card) == here)
    return (_flipping if move.verb == "flip" else _placing)(card, slot, outlook)


def _placing(card: Card, slot: Slot, outlook: Outlook) -> Reason:
    old, last_turn = slot.card, outlook.closer is not None
    if pair_in(slot.beside) == card:
        return Reason("column", (card,))
    if outlook.closes(slot):
        return _closing(worth(with_card(slot.beside, card), 0), slot, outlook)
    if card in slot.beside and card != old and card > 0 and not last_turn:
        return Reason("pair", (card,))
    if old is not None and card < old:
        return Reason("lower", (card, old, old - card))
    if old is None and card < outlook.face_down_mean:
        return Reason("below_average", (card,))
    if card != old and outlook.held is not None and outlook.drawn and _is_wanted(card, outlook):
        return Reason("withhold", (card,))
    if last_turn:
        return Reason("best")
    if old is None:
        return Reason("uncover", (card,))
    return Reason("stay_open" if outlook.face_down[0] == 1 else "wait")


def _flipping(card: Card, slot: Slot, outlook: Outlook) -> Reason:
    if outlook.closes(slot):
        return _closing(worth(slot.beside, outlook.face_down_mean), slot, outlook)
    return Reason("throw_back", (card,))


def _closing(column: float, slot: Slot, outlook: Outlook) -> Reason:
    """`column` is what the slot's column should be worth after the move."""
    own, *rivals = outlook.sums
    own += column - worth(outlook.grids[0][slot.column], outlook.face_down_mean)
    ahead = own < min(rivals)
    if outlook.doubling and own > 0 and not ahead:
        own *= 2
    totals = [total + score for total, score in zip(outlook.totals, [own, *rivals], strict=True)]
    leading = totals[0] < min(totals[1:])
    if outlook.is_last_round and any(outlook.totals):
        return Reason("close_winning" if leading else "close_behind")
    return Reason("close_ahead" if ahead else "close_leading" if leading else "close_behind")


def _is_wanted(card: Card, outlook: Outlook) -> bool:
    """Whether the next player, who has a turn to come, could be rid of a column with it."""
    return outlook.closer != 1 and card > 0 and card in map(pair_in, outlook.grids[1])
