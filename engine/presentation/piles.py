"""How each pile and each card of the hand is shown, marked and named."""

from collections.abc import Collection, Iterable
from functools import cache

from engine.cards.model import Spot
from engine.i18n import translate
from engine.presentation.gestures import Pick
from engine.presentation.layout import GameLayout
from engine.presentation.screen import MOST_SHOWN, Id, Mark, PileState, hand_id
from engine.presentation.texts import joined
from engine.presentation.viewer import Viewer


def pile_states(
    viewer: Viewer, spots: Iterable[Spot], flipping: Collection[Spot] = ()
) -> dict[Spot, PileState]:
    """The top card of a `flipping` pile is off the table, like one that is being dragged."""
    known, words = viewer.known, viewer.ui.words
    marks: dict[Spot, Mark] = {pick.spot: "source" for pick in viewer.selector.sources}
    marks |= {pick.spot: "chosen" for pick in viewer.chosen}
    marks |= dict.fromkeys(viewer.targets, "target")
    inviting, hinted = viewer.inviting, {pick.spot for pick in viewer.pointed_out}
    # A card that is put down on the way to its move, which nobody else knows of yet.
    resting = viewer.chosen[-1].spot if len(viewer.chosen) > 1 else None
    changed, states = () if known.status.winners else viewer.turns.changed, {}
    for spot in spots:
        cards, mark = known.piles.get(spot, []), marks.get(spot, "")
        if spot == resting:
            cards = [*cards, viewer.chosen_card]
        lifted = bool(cards) and (spot in flipping or spot == viewer.carried)
        size = len(cards) - lifted
        states[spot] = PileState(
            tuple(cards[max(0, size - MOST_SHOWN) : size]),
            size,
            "" if lifted and mark == "chosen" else mark,
            spot in inviting,
            spot in hinted,
            spot in changed,
            words.is_urgent(known, spot),
            words.caption(known, spot),
            words.stands_for(known, spot),
        )
    return states


def hand_states(viewer: Viewer) -> list[PileState]:
    """A pile of one card for each place in the hand. A vacant place is an empty pile."""
    spot, chosen, sources = viewer.hand_spot, viewer.chosen_in_hand, viewer.selector.sources
    pointed_out = () if viewer.targets or viewer.covered else viewer.pointed_out
    put_down = viewer.carried == spot or len(viewer.chosen) > 1
    states = []
    for index, card in enumerate(viewer.hand):
        pick = Pick(spot, card)
        mark: Mark = "chosen" if index == chosen else "source" if pick in sources else ""
        cards = () if index == chosen and put_down else (None if viewer.covered else card,)
        states.append(PileState(cards, len(cards), mark, hinted=pick in pointed_out))
    return states + [PileState()] * (viewer.ui.layout.hand_size - len(states))


def hand_places(viewer: Viewer) -> dict[Id, PileState]:
    """The viewer's hand, or else the single card that a rival holds over the middle."""
    if (spot := rival_holding(viewer)) is not None:
        return {hand_id(0): PileState((viewer.known.top(spot),), 1)}
    if viewer.watching:
        return {hand_id(0): PileState()} if holds_in_middle(viewer) else {}
    return {hand_id(index): state for index, state in enumerate(hand_states(viewer))}


def holds_in_middle(viewer: Viewer) -> bool:
    return _has_held_slot(viewer.ui.layout)


def rival_holding(viewer: Viewer) -> Spot | None:
    """The hand of another player whose card shows in the middle."""
    if not holds_in_middle(viewer):
        return None
    begin, known, ui = viewer.state.begin, viewer.known, viewer.ui
    hands = (ui.hand(seat) for seat in known.status.acting if begin and seat != begin.seat)
    return next((spot for spot in hands if known.count(spot)), None)


@cache
def _has_held_slot(layout: GameLayout) -> bool:
    return layout.centre_plan().held is not None


def pile_name(viewer: Viewer, spot: Spot, state: PileState) -> str:
    """For a screen reader: only what the viewer could see with their eyes."""
    name, size = viewer.ui.words.spot_name(spot, viewer.names), state.size
    return joined(
        translate("Piles", "{0}: {1}").format(name, _top_card(viewer, state)),
        translate("Piles", "%n cards", "", size) if size > 1 else "",
        "" if state.caption.lower() in name.lower() else state.caption,
        translate("Piles", "changed") if state.changed else "",
        _mark_name(state),
    )


def hand_name(viewer: Viewer, state: PileState) -> str:
    card = translate("Piles", "Hand: {0}").format(_top_card(viewer, state))
    return joined(card, _mark_name(state))


def _top_card(viewer: Viewer, state: PileState) -> str:
    if not state.cards:
        return translate("Piles", "empty")
    top = state.cards[-1]
    return translate("Piles", "face down") if top is None else viewer.ui.words.card_name(top)


def _mark_name(state: PileState) -> str:
    if state.mark == "target":
        return translate("Piles", "possible target")
    return translate("Piles", "chosen") if state.mark == "chosen" else ""
