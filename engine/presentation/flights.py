"""An update's events as flights, for a screen that animates without knowing the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards.model import Card, Event, Spot, Turned
from engine.presentation.narration import banner_of, sound_of
from engine.presentation.piles import hand_places, holds_in_middle, pile_states
from engine.presentation.screen import Flight, HighlightView, Id, PileState, hand_id, pile_id
from engine.presentation.timeline import faces_of, moments, schedule, spots_of
from engine.presentation.viewer import Viewer


def play_events(viewer: Viewer, events: Sequence[Event]) -> list[Flight]:
    """Apply the events to the viewer's known state, in the order in which they are seen."""
    timed = schedule(events, viewer.ui.layout.pause)
    flights: dict[int, Flight] = {}
    for _, index, landing in moments(timed):
        start, end, event = timed[index]
        spots = spots_of(event)
        if landing:
            viewer.known.land(event)
            target = _place(viewer, spots[-1], flights[index].faces[1]) if spots else None
            flights[index] = replace(flights[index], target=target, landed=_piles(viewer, event))
        else:
            faces = faces_of(event, viewer.known)
            source = _place(viewer, spots[0], faces[0]) if spots else None
            highlight = _highlight(viewer, event)
            viewer.known.lift(event)
            flights[index] = Flight(
                round(start, 3),
                round(end, 3),
                source,
                faces=faces,
                sound=sound_of(event),
                banner=banner_of(event, viewer.ui, viewer.names),
                highlight=highlight,
                lifted=_piles(viewer, event, flipping=isinstance(event, Turned)),
            )
    return list(flights.values())


def _highlight(viewer: Viewer, event: Event) -> HighlightView | None:
    if (found := viewer.ui.highlight(event, viewer.known)) is None:
        return None
    look, piles = (found.effect, found.colour, found.icon, found.sound), map(pile_id, found.spots)
    return HighlightView(*look, tuple(piles), found.cheering, found.groaning, found.on_landing)


def _place(viewer: Viewer, spot: Spot, card: Card | None) -> Id:
    """Another player's hand is at their stool, unless it shows in the middle."""
    begin = viewer.state.begin
    assert begin is not None
    if spot.seat is None or spot != viewer.ui.hand(spot.seat):
        return pile_id(spot)
    if holds_in_middle(viewer):
        return hand_id(0)
    if spot.seat == begin.seat and card in viewer.hand:
        return hand_id(viewer.hand.index(card))
    return f"stool:{begin.players[spot.seat].stool}"


def _piles(viewer: Viewer, event: Event, *, flipping: bool = False) -> dict[Id, PileState]:
    spots = spots_of(event)
    on_table = [spot for spot in spots if spot.seat is None or spot != viewer.ui.hand(spot.seat)]
    states = pile_states(viewer, on_table, spots if flipping else ())
    piles = {pile_id(spot): state for spot, state in states.items()}
    if viewer.hand_spot in spots or (len(on_table) < len(spots) and holds_in_middle(viewer)):
        piles |= hand_places(viewer)
    return piles
