"""The piles as the last screen had them, so that the next one builds only those that differ."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.cards.model import Card, Spot
from engine.presentation.piles import hand_name, hand_places, pile_name, pile_states, rival_holding
from engine.presentation.screen import Flight, Id, PileState, hand_id
from engine.presentation.viewer import Viewer


class ShownPiles:
    """A seat's pile may depend only on its cards, its marks and the stage of the game."""

    def __init__(self) -> None:
        self._states: dict[Id, PileState] = {}
        self._cards: dict[Id, list[Card | None]] = {}
        self._marked: set[Spot] = set()
        self._changed: set[Spot] = set()
        self._stage: object = None

    def changes(
        self, viewer: Viewer, spots: Mapping[Id, Spot], flights: Sequence[Flight]
    ) -> dict[Id, PileState]:
        """Each with its name for a screen reader."""
        if not spots:
            return {}
        for flight in flights:  # they leave piles without their names and marks
            for id in (*flight.lifted, *flight.landed):
                self._states.pop(id, None)
                self._cards.pop(id, None)
        due = self._due(viewer, spots)
        self._cards |= {id: list(viewer.known.piles.get(spot, ())) for id, spot in due.items()}
        states = dict(zip(due, pile_states(viewer, due.values()).values(), strict=True))
        states |= hand_places(viewer)
        if (holding := rival_holding(viewer)) is not None:
            due[hand_id(0)] = holding
        states = {id: state for id, state in states.items() if state != self._states.get(id)}
        self._states |= states
        return {
            id: replace(
                state,
                name=pile_name(viewer, due[id], state) if id in due else hand_name(viewer, state),
            )
            for id, state in states.items()
        }

    def _due(self, viewer: Viewer, spots: Mapping[Id, Spot]) -> dict[Id, Spot]:
        """Those that may have changed."""
        status, piles, cards = viewer.known.status, viewer.known.piles, self._cards
        stage = status.phase, status.winners, status.finishing, bool(status.acting)
        picks = *viewer.selector.sources, *viewer.chosen, *viewer.pointed_out
        marked = {pick.spot for pick in picks} | viewer.targets | viewer.inviting
        touched = marked | self._marked | (viewer.turns.changed ^ self._changed)
        self._marked, self._changed = marked, set(viewer.turns.changed)
        if stage != self._stage:
            self._stage = stage
            return dict(spots)
        return {
            id: spot
            for id, spot in spots.items()
            if spot.seat is None or spot in touched or piles.get(spot, []) != cards.get(id)
        }
