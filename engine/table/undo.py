"""Which moves can be taken back, in any game, and how that looks."""

from collections.abc import Sequence

from engine.cards.model import Event, Face, Moved, Note, Seat
from engine.cards.visibility import FullState


def way_back(
    seat: Seat, before: FullState, events: Sequence[Event], after: FullState
) -> list[Event]:
    """The events that undo a move. There are none if it ended the turn or showed a new card."""
    if not before.status.acting == after.status.acting == (seat,):
        return []
    faces = {pile.spot: pile.face for pile in before.piles}
    back: list[Event] = [Note("undone", seat)]
    for event in reversed(events):
        if not isinstance(event, Moved) or event.under or faces[event.source] is Face.DOWN:
            return []
        back.append(Moved(event.target, event.source, event.cards, faces[event.source]))
    return back
