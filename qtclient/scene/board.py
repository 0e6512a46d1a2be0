"""The table during a game: seats, piles and legends, showing one picture."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from PySide6.QtCore import QPointF, QRectF

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Seat, Spot
from engine.presentation.game_ui import GameUi
from engine.presentation.texts import translate
from engine.table.messages import Begin, Roster
from qtclient.art.paint import BOLD, around, font, grown
from qtclient.scene.items import Group
from qtclient.scene.layout import Place, lay_out
from qtclient.scene.legend import Inscription, Legend
from qtclient.scene.pile import MOST_SHOWN, PileItem, PileState
from qtclient.scene.seat import SeatItem, SeatState


@dataclass(frozen=True)
class Marks:
    """What the player is in the middle of doing."""

    chosen: Collection[Spot] = ()
    targets: Collection[Spot] = ()
    inviting: Collection[Spot] = ()
    carried: Spot | None = None
    """Its top card is being dragged."""
    resting: tuple[Spot, Card] | None = None
    """A card that has been put down on the way to its move, which nobody else knows of yet."""
    hinted: Collection[Spot] = ()


class Board(Group):
    def __init__(self, felt: QRectF, ui: GameUi, begin: Begin, known: KnownState) -> None:
        super().__init__()
        self.ui = ui
        self.known = known
        self.marks = Marks()
        self.turning: set[Spot] = set()
        """Piles whose top card is off the table while it flips."""
        self.hidden: Mapping[Spot, Cards] = {}
        """In a replay, face-down cards that show through."""
        self._begin = begin
        layout = lay_out(felt, ui, len(begin.players), known.seat)
        self.centre = centre = layout.centre
        self.seats = [
            SeatItem(self, *seat) for seat in zip(layout.seats, begin.players, strict=True)
        ]
        self.piles: dict[Spot, PileItem] = {}
        self._lay_piles(centre)
        self._seats_piles = [self._lay_piles(place) for place in layout.seats]
        self._veiled: list[tuple[SeatItem, Group]] = []
        self.legends = [
            Legend(self, key, centre.scaled(r)) for key, r in centre.plan.legends.items()
        ]
        area = centre.scaled(centre.plan.inscription or QRectF())
        self.inscription = Inscription(self, area, font(area.height() * 0.42, BOLD, 1.5), 0.7)
        self.banner_y = (centre.rect.bottom() + layout.seats[known.seat].rect.top()) / 2 + 8
        self._hands = {ui.hand(seat): seat for seat in range(len(self.seats))}

    def veil(self) -> None:
        """Seats then appear one by one, since drawing twelve at once would stall the window."""
        seats, own = list(zip(self.seats, self._seats_piles, strict=True)), self.known.seat
        self._veiled = [*seats[own + 1 :], *seats[:own]]
        for item in chain(*self._veiled):
            item.hide()

    def unveil(self, share: float) -> None:
        while self._veiled and len(self._veiled) > (1 - share) * len(self.seats):
            for item in self._veiled.pop(0):
                item.show()

    def spot_at(self, point: QPointF) -> Spot | None:
        near = [spot for spot, pile in self.piles.items() if grown(pile.area, 5).contains(point)]
        on = [spot for spot in near if self.piles[spot].area.contains(point)]
        return next(iter(on or near), None)

    def browsable(self, spot: Spot) -> bool:
        return spot in self.piles and self.piles[spot].slot.browsable and self.known.count(spot) > 0

    def cards_in(self, spot: Spot) -> Sequence[Card | None]:
        return self.hidden.get(spot) or self.known.piles[spot]

    def card_rect(self, spot: Spot, size: int) -> QRectF:
        """Where the top card of this spot lies when it has this many. A hand is at its figure."""
        if spot in self.piles:
            return self.piles[spot].card_rect(size)
        if spot in self._hands:
            figure = self.seats[self._hands[spot]].area
            return around(figure.center(), figure.width() / 3, figure.width() / 3 * self.ui.aspect)
        return around(self.centre.rect.center(), 1, 1)

    def show_piles(self, spots: Iterable[Spot] | None = None) -> None:
        for spot in self.piles if spots is None else spots:
            if spot in self.piles:
                self.piles[spot].display(self._pile_state(spot))
            elif spot in self._hands:
                seat = self._hands[spot]
                detail, cards = self._detail(seat), self.known.count(spot)
                self.seats[seat].display(
                    self.seats[seat].state._replace(detail=detail, cards=cards)
                )

    def show_seats(self, roster: Roster | None, counting: bool, you: Seat | None) -> None:
        ui, known, status = self.ui, self.known, self.known.status
        for seat, item in enumerate(self.seats):
            name = self._begin.players[seat].name
            sitter = (roster.named(name) if roster else None) or item.state.sitter
            won = seat in status.winners
            tag = translate("Board", "Away") if sitter.away else ""
            tag = translate("Board", "Winner") if won else tag
            state = SeatState(
                sitter,
                translate("Board", "You") if seat == you else sitter.name,
                self._detail(seat),
                tag or (ui.tag(known, seat) if status.seats else ""),
                ui.count(known, seat, counting) if status.seats else "",
                known.count(ui.hand(seat)),
                spin=(1 if status.clockwise else -1) if seat in status.acting else 0,
                won=won,
            )
            item.display(state)
        text, urgent = ui.inscription(known) if status.seats else ("", False)
        self.inscription.display((text.upper(), urgent))

    def _detail(self, seat: Seat) -> str:
        # Until the deal has been shown there is no status to describe.
        return self.ui.detail(self.known, seat) if self.known.status.seats else ""

    def _lay_piles(self, place: Place) -> Group:
        group = Group(self)
        for spot, slot in place.plan.slots.items():
            first = place.scaled(QRectF(slot.x, slot.y, slot.width, slot.width * self.ui.aspect))
            self.piles[spot] = PileItem(group, self.ui, slot, first)
        group.enclose()
        return group

    def _pile_state(self, spot: Spot) -> PileState:
        cards, marks = self.known.piles[spot], self.marks
        if marks.resting is not None and marks.resting[0] == spot:
            cards = [*cards, marks.resting[1]]
        lifted = bool(cards) and (spot in self.turning or spot == marks.carried)
        size = len(cards) - lifted
        return PileState(
            tuple(cards[max(0, size - MOST_SHOWN) : size]),
            size,
            chosen=spot in marks.chosen and not lifted,
            target=spot in marks.targets,
            inviting=spot in marks.inviting,
            hinted=spot in marks.hinted,
            glimpse=next(reversed(self.hidden.get(spot, ())), None),
            caption=self.ui.caption(self.known, spot),
            stands_for=self.ui.stands_for(self.known, spot),
        )
