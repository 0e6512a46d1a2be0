"""What a guest does next while its table is lost, as a state machine without I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.net.discovery.browser import Listing
from engine.net.failover.split_brain import highest, ranked
from engine.net.transport.host_claim import KnownTable, Rank
from engine.table.messages import Progress, Sitter
from engine.table.progress import contains

_FOR_THE_HEIR_TO_OPEN = 8.0
_FOR_ANOTHER_TO_CARRY_ON = 60.0


class Phase(Enum):
    LOOKING = auto()
    OFFERED = auto()
    """The player has been asked whether to carry on here."""
    FOLLOWING = auto()
    ELECTING = auto()
    BEHIND = auto()
    """Another guest saw more, and only it can carry that on."""


@dataclass(frozen=True)
class State:
    table: KnownTable
    progress: Progress
    own: Sitter | None
    may_host: bool
    willing: bool
    offer_at: float
    any_host_at: float
    """From then on, a host or an heir of a lower epoch will do."""
    phase: Phase = Phase.LOOKING
    host: Listing | None = None
    """One to connect to."""
    heir: Listing | None = None
    """The one who is being followed."""
    rank: Rank | None = None
    """The rank of that heir, or of this guest's own election."""
    own_pins: frozenset[str] = frozenset()
    was_behind: bool = False


def step(state: State, listings: Sequence[Listing], now: float) -> State:
    """Of two heirs, the one of lower rank gives up and follows the other."""
    others = [row for row in listings if row.endpoint.pin not in state.own_pins]
    busy = state.phase in (Phase.FOLLOWING, Phase.ELECTING)
    state = replace(state, host=_host(state, others, now))
    rank, heir = _heir(state, others, now)
    if heir and rank and (not busy or state.rank is None or rank > state.rank):
        return replace(state, phase=Phase.FOLLOWING, heir=heir, rank=rank)
    if busy or not state.may_host or state.own is None or now < state.offer_at:
        return state
    if not state.willing:
        return replace(state, phase=Phase.OFFERED)
    own_rank = Rank(state.table.rank.epoch + 1, -state.own.stool)
    return replace(state, phase=Phase.ELECTING, heir=None, rank=own_rank)


def followed(state: State, now: float, *, recalled: bool) -> State:
    """The heir's gathering has closed. If it asked for the hand, it is about to open its table."""
    offer_at = max(state.offer_at, now + _FOR_THE_HEIR_TO_OPEN) if recalled else state.offer_at
    return replace(state, phase=Phase.LOOKING, heir=None, rank=None, offer_at=offer_at)


def fell_behind(state: State, now: float) -> State:
    offer_at = now + _FOR_ANOTHER_TO_CARRY_ON
    return replace(state, phase=Phase.BEHIND, rank=None, offer_at=offer_at, was_behind=True)


def failed_to_listen(state: State) -> State:
    return replace(state, phase=Phase.OFFERED, rank=None, willing=False)


def _host(state: State, listings: Sequence[Listing], now: float) -> Listing | None:
    """While two versions go on, a guest stays with its own."""
    table, hosts = state.table, [row for row in listings if not row.claim.gathering]
    known = next((row for row in hosts if row.endpoint.pin == table.pin), None)
    if higher := highest(table, hosts):
        theirs = higher.claim.progress
        return (
            higher if known is None or theirs is None or contains(theirs, state.progress) else known
        )
    if known is not None or now < state.any_host_at:
        return known
    for _, row in ranked(table, hosts):
        theirs = row.claim.progress
        if theirs and (row.claim.waiting or contains(theirs, state.progress)):
            return row  # it has all that this guest saw, or will learn it
    return None


def _heir(
    state: State, listings: Sequence[Listing], now: float
) -> tuple[Rank, Listing] | tuple[None, None]:
    """An heir of the first release cannot learn from a guest that saw a later host."""
    for rank, row in ranked(state.table, listings, gathering=True) if state.own else ():
        learns = row.claim.progress is not None and now >= state.any_host_at
        if rank.epoch > state.table.rank.epoch or learns:
            return rank, row
    return None, None
