"""What a seat may see. Every card that reaches a player is added here, and nowhere else."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.cards.model import Cards, Count, Event, Face, Key, Moved, Note, Seat, Spot
from engine.cards.tuples import with_item

_UP, _HELD = Face.UP, Face.HELD  # an enum's members are slow to look up, and views are many


class Pile(Struct, frozen=True, gc=False):
    """A pile as it really lies. `top_up` turns the top card of a face-down pile."""

    spot: Spot
    cards: Cards
    face: Face
    top_up: bool = False


class Status(Struct, frozen=True, omit_defaults=True):
    """What everyone knows about a game, apart from its cards."""

    seats: Count
    acting: tuple[Seat, ...] = ()
    clockwise: bool = True
    dealer: Seat | None = None
    winners: tuple[Seat, ...] = ()
    phase: Key = ""
    facts: dict[Key, tuple[int, ...]] = {}
    finishing: bool = False
    """The host chose Finish Early."""


class FullState(Struct, frozen=True):
    """Every pile of a game, hidden cards included. It never leaves the host."""

    piles: list[Pile]
    status: Status
    record: tuple[Note, ...] = ()


class PileView(Struct, frozen=True, array_like=True, gc=False):
    """A pile's size, and those of its topmost cards that a seat is shown."""

    spot: Spot
    count: Count
    cards: Cards


class View(Struct, frozen=True, omit_defaults=True):
    """The table as one seat sees it. Only a snapshot has buried cards and a `record`."""

    piles: tuple[PileView, ...]
    status: Status
    record: tuple[Note, ...] | None = None


class Views:
    """Each seat's view of one state. What everyone sees is built once, and a hand is added to it.

    A snapshot grows with the game; a plain view, with only tops and counts, does not.
    """

    def __init__(self, full_state: FullState, *, snapshot: bool = False) -> None:
        piles, record = full_state.piles, full_state.record if snapshot else None
        public = [PileView(p.spot, len(p.cards), _public(p, snapshot)) for p in piles]
        self._public = View(tuple(public), full_state.status, record)
        self._held = [(index, p) for index, p in enumerate(piles) if p.face is _HELD and p.cards]

    def of(self, seat: Seat | None) -> View:
        view = self._public
        for index, pile in self._held:
            if _sees(seat, pile.spot, pile.face):
                own = PileView(pile.spot, len(pile.cards), pile.cards)
                view = replace(view, piles=with_item(view.piles, index, own))
        return view


def view_for(seat: Seat | None, full_state: FullState, *, snapshot: bool = False) -> View:
    return Views(full_state, snapshot=snapshot).of(seat)


def events_for(seat: Seat | None, events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(_seen(seat, event) if isinstance(event, Moved) else event for event in events)


def _sees(seat: Seat | None, spot: Spot, face: Face) -> bool:
    return face is _UP or (face is _HELD and seat is not None and seat == spot.seat)


def _public(pile: Pile, snapshot: bool) -> Cards:
    if pile.face is _UP:
        return pile.cards if snapshot else pile.cards[-1:]
    return pile.cards[-1:] if pile.top_up else ()


def _seen(seat: Seat | None, event: Moved) -> Moved:
    visible = _sees(seat, event.target, event.face)
    cards = tuple(card if visible else None for card in event.cards)
    return Moved(event.source, event.target, cards, event.face, event.under)
