"""What one seat knows of a game, kept up from the events and views that it is sent."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from engine.cards.model import Card, Event, Moved, Note, Seat, Shuffled, Spot, Turned
from engine.cards.options import Rules
from engine.cards.visibility import PileView, Status, View


class KnownState:
    """Every pile in full, top card last, with None for each card that this seat cannot see."""

    def __init__(self, seat: Seat, view: View | None = None, rules: Rules | None = None) -> None:
        self.seat = seat
        self.rules = rules or {}
        self.piles: defaultdict[Spot, list[Card | None]] = defaultdict(list)
        self.status = Status(seats=0)
        self.record: list[Note] = []
        if view is not None:
            self.apply_view(view)

    def count(self, spot: Spot) -> int:
        return len(self.piles.get(spot, ()))

    def top(self, spot: Spot) -> Card | None:
        pile = self.piles.get(spot)
        return pile[-1] if pile else None

    def visible(self, spot: Spot) -> list[Card]:
        return [card for card in self.piles.get(spot, ()) if card is not None]

    def snapshot(self) -> View:
        """A view from which this state can be made again."""
        piles = []
        for spot, pile in self.piles.items():
            on_top = sum(1 for _ in takewhile(lambda card: card is not None, reversed(pile)))
            shown = self.visible(spot)[-on_top:] if on_top else []
            piles.append(PileView(spot, len(pile), tuple(shown)))
        return View(tuple(piles), self.status, tuple(self.record))

    def apply_events(self, events: Iterable[Event]) -> None:
        for event in events:
            self.lift(event)
            self.land(event)

    def lift(self, event: Event) -> None:
        """The first half of an event: its cards leave their pile."""
        match event:
            case Moved(source=source, cards=cards):
                for card in reversed(cards):
                    _take(self.piles[source], card)
            case Shuffled(source=Spot() as source, count=count):
                del self.piles[source][:count]

    def land(self, event: Event) -> None:
        """The second half of an event: its cards arrive."""
        match event:
            case Moved(target=target, cards=cards, under=under):
                at = 0 if under else self.count(target)
                self.piles[target][at:at] = cards
            case Turned(spot=spot, card=card):
                self.piles[spot][-1:] = [card]
            case Shuffled(spot=spot, count=count):
                self.piles[spot] = [None] * count
            case Note(lasting=True):
                self.record.append(event)

    def apply_view(self, view: View) -> None:
        """Set each pile as the view shows it, keeping buried cards where the count agrees."""
        for shown in view.piles:
            pile = self.piles[shown.spot]
            if len(pile) != shown.count:
                pile[:] = [None] * shown.count
            if shown.cards:
                pile[-len(shown.cards) :] = shown.cards
        self.status = view.status
        if view.record is not None:
            self.record = list(view.record)


def _take(pile: list[Card | None], card: Card | None) -> None:
    """A known card may leave from the middle, as from a hand; any other is the top one."""
    if card is not None and card in pile:
        del pile[-1 - pile[::-1].index(card)]
    elif pile:
        pile.pop()
