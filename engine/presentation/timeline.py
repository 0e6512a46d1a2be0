"""When each event of a move is shown. Cards overlap in flight, but never overtake each other."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.cards.model import Event, Moved, Note, Shuffled, Spot, Turned
from qtclient.scene import timing

_MOST_IN_THE_AIR = 20  # more would drop frames on a desktop with no GPU


class TimedEvent(NamedTuple):
    start: float
    end: float
    event: Event


def schedule(events: Sequence[Event], pause: Callable[[Note], float]) -> list[TimedEvent]:
    flights = [event for event in events if isinstance(event, Moved)]
    shuffled = any(isinstance(event, Shuffled) for event in events)
    dealing = shuffled and len({flight.target for flight in flights}) > 1
    stagger = (
        min(timing.BETWEEN_CARDS, timing.DEAL_RUN / len(flights))
        if dealing
        else timing.BETWEEN_CARDS
    )
    flight_time = min(timing.FLIGHT, _MOST_IN_THE_AIR * stagger)
    still_at: defaultdict[Spot, float] = defaultdict(float)
    cues: list[TimedEvent] = []
    now = all_still = 0.0
    for event in events:
        match event:
            case Moved(source, target, cards):
                start = max(now, still_at[source])
                start += timing.FULL_PILE_SHOWS if len(cards) > 1 and not dealing else 0
                end = still_at[target] = max(start + flight_time, still_at[target])
                now = start + stagger
            case Turned(spot):
                start = max(now, still_at[spot])
                end = still_at[spot] = start + timing.FLIP
                now = start + stagger / 2
            case Shuffled():
                start = max(now, all_still)
                end = now = start + timing.SHUFFLE
            case Note():
                start = max(now, all_still) if pause(event) else now
                end = now = start + pause(event)
        all_still = max(all_still, end)
        cues.append(TimedEvent(start, end, event))
    longest = timing.LONGEST_DEAL if dealing else timing.LONGEST_MOVE
    if all_still <= longest:
        return cues
    haste = longest / all_still
    return [TimedEvent(cue.start * haste, cue.end * haste, cue.event) for cue in cues]
