"""When each event of a move is shown. Cards overlap in flight, but never overtake each other."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Event, Face, Moved, Note, Shuffled, Spot, Turned

# In seconds.
FLIGHT = 0.32
FLIP = 0.24
SHUFFLE = 0.36
BETWEEN_CARDS = 0.08
FULL_PILE_SHOWS = 0.55
DEAL_RUN = 1.55
"""All the cards of a deal leave within this time, however many there are."""
LONGEST_DEAL = 2.5
LONGEST_MOVE = 7.5
COUNT_SHOWS = 5.0

_MOST_IN_THE_AIR = 20  # more would drop frames on a desktop with no GPU


class TimedEvent(NamedTuple):
    start: float
    end: float
    event: Event


def is_deal(events: Sequence[Event]) -> bool:
    shuffled = any(isinstance(event, Shuffled) for event in events)
    targets = {event.target for event in events if isinstance(event, Moved)}
    return shuffled and len(targets) > 1 and not any(map(_lands_face_up, events))


def schedule(events: Sequence[Event], pause: Callable[[Note], float]) -> list[TimedEvent]:
    flights = [event for event in events if isinstance(event, Moved)]
    dealing = is_deal(events)
    stagger = min(BETWEEN_CARDS, DEAL_RUN / len(flights)) if dealing else BETWEEN_CARDS
    flight_time = min(FLIGHT, _MOST_IN_THE_AIR * stagger)
    still_at: defaultdict[Spot, float] = defaultdict(float)
    timed: list[TimedEvent] = []
    now = all_still = 0.0
    for event in events:
        match event:
            case Moved(source, target, cards):
                start = max(now, still_at[source])
                start += FULL_PILE_SHOWS if len(cards) > 1 and not dealing else 0
                end = still_at[target] = max(start + flight_time, still_at[target])
                now = start + stagger
            case Turned(spot):
                start = max(now, still_at[spot])
                end = still_at[spot] = start + FLIP
                now = start + stagger / 2
            case Shuffled():
                start = max(now, all_still)
                end = now = start + SHUFFLE
            case Note():
                start = max(now, all_still) if pause(event) else now
                end = now = start + pause(event)
        all_still = max(all_still, end)
        timed.append(TimedEvent(start, end, event))
    longest = LONGEST_DEAL if dealing else LONGEST_MOVE
    if all_still <= longest:
        return timed
    haste = longest / all_still
    return [TimedEvent(each.start * haste, each.end * haste, each.event) for each in timed]


def _lands_face_up(event: Event) -> bool:
    return isinstance(event, Moved) and event.face is Face.UP


def moments(timed: Sequence[TimedEvent]) -> list[tuple[float, int, bool]]:
    """Each start and end in order: its time, its event's index, and whether it is the end."""
    starts = [(each.start, index, False) for index, each in enumerate(timed)]
    return sorted(starts + [(each.end, index, True) for index, each in enumerate(timed)])


def spots_of(event: Event) -> tuple[Spot, ...]:
    """The piles that an event changes, its source first."""
    match event:
        case Moved(source, target):
            return source, target
        case Shuffled(spot, _, Spot() as source):
            return source, spot
        case Turned(spot) | Shuffled(spot):
            return (spot,)
        case Note():
            return ()


def faces_of(event: Event, known: KnownState) -> tuple[Card | None, Card | None]:
    """What a card shows as it leaves and as it lands. `known` is from before the event."""
    match event:
        case Moved(source, _, cards):
            card = cards[-1] if cards else None
            return card if card in known.visible(source) else known.top(source), card
        case Turned(_, card):
            return None, card
    return None, None
