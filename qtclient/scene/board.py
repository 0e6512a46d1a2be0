"""The table during a game: seats, piles and legends, as one viewer sees them."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from engine.cards.model import Card, Cards, Spot
from engine.presentation.layout import Slot
from engine.presentation.piles import hand_states, pile_states
from engine.presentation.prompts import turn_order
from engine.presentation.screen import PileState
from engine.presentation.seats import seat_states
from engine.presentation.viewer import Viewer
from qtclient.art.paint import BOLD, around, font, grown
from qtclient.scene.direction import direction_arrows
from qtclient.scene.items import Group
from qtclient.scene.layout import Place, lay_out, lay_out_evenly
from qtclient.scene.legend import Inscription, Legend
from qtclient.scene.pile import HeldItem, PileItem
from qtclient.scene.seat import SeatItem


class Board(Group):
    def __init__(self, room: QRectF, viewer: Viewer) -> None:
        super().__init__()
        ui, known, begin = viewer.ui, viewer.known, viewer.state.begin
        assert begin is not None
        self.viewer = viewer
        self.ui = ui
        self.known = known
        self.flipping: set[Spot] = set()
        """Piles whose top card is off the table while it flips."""
        self.was_playing = False
        """Whether anyone was in turn when the seats were last shown."""
        self.hidden: Mapping[Spot, Cards] = {}
        """In a replay, face-down cards that show through."""
        seats, at_live_table = len(begin.players), viewer.roster is not None
        if begin.seat is None and at_live_table:
            self.layout = layout = lay_out_evenly(room, ui, seats)
        else:
            self.layout = layout = lay_out(room, ui, seats, known.seat, viewer.partner)
        self.centre = centre = layout.centre
        self.under_cards = Group(self)
        self._arrows = direction_arrows(self, centre.rect, layout.middle)
        self.seats = [
            SeatItem(self, ui, *seat) for seat in zip(layout.seats, begin.players, strict=True)
        ]
        self.piles: dict[Spot, PileItem] = {}
        self._lay_piles(centre)
        self._seats_piles = [self._lay_piles(place.cards) for place in layout.seats]
        self._waiting: deque[SeatItem | Group] = deque()
        self.legends = [
            Legend(self, key, centre.scaled(QRectF(*r))) for key, r in centre.plan.legends.items()
        ]
        area = centre.scaled(QRectF(*centre.plan.inscription or ()))
        self.inscription = Inscription(self, area, font(area.height() * 0.42, BOLD, 1.5), 0.7)
        self.inscription.setVisible(centre.plan.inscription is not None)  # or the caption has it
        self._hands = {ui.hand(seat): seat for seat in range(seats)}
        slot = centre.plan.held
        self.held = HeldItem(self, ui, slot, self._first_card(centre, slot)) if slot else None

    def hide_seats(self) -> None:
        """Seats then appear one by one, since drawing twelve at once would stall the window."""
        seats, own = list(zip(self.seats, self._seats_piles, strict=True)), self.known.seat
        self._waiting = deque(chain(*seats[own + 1 :], *seats[:own]))
        for item in self._waiting:
            item.hide()

    def show_share_of_seats(self, share: float) -> None:
        while self._waiting and len(self._waiting) > (1 - share) * 2 * (len(self.seats) - 1):
            item = self._waiting.popleft()
            item.show()
            if isinstance(item, SeatItem):
                item.display(seat_states(self.viewer)[self.seats.index(item)])

    def spot_at(self, point: QPointF) -> Spot | None:
        if self.held and self.held.area.contains(point) and self.known.count(self.viewer.hand_spot):
            return None if self.viewer.watching else self.viewer.hand_spot
        near = [spot for spot, pile in self.piles.items() if grown(pile.area, 5).contains(point)]
        on = [spot for spot in near if self.piles[spot].area.contains(point)]
        return next(iter(on or near), None)

    def cards_in(self, spot: Spot) -> Sequence[Card | None]:
        return self.hidden.get(spot) or self.known.piles[spot]

    def card_rect(self, spot: Spot, size: int) -> QRectF:
        """Where the top card of this spot lies when it has this many. A hand is at its figure."""
        if spot in self.piles:
            return self.piles[spot].card_rect(size)
        if spot in self._hands and self.held:
            return self.held.area
        if spot in self._hands:
            figure = self.seats[self._hands[spot]].area
            return around(
                figure.center(), figure.width() / 3, figure.width() / 3 * self.ui.layout.aspect
            )
        return around(self.centre.rect.center(), 1, 1)

    def show_piles(self, spots: Collection[Spot] | None = None) -> None:
        on_table = self.piles if spots is None else self.piles.keys() & spots
        for spot, state in pile_states(self.viewer, on_table, self.flipping).items():
            hidden = self.hidden.get(spot)
            self.piles[spot].display(replace(state, glimpse=hidden[-1]) if hidden else state)
        if spots is None or self._hands.keys() & spots:
            self._show_held()
        if spots is not None and self._hands.keys() & spots:
            self._show_seat_items()

    def show_seats(self) -> None:
        self._show_seat_items()
        text, urgent = self.ui.words.inscription(self.known) if self.viewer.dealt else ("", False)
        self.inscription.display((text.upper(), urgent))
        order = turn_order(self.viewer)
        for arrow in self._arrows:
            arrow.display(order.clockwise if order.next_up and len(self.seats) > 2 else None)

    def taken(self) -> list[QRectF]:
        """Where the cards, names and faces are."""
        piles = [pile.sceneBoundingRect().adjusted(6, 6, -6, -6) for pile in self.piles.values()]
        seats = [rect for seat in self.seats for rect in (seat.heading, seat.area)]
        return [*piles, *seats, *([self.held.area] if self.held and self.held.state.size else ())]

    def _show_seat_items(self) -> None:
        for item, state in zip(self.seats, seat_states(self.viewer), strict=True):
            if item.isVisible():  # or its figure would be drawn now, with all the others
                item.display(state)

    def _show_held(self) -> None:
        if self.held is None:
            return
        spot = next((spot for spot in self._hands if self.known.count(spot)), None)
        if spot is None:
            self.held.display(PileState())
        elif spot == self.viewer.hand_spot and not self.viewer.watching:
            self.held.display(replace(hand_states(self.viewer)[0], mark=""))
        else:
            self.held.display(PileState(tuple(self.cards_in(spot)), 1))

    def _first_card(self, place: Place, slot: Slot) -> QRectF:
        return place.scaled(QRectF(slot.x, slot.y, slot.width, slot.width * self.ui.layout.aspect))

    def _lay_piles(self, place: Place) -> Group:
        group = Group(self)
        for spot, slot in place.plan.slots.items():
            self.piles[spot] = PileItem(group, self.ui, slot, self._first_card(place, slot))
        group.enclose()
        return group
