"""Why the hard bot makes a move, read from the plan that the move begins.

Every value of a reason is a card.
"""

from functools import reduce

from engine.cards.known_state import KnownState
from engine.cards.model import Move, Reason
from engine.games.skippy.bots.hard import best_plan
from engine.games.skippy.bots.layout import HAND, STOCK, Build, Layout, Play, gap, layout_of
from engine.games.skippy.bots.outlook import Outlook, outlook_of
from engine.games.skippy.bots.plans import ENDS_TURN, Plan
from engine.games.skippy.cards import DRAW, NO_WILDS, REVERSE, is_action

_WITHIN_REACH = 3
"""A stock card this few cards away is mentioned in a hint."""


def justify(known: KnownState, move: Move) -> Reason:
    plan = best_plan(known)
    if not plan or plan[0].move(known) != move:
        return Reason("best")
    layout, outlook = layout_of(known), outlook_of(known)
    if isinstance(plan[0].onto, int):
        return _for_discard(plan[0], layout, outlook)
    return _for_stock(plan, outlook) or _for_build(plan, layout, outlook)


def _for_stock(plan: Plan, outlook: Outlook) -> Reason | None:
    if plan[-1].source != STOCK:
        return None
    if len(plan) == 1:
        return Reason("wins" if outlook.stock == 1 else "stock")
    if _on_first_pile(plan)[-1].source == STOCK and outlook.goal not in ENDS_TURN:
        return Reason("frees_stock", (outlook.goal,))
    return Reason("before_stock", (outlook.goal,))


def _for_build(plan: Plan, layout: Layout, outlook: Outlook) -> Reason:
    source, card, pile = plan[0]
    assert isinstance(pile, Build)
    if card in ENDS_TURN:
        return Reason({DRAW: "draw", REVERSE: "reverse"}[card])
    last, end = plan[-1], reduce(Layout.after, plan, layout)
    if not end.hand and isinstance(last.onto, Build) and last.card not in ENDS_TURN:
        return Reason("new_hand")
    theirs, run = outlook.ahead.goal, _on_first_pile(plan)
    if last.card != REVERSE and not is_action(theirs):
        overtakes = pile.gap(theirs) < len(run)
        if overtakes and gap(end.builds, theirs) > gap(layout.builds, theirs):
            return Reason("blocks", (theirs,))
    if card == NO_WILDS and len(run) == 1 and pile.after(card).locked:
        return Reason("locks", (pile.needs + 1,))
    left = pile.gap(outlook.goal) - len(run)
    if left == gap(end.builds, outlook.goal) < gap(layout.builds, outlook.goal):
        return Reason("nearer", (outlook.goal,))
    if source == HAND:
        return Reason("makes_room")
    under = layout.discards[source][-2:-1]
    return Reason("uncovers", under) if under and under != (card,) else Reason("tidies")


def _for_discard(play: Play, layout: Layout, outlook: Outlook) -> Reason:
    assert isinstance(play.onto, int)
    theirs = outlook.ahead.goal
    if not is_action(theirs) and any(
        not is_action(other.card)
        and gap(layout.after(other).builds, theirs) < min(gap(layout.builds, theirs), _WITHIN_REACH)
        for other in layout.spare_builds()
    ):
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
