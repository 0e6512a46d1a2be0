"""The table during a game: seats, piles and legends, as one viewer sees them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from engine.cards.model import Card, Cards, Spot
from engine.presentation.piles import pile_states
from engine.presentation.prompts import turn_caption
from engine.presentation.seats import seat_state
from engine.presentation.viewer import Viewer
from qtclient.art.paint import BOLD, around, font, grown
from qtclient.scene.caption import Caption
from qtclient.scene.items import Group
from qtclient.scene.layout import Place, lay_out, lay_out_evenly
from qtclient.scene.legend import Inscription, Legend
from qtclient.scene.pile import PileItem
from qtclient.scene.seat import SeatItem


class Board(Group):
    def __init__(self, felt: QRectF, viewer: Viewer) -> None:
        super().__init__()
        ui, known, begin = viewer.ui, viewer.known, viewer.state.begin
        assert begin is not None
        self.viewer = viewer
        self.ui = ui
        self.known = known
        self.flipping: set[Spot] = set()
        """Piles whose top card is off the table while it flips."""
        self.hidden: Mapping[Spot, Cards] = {}
        """In a replay, face-down cards that show through."""
        seats, at_live_table = len(begin.players), viewer.roster is not None
        if begin.seat is None and at_live_table:
            layout = lay_out_evenly(felt, ui, seats)
        else:
            layout = lay_out(felt, ui, seats, known.seat)
        self.caption = Caption(self, layout.caption) if layout.caption else None
        self.centre = centre = layout.centre
        self.seats = [
            SeatItem(self, *seat) for seat in zip(layout.seats, begin.players, strict=True)
        ]
        self.piles: dict[Spot, PileItem] = {}
        self._lay_piles(centre)
        self._seats_piles = [self._lay_piles(place) for place in layout.seats]
        self._hidden_seats: list[tuple[SeatItem, Group]] = []
        self.legends = [
            Legend(self, key, centre.scaled(QRectF(*r))) for key, r in centre.plan.legends.items()
        ]
        area = centre.scaled(QRectF(*centre.plan.inscription or ()))
        self.inscription = Inscription(self, area, font(area.height() * 0.42, BOLD, 1.5), 0.7)
        self.banner_y = (centre.rect.bottom() + layout.seats[known.seat].rect.top()) / 2 + 8
        self._hands = {ui.hand(seat): seat for seat in range(len(self.seats))}

    def hide_seats(self) -> None:
        """Seats then appear one by one, since drawing twelve at once would stall the window."""
        seats, own = list(zip(self.seats, self._seats_piles, strict=True)), self.known.seat
        self._hidden_seats = [*seats[own + 1 :], *seats[:own]]
        for item in chain(*self._hidden_seats):
            item.hide()

    def show_share_of_seats(self, share: float) -> None:
        while self._hidden_seats and len(self._hidden_seats) > (1 - share) * len(self.seats):
            for item in self._hidden_seats.pop(0):
                item.show()

    def spot_at(self, point: QPointF) -> Spot | None:
        near = [spot for spot, pile in self.piles.items() if grown(pile.area, 5).contains(point)]
        on = [spot for spot in near if self.piles[spot].area.contains(point)]
        return next(iter(on or near), None)

    def cards_in(self, spot: Spot) -> Sequence[Card | None]:
        return self.hidden.get(spot) or self.known.piles[spot]

    def card_rect(self, spot: Spot, size: int) -> QRectF:
        """Where the top card of this spot lies when it has this many. A hand is at its figure."""
        if spot in self.piles:
            return self.piles[spot].card_rect(size)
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
        for seat in (self._hands[spot] for spot in spots or () if spot in self._hands):
            self.seats[seat].display(seat_state(self.viewer, seat))

    def show_seats(self) -> None:
        for seat, item in enumerate(self.seats):
            item.display(seat_state(self.viewer, seat))
        text, urgent = self.ui.words.inscription(self.known) if self.viewer.dealt else ("", False)
        self.inscription.display((text.upper(), urgent))
        if self.caption is not None:
            self.caption.display(self.caption.state._replace(turn=turn_caption(self.viewer)))

    def _lay_piles(self, place: Place) -> Group:
        group = Group(self)
        for spot, slot in place.plan.slots.items():
            first = place.scaled(
                QRectF(slot.x, slot.y, slot.width, slot.width * self.ui.layout.aspect)
            )
            self.piles[spot] = PileItem(group, self.ui, slot, first)
        group.enclose()
        return group
