"""Why the hard bot makes a move, read from the plan that the move begins.

Every value of a reason is a card.
"""

from functools import reduce

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Reason
from engine.games.skippy.bots.hard import best_plan
from engine.games.skippy.bots.layout import (
    HAND,
    OWN_PILES,
    PARTNERS_STOCK,
    Build,
    Layout,
    Play,
    gap,
    layout_of,
)
from engine.games.skippy.bots.outlook import Outlook, outlook_of
from engine.games.skippy.bots.plans import ENDS_TURN, Plan
from engine.games.skippy.cards import DRAW, NO_WILDS, REVERSE, is_action
from engine.games.skippy.position import in_pairs

_WITHIN_REACH = 3
"""A stock card this few cards away is mentioned in a hint."""

_IN_PAIRS = {key: f"pair_{key}" for key in ("wins", "draw", "blocks", "holds_back")}
_IN_LAST_TURN = {
    "draw": "last_draw",
    **dict.fromkeys(("reverse", "empty_pile", "pairs", "falling_run", "spare"), "last_move"),
    **dict.fromkeys(("makes_room", "tidies", "partner_tidies"), "best"),
}
"""What is said instead of a reason that looks ahead to another turn."""


def justify(known: KnownState, move: Move) -> Reason:
    plan = best_plan(known)
    if not plan or plan[0].move(known) != move:
        return Reason("best")
    layout, outlook = layout_of(known), outlook_of(known)
    if isinstance(plan[0].onto, int):
        reason = _for_discard(plan[0], layout, outlook)
    else:
        reason = _for_stock(plan, outlook) or _for_build(plan, layout, outlook)
    if known.status.finishing and reason.key in _IN_LAST_TURN:
        return Reason(_IN_LAST_TURN[reason.key])
    if in_pairs(known.rules) and reason.key in _IN_PAIRS:
        return Reason(_IN_PAIRS[reason.key], reason.values)
    return reason


def _for_stock(plan: Plan, outlook: Outlook) -> Reason | None:
    last = plan[-1]
    if not last.from_stock:
        return None
    if len(plan) == 1:
        return Reason("wins") if outlook.stock == 1 else _about(last.source, "stock")
    frees = _on_first_pile(plan)[-1].from_stock and last.card not in ENDS_TURN
    return _about(last.source, "frees_stock" if frees else "before_stock", last.card)


def _for_build(plan: Plan, layout: Layout, outlook: Outlook) -> Reason:
    source, card, pile = plan[0]
    assert isinstance(pile, Build)
    if card in ENDS_TURN:
        return Reason({DRAW: "draw", REVERSE: "reverse"}[card])
    last, end = plan[-1], reduce(Layout.after, plan, layout)
    if not end.hand and isinstance(last.onto, Build) and last.card not in ENDS_TURN:
        return Reason("new_hand")
    run = _on_first_pile(plan)
    for theirs in () if last.card == REVERSE else _next_players_numbers(outlook):
        overtakes = pile.gap(theirs) < len(run)
        if overtakes and gap(end.builds, theirs) > gap(layout.builds, theirs):
            return Reason("blocks", (theirs,))
    if card == NO_WILDS and len(run) == 1 and pile.after(card).locked:
        return Reason("locks", (pile.needs + 1,))
    for stock, goal in zip(outlook.sources, outlook.goals, strict=True):
        if pile.gap(goal) - len(run) == gap(end.builds, goal) < gap(layout.builds, goal):
            return _about(stock, "nearer", goal)
    if source == HAND:
        return Reason("makes_room")
    under = layout.discards[source][-2:-1]
    if under and under != (card,):
        return _about(source, "uncovers", *under)
    return _about(source, "tidies")


def _for_discard(play: Play, layout: Layout, outlook: Outlook) -> Reason:
    assert isinstance(play.onto, int)
    numbers = [other for other in layout.spare_builds() if not is_action(other.card)]
    for theirs in _next_players_numbers(outlook):
        now = min(gap(layout.builds, theirs), _WITHIN_REACH)
        if any(gap(layout.after(other).builds, theirs) < now for other in numbers):
            return Reason("holds_back", (theirs,))
    pile = layout.discards[play.onto]
    if not pile:
        return Reason("empty_pile")
    if pile[-1] == play.card:
        return Reason("pairs", (play.card,))
    if pile[-1] == play.card + 1 and not is_action(pile[-1]):
        return Reason("falling_run", (play.card, pile[-1]))
    return Reason("spare", (play.card,))


def _on_first_pile(plan: Plan) -> list[Play]:
    """The plays that go on the same build pile as the first."""
    pile, run = plan[0].onto, []
    for play in plan:
        if isinstance(pile, Build) and play.onto == pile:
            run.append(play)
            pile = pile.after(play.card)
    return run


def _next_players_numbers(outlook: Outlook) -> list[Card]:
    return [goal for goal in outlook.ahead.goals if not is_action(goal)] if outlook.ahead else []


def _about(source: int, key: str, *cards: Card) -> Reason:
    """A reason that names a pile says whose it is."""
    is_partners = source == PARTNERS_STOCK or source >= OWN_PILES
    return Reason(f"partner_{key}" if is_partners else key, cards)
